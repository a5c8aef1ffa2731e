"""From typed names to the first page of matches, asking about any name that is unclear."""

from collections.abc import Sequence
from typing import NamedTuple

from bot import limits
from bot.dialogs.decks.elsewhere import offer_deck, unknown_name
from bot.dialogs.game.pieces import subtitle
from bot.dialogs.parts import deck_title, done, label, split_names
from bot.dialogs.similar.pages import IN_OTHER_DECK, View, drawn
from bot.errors import Refusal
from bot.names import fold
from bot.runtime.rates import PRESS
from bot.services.decks.tags import tag_key
from bot.services.search.meanings import Interpretation, Referent
from bot.text import excerpt
from bot.ui.routing import Request, dialog
from bot.ui.screen import Button, Line, Screen, Section, Tone
from data import Item, Tag

_IN_DECK = "similar-from"
_LEAVE_OUT = "none"  # in place of a choice's number
_MOST_PIECES = 4 * limits.SIMILAR_QUERY_ITEMS  # a name may have commas of its own

Slot = tuple[str | None, list[str]]  # a name as typed, while it is unsure, and what it may mean


class Unsettled(NamedTuple):
    deck: str
    slots: list[Slot]
    asking: int
    view: View | None = None  # all but its items


@dialog("similar")
async def similar(
    request: Request,
    names: Sequence[str],
    deck: str | None = None,
    tags: str | None = None,
    other_series: bool = False,
) -> None:
    """Each of `names` may be a list of them."""
    request.require_allowed_channel()
    search, space = request.services.search, request.space
    pieces = [piece for name in names for piece in split_names(name)]
    too_many = Refusal("similar-too-many", limit=limits.SIMILAR_QUERY_ITEMS)
    if len(pieces) > _MOST_PIECES:
        raise too_many
    read = await search.read(space, pieces, deck)
    if len(read.meanings) > limits.SIMILAR_QUERY_ITEMS:
        raise too_many
    if deck and not read.fit.known and (home := await search.home_of(space, pieces, read.edition)):
        arguments = [list(names), tags, other_series]
        return await offer_deck(request, home, read.edition, _IN_DECK, arguments, {})
    kept, notes = await _sift(request, read, is_chosen=bool(deck))
    twin = None if deck else await search.twin_of(space, read)
    view = View(
        read.edition.name,
        items=[],
        groups=[tag_key(m.sure) for m in kept if isinstance(m.sure, Tag)],
        only=await search.tag_keys(space, read.edition, split_names(tags)),
        other_series=other_series,
        notes=notes,
        typed=pieces if twin else (),
        other_deck=twin.name if twin else "",
    )
    return await _settle(request, view, [_slot(m) for m in kept if not isinstance(m.sure, Tag)])


@dialog(_IN_DECK)
async def in_deck(
    request: Request, deck: str, names: list[str], tags: str | None, other_series: bool
) -> None:
    await similar(request, names, deck, tags, other_series)


@dialog(IN_OTHER_DECK)
async def in_other_deck(request: Request, draft: str) -> None:
    view = await request.services.drafts.content(request.actor, draft, View)
    await similar(request, view.typed, view.other_deck)


@dialog("meant", cost=PRESS)
async def meant(request: Request, draft: str, choice: str) -> None:
    drafts = request.services.drafts
    deck, slots, asking, view = await drafts.content(request.actor, draft, Unsettled)
    view = view or View(deck, [])
    typed, ids = slots.pop(asking)
    if choice == _LEAVE_OUT:
        note = request.words("similar-left-out", name=typed or "")
        view = view._replace(notes=[*view.notes, note])
    else:
        slots.insert(asking, (None, [ids[int(choice)]]))
    await _settle(request, view, slots, was_asked=True)


async def _sift(
    request: Request, read: Interpretation, is_chosen: bool
) -> tuple[list[Referent], list[str]]:
    """The names to go on with, and a note on each of the others. Refuses if none is left."""
    words, search = request.words, request.services.search
    kept, notes = [], []
    for meaning in read.meanings:
        name, home = excerpt(meaning.typed), None
        is_part = any(fold(meaning.typed) in fold(item.name) for item in meaning.near)
        if read.fit.known and not (meaning.sure or meaning.is_exact or is_part):
            home = await search.home_of(request.space, [meaning.typed], read.edition)
        if home and home.fit.exact:
            deck = deck_title(home.edition.listing, words)
            notes.append(words("similar-left-out-elsewhere", name=name, deck=deck))
        elif meaning.sure or meaning.near:
            kept.append(meaning)
        else:
            notes.append(words("similar-left-out", name=name))
    if not kept:
        raise unknown_name(read.meanings[0], read.edition if is_chosen else None)
    return kept, notes


def _slot(meaning: Referent) -> Slot:
    if isinstance(meaning.sure, Item):
        return None, [meaning.sure.id]
    return excerpt(meaning.typed), [item.id for item in meaning.near]


async def _settle(request: Request, view: View, slots: list[Slot], was_asked: bool = False) -> None:
    """Ask about the first name that is still unsure, or else post the matches."""
    asking = next((number for number, (typed, _) in enumerate(slots) if typed), None)
    if asking is not None:
        return await _ask(request, Unsettled(view.deck, slots, asking, view))
    page = await drawn(request, view._replace(items=[ids[0] for _, ids in slots]))
    if was_asked:  # so that its buttons cannot post again
        await request.chat.show(done(page.screen.title))
    await page.post()
    return None


async def _ask(request: Request, unsettled: Unsettled) -> None:
    words, catalogue = request.words, request.services.catalogue
    deck, slots, asking, view = unsettled
    edition = await catalogue.edition(request.space, deck)
    draft = await request.services.drafts.keep(request.actor, unsettled)
    typed, ids = slots[asking]
    items = [(n, item) for n, item in enumerate(map(edition.item, ids)) if item]
    choices = [Button(label(item, words), meant.action(draft, n), Tone.MAIN) for n, item in items]
    about = {label(item, words): subtitle(item, edition, words) for _, item in items}
    has_others = len(slots) > 1 or (view and view.groups)
    leave_out = Button(words("button-leave-out"), meant.action(draft, _LEAVE_OUT))
    screen = Screen(
        kicker=deck_title(edition.listing, words),
        title=words("similar-did-you-mean", name=typed or ""),
        sections=[
            Section(name, [Line(text=text, small=True)]) for name, text in about.items() if text
        ],
        rows=[choices, [leave_out] if has_others else []],
    )
    await request.chat.show(screen)
