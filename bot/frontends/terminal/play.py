"""`hunch play`."""

import sys

from bot.dialogs.game import start
from bot.dialogs.game.setup import FIRST_DECK
from bot.frontends.terminal.chat import InputEnded, TerminalChat
from bot.services import Services


async def play(
    services: Services,
    chat: TerminalChat,
    deck: str | None,
    generations: str | None,
    tags: str | None,
) -> None:
    deck = deck or piped_deck(tags)
    await start.akinator.run(services, chat, deck, generations=generations, tags=tags)
    await play_out(services, chat)


def piped_deck(tags: str | None) -> str | None:
    """Piped input is not expecting a menu."""
    return None if tags or sys.stdin.isatty() else FIRST_DECK


async def play_out(services: Services, chat: TerminalChat) -> None:
    try:
        await chat.converse(services, forgiving=True)
    except InputEnded:
        if leave := chat.button("q"):
            await chat.press(services, leave.action)
