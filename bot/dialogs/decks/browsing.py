"""Looking through a deck's items, the best known first."""

from collections.abc import Sequence

from bot.dialogs.decks import items
from bot.dialogs.game.pieces import heading, subtitle
from bot.dialogs.game.setup import narrowed, pack_setup, unpack_setup
from bot.dialogs.parts import Page
from bot.model.games.base import Setup
from bot.runtime.rates import PRESS
from bot.ui.routing import Request, dialog
from bot.ui.screen import Line, Menu, Option, Screen

PAGE = 20


@dialog("browse")
async def browse(request: Request, deck: str, tags: str | None = None) -> None:
    await page(request, *pack_setup(await narrowed(request, Setup(deck), tags)), "0")


@dialog("browse-picked", cost=PRESS)
async def picked_deck(request: Request, picked: Sequence[str]) -> None:
    await browse(request, picked[0])


@dialog("browse-page", cost=PRESS)
async def page(request: Request, deck: str, choices: str, number: str) -> None:
    words, setup = request.words, unpack_setup(deck, choices)
    edition, listed = await request.services.search.by_fame(request.space, deck, setup.tags)
    shown = Page.of(len(listed), PAGE, number)
    names = {item: item.in_language(words.language) for item in listed[shown.span]}
    options = [Option(name, item.id) for item, name in names.items()]
    menu = Menu(words("browse-menu"), picked_item.action(edition.name), options, single=True)
    screen = Screen(
        kicker=heading(setup, edition, words),
        title=words("deck-items", count=len(listed)),
        lines=[Line(name, subtitle(item, edition, words)) for item, name in names.items()],
        footer=shown.caption(words),
        menu=menu if options else None,
        rows=[shown.buttons(words, lambda to: page.action(edition.name, choices, to))],
    )
    await request.chat.show(screen)


@dialog("browse-item", cost=PRESS)
async def picked_item(request: Request, deck: str, picked: Sequence[str]) -> None:
    await items.card(request, deck, picked[0])
