"""Drafts and buttons in the shapes that the first release stored."""

from bot.frontends.terminal.chat import TerminalChat
from bot.services import open_services


async def test_an_old_page_turns_and_an_old_question_is_answered(db_path, capsys):
    async with open_services(db_path) as services:
        chat = TerminalChat("en")
        query = await services.drafts.keep(chat.actor, ("pokemon", ["gengar"]))
        slots = [(None, ["gengar"]), ("nidoran", ["nidoran-f", "nidoran-m"])]
        unsettled = await services.drafts.keep(chat.actor, ("pokemon", slots, 1))

        await chat.press(services, f"matches:{query}:1")
        await chat.press(services, f"meant:{unsettled}:1")

    shown = capsys.readouterr().out
    assert "\n6. " in shown
    assert "More like Gengar, Nidoran♂" in shown
