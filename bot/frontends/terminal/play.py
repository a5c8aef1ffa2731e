"""`hunch play` and `hunch similar`."""

import json
import sys

import click

from bot.dialogs.game import start
from bot.dialogs.game.setup import FIRST_DECK
from bot.dialogs.parts import Page
from bot.dialogs.similar import matches
from bot.frontends.terminal.chat import InputEnded, TerminalChat
from bot.services import Services
from bot.wording import Words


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


async def find_similar(
    services: Services,
    chat: TerminalChat,
    names: tuple[str, ...],
    deck: str | None,
    count: int,
    as_json: bool,
) -> None:
    space = chat.actor.space
    edition = (await services.search.read(space, names, deck)).edition
    items = [edition.item_named(name).id for name in names]
    likeness = await services.search.similar(space, edition.name, items, count)
    if as_json:
        found = [
            {"name": likeness.edition.deck.items[match.item].name, "score": match.score}
            for match in likeness.matches
        ]
        click.echo(json.dumps(found, indent=2))
    else:
        await chat.show(matches.matches_screen(likeness, Words(chat.locale), Page(0, 1, count)))
