"""Paging through matches, narrowing them, and moving on from one of them."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from bot import limits
from bot.dialogs.parts import Page, deck_title, label
from bot.dialogs.pictures.late import Illustrated
from bot.dialogs.similar.screens import illustrated, matches_screen
from bot.model.decks import AnyDeck, Listing
from bot.runtime.rates import PRESS
from bot.services.search.ranking import Likeness, Query
from bot.text import excerpt
from bot.ui.routing import Request, action, dialog
from bot.ui.screen import Button, Menu, Option, Tone
from bot.wording import Words
from data import FAMILY, SERIES

PAGE = 5
IN_OTHER_DECK = "similar-in"  # the dialog that looks the same names up elsewhere
_EVERYTHING = "all"  # among the keys of tags
_SWITCH = {
    SERIES: ("button-other-series", "button-any-series"),
    FAMILY: ("button-other-family", "button-any-family"),
}


class View(NamedTuple):
    """All that one message of matches needs for its buttons."""

    deck: str
    items: list[str]
    groups: Sequence[str] = ()
    only: Sequence[str] = ()
    other_series: bool = False
    notes: Sequence[str] = ()  # on names that were left out
    typed: Sequence[str] = ()
    other_deck: str = ""  # a shipped one that has those names too
    shown: Sequence[str] = ()  # the ids of the page's matches
    page: int = 0
    back: str = ""  # the draft of the view that this one was reached from

    @property
    def query(self) -> Query:
        return Query(self.items, self.groups, self.only, self.other_series)


@dialog("matches", cost=PRESS)
async def turn_page(request: Request, draft: str, page: str) -> None:
    view, is_own = await _open(request, draft)
    await _present(request, view._replace(page=int(page)), is_own)


@dialog("matches-other", cost=PRESS)
async def switch_series(request: Request, draft: str) -> None:
    view, is_own = await _open(request, draft)
    await _present(request, view._replace(other_series=not view.other_series, page=0), is_own)


@dialog("matches-only", cost=PRESS)
async def narrow(request: Request, draft: str, picked: Sequence[str] = ()) -> None:
    view, is_own = await _open(request, draft)
    only = [key for key in picked if key != _EVERYTHING]
    await _present(request, view._replace(only=only, page=0), is_own)


@dialog("matches-like", cost=PRESS)
async def more_like(request: Request, draft: str, place: str) -> None:
    view, is_own = await _open(request, draft)
    item = view.shown[int(place)]
    onward = View(view.deck, [item], only=view.only, other_series=view.other_series, back=draft)
    await _present(request, onward, is_own)


@dialog("matches-back", cost=PRESS)
async def go_back(request: Request, draft: str) -> None:
    view, is_own = await _open(request, draft)
    earlier, _ = await _open(request, view.back)
    await _present(request, earlier, is_own)


async def drawn(request: Request, view: View) -> Illustrated[AnyDeck]:
    services, words = request.services, request.words
    span = slice(view.page * PAGE, (view.page + 1) * PAGE)
    likeness = await services.search.similar(
        request.space, view.deck, view.query, limits.SIMILAR_MATCHES, span
    )
    page = Page.of(likeness.total, PAGE, view.page)
    if page.number != view.page:  # the deck has shrunk
        return await drawn(request, view._replace(page=page.number))
    shown = [found.item.id for found in likeness.found]
    draft = await services.drafts.keep(request.actor, view._replace(shown=shown))
    # One row, since a button for each section would double the message's height on a phone.
    onward = [
        Button(excerpt(label(found.item, words), 30), more_like.action(draft, place), emoji="🔎")
        for place, found in enumerate(likeness.found)
    ]
    footer = (page.caption(words), words("similar-more-like") if onward else "")
    turns = page.buttons(words, partial(turn_page.action, draft))
    screen = replace(
        matches_screen(likeness, view.query, words, view.notes),
        footer=" · ".join(filter(None, footer)),
        menu=_filters(likeness, view, draft, words),
        rows=[onward, [*turns, *_switches(likeness, view, draft, words)]],
    )
    return Illustrated(request, likeness.edition, partial(illustrated, screen, likeness.found))


async def _open(request: Request, draft: str) -> tuple[View, bool]:
    kept = await request.services.drafts.open(request.actor, draft, View)
    return kept.content, kept.member == request.actor.member


async def _present(request: Request, view: View, is_own: bool) -> None:
    """Only the member who asked changes the channel's message. Others get a copy of their own."""
    page = await drawn(request, view)
    await (page.show() if is_own else request.chat.tell(page.screen))


def _switches(likeness: Likeness, view: View, draft: str, words: Words) -> Iterator[Button]:
    if likeness.kinship:
        turn_on, turn_off = _SWITCH[likeness.kinship]
        yield Button(
            words(turn_off if view.other_series else turn_on),
            switch_series.action(draft),
            Tone.MAIN,
        )
    if view.other_deck:
        title = deck_title(Listing(None, view.other_deck), words)
        yield Button(words("button-look-in", deck=title), action(IN_OTHER_DECK, draft))
    if view.back:
        yield Button(words("button-similar-back"), go_back.action(draft))


def _filters(likeness: Likeness, view: View, draft: str, words: Words) -> Menu | None:
    tags = likeness.filters
    if len(tags) < 2 and not view.only:
        return None
    keys = sorted(tags, key=lambda key: int(key) if key.isdecimal() else 0)
    options = [Option(label(tags[key], words), key) for key in keys if [key] != list(view.only)]
    if view.only:
        options.insert(0, Option(words("similar-everything"), _EVERYTHING))
    return Menu(words("similar-only"), narrow.action(draft), options, single=True)
