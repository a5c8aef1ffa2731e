"""Which items to list as like a query's, and what to say of each. Not for the event loop."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from typing import NamedTuple

import numpy as np

from bot.errors import Refusal
from bot.files import unnumbered
from bot.services.decks.edition import AnyEdition
from bot.services.decks.tags import tag_key
from data import FAMILY, SERIES, SPECIES, Item, Question, Tag
from engine import Deck, Match, SparseDeck, contrast, explain, similar

_REPRESENTATIVES = 5  # the best-known items of a series stand for it
_PER_SERIES = 2  # among other series, so that no one cast fills the list
_FILTERS = 20
_SPARE = 8  # matches ranked for each that is wanted, since forms and casts are thinned out


class Query(NamedTuple):
    items: Sequence[str] = ()  # ids
    groups: Sequence[str] = ()  # keys of tags that were named in place of items
    only: Sequence[str] = ()  # keys of tags that narrow the matches
    other_series: bool = False  # or, among Pokémon, other families


class Reason(NamedTuple):
    """Why one match is here, told so as to set it apart from those beside it."""

    shared: Sequence[Question] = ()  # true of it and of the query
    own: Sequence[Question] = ()  # true of it alone
    fans: tuple[float, Item] | None = None  # the share of a query item's fans who liked it


class Found(NamedTuple):
    rank: int
    item: Item
    score: float
    reason: Reason


class Likeness(NamedTuple):
    edition: AnyEdition
    subjects: list[Item | Tag]  # as they were named
    kinship: str | None  # the kind of tag that `other_series` goes by, if the query has one
    common: list[Question]
    share_little: bool
    filters: dict[str, Tag]  # by key, the tags worth narrowing the matches by
    total: int
    found: list[Found]  # those of one page


def rank(edition: AnyEdition, query: Query, count: int, page: slice) -> Likeness:
    """The best `count` matches, of which only the page's are explained."""
    deck, questions = edition.deck, edition.questions
    named = list(dict.fromkeys(map(edition.row, query.items)))
    groups = [edition.tags.by_key[key] for key in query.groups if key in edition.tags.by_key]
    rows = list(dict.fromkeys([*named, *(r for tag in groups for r in _best_known(edition, tag))]))
    if not rows:
        raise Refusal("item-gone")
    items = [deck.items[row] for row in rows]
    kin = _tags(items, SERIES, FAMILY)
    series = [tag for tag in groups if tag.kind in (SERIES, FAMILY)]  # nobody wants its own cast
    barred = _tags(items, SPECIES).union(series, kin if query.other_series else ())
    among = edition.among(query.only)
    among = np.ones(len(deck.items), bool) if among is None else among
    among[[row for tag in barred for row in _members(edition, tag)]] = False
    ranked = similar(deck, rows, k=count * _SPARE, among=among)
    is_varied = query.other_series or bool(series)
    matches = list(islice(_thinned(edition, items, ranked, is_varied), count))

    shown = matches[page]
    why = explain(deck, rows, [], omit=questions.groupings)
    common = [trait.question for trait in why.common if trait.holds]
    if isinstance(deck, SparseDeck):
        reasons = _by_fans(deck, rows, shown)
    else:
        reasons = _by_traits(edition, deck, rows, shown, [] if why.share_little else common)
    explained = enumerate(zip(shown, reasons, strict=True), start=page.start + 1)
    return Likeness(
        edition,
        subjects=[*(deck.items[row] for row in named), *groups],
        kinship=max(tag.kind for tag in kin) if kin and not series else None,
        common=[questions.all[column] for column in common],
        share_little=why.share_little,
        filters=_filters(edition),
        total=len(matches),
        found=[Found(n, deck.items[m.item], m.score, reason) for n, (m, reason) in explained],
    )


def _filters(edition: AnyEdition) -> dict[str, Tag]:
    broad = (tag for tag in edition.tags.members if tag.kind not in (SERIES, FAMILY, SPECIES))
    return {tag_key(tag): tag for tag in islice(broad, _FILTERS)}


def _tags(items: Iterable[Item], *kinds: str) -> set[Tag]:
    return {tag for item in items for tag in item.tags if tag.kind in kinds}


def _members(edition: AnyEdition, tag: Tag) -> list[int]:
    return [edition.rows[item] for item in edition.tags.members[tag] if item in edition.rows]


def _best_known(edition: AnyEdition, tag: Tag) -> list[int]:
    popularity = edition.deck.popularity
    return sorted(_members(edition, tag), key=lambda row: -popularity[row])[:_REPRESENTATIVES]


def _thinned(
    edition: AnyEdition, query: Sequence[Item], ranked: Iterable[Match], is_varied: bool
) -> Iterator[Match]:
    """One form of a species, and no second listing of a title that was asked about."""
    room = {SPECIES: 1} | ({SERIES: _PER_SERIES, FAMILY: 1} if is_varied else {})
    twins = set() if edition.listing.playable else {unnumbered(item.name) for item in query}
    listed: Counter[Tag] = Counter()
    for match in ranked:
        item = edition.deck.items[match.item]
        tags = _tags([item], *room)
        if all(listed[tag] < room[tag.kind] for tag in tags) and unnumbered(item.name) not in twins:
            listed.update(tags)
            yield match


def _by_traits(
    edition: AnyEdition,
    deck: Deck[Item, Question],
    rows: Sequence[int],
    matches: Sequence[Match],
    said: Sequence[int],
) -> list[Reason]:
    """A match's series is shown beside it, and so is no reason."""
    titles = [tag.name for tag in _tags((deck.items[match.item] for match in matches), SERIES)]
    evident = [c for c, q in enumerate(deck.questions) if any(title in q.text for title in titles)]
    omit = [*edition.questions.groupings, *evident]
    return [
        Reason([deck.questions[q] for q in each.shared], [deck.questions[q] for q in each.own])
        for each in contrast(deck, rows, matches, omit, said)
    ]


def _by_fans(deck: SparseDeck[Item], rows: list[int], matches: Sequence[Match]) -> list[Reason]:
    both = (deck.likes[[match.item for match in matches]] @ deck.likes[rows].T).toarray()
    shares = both / np.maximum(deck.popularity[rows], 1)
    return [
        Reason(fans=(float(each.max()), deck.items[rows[each.argmax()]]) if each.any() else None)
        for each in shares
    ]
