"""Finding things like the ones named."""

from collections.abc import Sequence
from typing import NamedTuple

from bot import limits
from bot.dialogs.parts import Page, deck_title, done, trait_lines
from bot.errors import Refusal
from bot.runtime.rates import PRESS
from bot.services.decks.search import Likeness
from bot.text import excerpt
from bot.ui.routing import Request, dialog
from bot.ui.screen import Button, Line, Screen, Section, Tone, notice
from bot.wording import Words
from engine import Trait

PAGE = 5


Slot = tuple[str | None, list[str]]  # a name as typed, while it is unsure, and what it may mean


class Unsettled(NamedTuple):
    deck: str
    slots: list[Slot]
    asking: int


class Query(NamedTuple):
    deck: str
    items: list[str]


@dialog("similar")
async def similar(request: Request, names: Sequence[str], deck: str | None = None) -> None:
    request.require_allowed_channel()
    if len(names) > limits.SIMILAR_QUERY_ITEMS:
        raise Refusal("similar-too-many", limit=limits.SIMILAR_QUERY_ITEMS)
    edition, lookups, _ = await request.services.search.read(request.space, names, deck)
    slots: list[Slot] = []
    for name, found in zip(names, lookups, strict=True):
        if found.index is None and not found.suggestions:
            raise Refusal("item-unknown", name=excerpt(name), deck=edition.name)
        rows = found.suggestions if found.index is None else [found.index]
        unsure = excerpt(name) if found.index is None else None
        slots.append((unsure, [edition.deck.items[row].id for row in rows]))
    await _settle(request, edition.name, slots)


@dialog("meant", cost=PRESS)
async def meant(request: Request, draft: str, choice: str) -> None:
    deck, slots, unsure = await request.services.drafts.content(request.actor, draft, Unsettled)
    slots[unsure] = (None, [slots[unsure][1][int(choice)]])
    await _settle(request, deck, slots, was_asked=True)


@dialog("matches", cost=PRESS)
async def turn_page(request: Request, draft: str, page: str) -> None:
    """Only the member who asked turns the channel's pages. Others get a copy of their own."""
    kept = await request.services.drafts.open(request.actor, draft, Query)
    deck, items = kept.content
    if kept.member == request.actor.member:
        await request.chat.show(await _page(request, deck, items, int(page), draft))
    else:
        await request.chat.tell(await _page(request, deck, items, int(page)))


async def _settle(request: Request, deck: str, slots: list[Slot], was_asked: bool = False) -> None:
    """Ask about the first name that is still unsure, or else post the matches."""
    words = request.words
    unsure = next((number for number, (typed, _) in enumerate(slots) if typed), None)
    if unsure is None:
        screen = await _page(request, deck, [ids[0] for _, ids in slots], 0)
        if was_asked:  # so that its buttons cannot post again
            await request.chat.show(done(screen.title))
        await request.chat.post(screen)
        return
    catalogue = request.services.catalogue
    edition = await catalogue.open(request.space, await catalogue.listing(request.space, deck))
    draft = await request.services.drafts.keep(request.actor, Unsettled(deck, slots, unsure))
    typed, ids = slots[unsure]
    buttons = [
        Button(item.in_language(words.language), meant.action(draft, number), Tone.MAIN)
        for number, item in enumerate(map(edition.item, ids))
        if item
    ]
    await request.chat.show(notice(words("similar-did-you-mean", name=typed or ""), *buttons))


async def _page(
    request: Request, deck: str, items: list[str], number: int, draft: str | None = None
) -> Screen:
    services, words = request.services, request.words
    likeness = await services.search.similar(request.space, deck, items, limits.SIMILAR_MATCHES)
    page = Page.of(len(likeness.matches), PAGE, number)
    if draft is None and page.pages > 1:
        draft = await services.drafts.keep(request.actor, Query(deck, items))
    buttons = page.buttons(words, lambda to: turn_page.action(draft or "", to))
    return matches_screen(likeness, words, page, buttons)


def matches_screen(
    likeness: Likeness, words: Words, page: Page, buttons: Sequence[Button] = ()
) -> Screen:
    edition, query, matches, explanation = likeness

    def traits(found: Sequence[Trait]) -> list[str]:
        return trait_lines(((edition.questions.all[t.question], t.holds) for t in found), words)

    lines: list[Line | str] = []
    if explanation.share_little:
        lines.append(words("similar-share-little"))
    elif explanation.common:
        heading = words("similar-in-common", count=len(query))
        lines += [Line(heading), *traits(explanation.common)]
    if not matches:
        lines.append(words("similar-nothing-else"))
    ranked = list(enumerate(zip(matches, explanation.reasons, strict=True), start=1))
    shown = [
        (rank, edition.deck.items[match.item], why) for rank, (match, why) in ranked[page.span]
    ]
    named = [(f"{rank}. {item.in_language(words.language)}", why) for rank, item, why in shown]
    sections = []
    if edition.listing.playable:
        sections = [Section(name, traits(why) or [words("similar-overall")]) for name, why in named]
    else:
        lines += [words("similar-by-ratings"), *(Line(name) for name, _ in named)]
    names = words.listed([item.in_language(words.language) for item in query])
    return Screen(
        kicker=deck_title(edition.listing, words),
        title=words("similar-title", names=names),
        lines=lines,
        sections=sections,
        thumbnail=next((edition.picture(item) for _, item, _ in shown), None),
        footer=page.caption(words),
        rows=[buttons],
    )
