"""Finding things by name, and things like them."""

from collections.abc import Iterable, Sequence

from bot import limits
from bot.errors import Refusal
from bot.model.decks import Listing
from bot.names import fold
from bot.runtime.workers import Workers
from bot.services.decks.catalogue import Catalogue
from bot.services.decks.edition import AnyEdition, PlayableEdition
from bot.services.decks.names import merged, tag_spellings
from bot.services.decks.shelf import Shelf
from bot.services.search.meanings import Interpretation, interpret
from bot.services.search.ranking import Likeness, Query, rank
from bot.services.spaces.settings import Spaces
from data import SERIES, Item, Question, Tag

_SHORTEST_SERIES = 3  # letters typed


class Search:
    def __init__(self, workers: Workers, catalogue: Catalogue, spaces: Spaces) -> None:
        self._catalogue = catalogue
        self._spaces = spaces
        self._workers = workers

    async def read(self, space: str, names: Sequence[str], deck: str | None) -> Interpretation:
        """Look the names up in the deck given, or else in the one that knows them best."""
        if not names:
            raise Refusal("similar-no-names")
        shelf = await self._spaces.shelf(space)
        return await self._best(shelf, names, _candidates(shelf, deck))

    async def home_of(
        self, space: str, names: Sequence[str], tried: AnyEdition, *, to_edit: bool = False
    ) -> Interpretation | None:
        """Another deck that knows these names better, if any does."""
        shelf = await self._spaces.shelf(space)
        best = await self._best(
            shelf, names, shelf.playable.values() if to_edit else shelf.listings
        )
        here = await self._workers.run(space, interpret, tried, names)
        has_items = not to_edit or not any(isinstance(each.sure, Tag) for each in best.meanings)
        return best if best.fit.known > here.fit.known and has_items else None

    async def twin_of(self, space: str, read: Interpretation) -> Listing | None:
        """Another shipped deck with something of each name, as Wolverine is to the wolverine."""
        names = [meaning.typed for meaning in read.meanings]
        shelf = await self._spaces.shelf(space)
        for listing in shelf.listings:
            if listing.owner is None and listing.name != read.edition.name:
                edition = await self._catalogue.open(shelf, listing)
                if await self._workers.run(space, _has_namesakes, edition, names):
                    return listing
        return None

    async def similar(
        self, space: str, deck: str, query: Query, count: int, page: slice
    ) -> Likeness:
        edition = await self._catalogue.edition(space, deck, with_learning=True)
        if edition.listing.playable and not edition.questions.all:
            raise Refusal("deck-not-ready", deck=edition.name)
        return await self._workers.run(space, rank, edition, query, count, page)

    async def tag_keys(
        self, space: str, edition: AnyEdition, names: Sequence[str]
    ) -> Sequence[str]:
        if not names:
            return ()
        return await self._workers.run(space, edition.tags.require, names, edition.name)

    async def complete_item(
        self, space: str, typed: str, deck: str | None, beside: Sequence[str] = (), limit: int = 25
    ) -> list[Item]:
        """Items for a half-typed name: from the deck given, that of the names beside it, or all."""
        if beside and not deck:
            found = await self.read(space, beside[: limits.SIMILAR_QUERY_ITEMS], None)
            deck = found.edition.name if found.fit.known else None
        editions = await self._editions(space, deck)
        return await self._workers.run(space, _complete, editions, typed, limit)

    async def complete_question(
        self, space: str, typed: str, deck: str, limit: int = 25
    ) -> list[Question]:
        """Questions for half-typed words; the newest ones while nothing is typed."""
        edition = await self._catalogue.edited(space, deck)
        questions = edition.deck.questions
        if not typed.strip():
            spelling = edition.deck.last_resort
            return [q for column, q in enumerate(questions) if not spelling[column]][::-1][:limit]
        columns = await self._workers.run(
            space, lambda: edition.questions.texts.complete(typed, limit)
        )
        return [questions[column] for column in columns]

    async def by_fame(
        self, space: str, deck: str, tags: Sequence[str]
    ) -> tuple[AnyEdition, list[Item]]:
        """The items with these tags' keys, the best known first."""
        edition = await self._catalogue.edition(space, deck)

        def listed() -> list[Item]:
            rows, among = (-edition.deck.popularity).argsort(kind="stable"), edition.among(tags)
            return [
                edition.deck.items[row] for row in (rows if among is None else rows[among[rows]])
            ]

        return edition, await self._workers.run(space, listed)

    async def item(self, edition: AnyEdition, space: str, typed: str) -> Item:
        return await self._workers.run(space, edition.item_named, typed)

    async def question(self, edition: PlayableEdition, space: str, typed: str) -> Question:
        return await self._workers.run(space, edition.question_named, typed)

    async def tags(
        self, space: str, names: Sequence[str], deck: str | None
    ) -> tuple[str, tuple[str, ...]]:
        """The deck given, or else the one where these tags cover most, and the tags' keys."""
        editions = await self._playable(space, deck)

        def find() -> tuple[str, tuple[str, ...]]:
            best = max(editions, key=lambda edition: edition.tags.coverage(names))
            return best.name, best.tags.require(names, best.name)

        return await self._workers.run(space, find)

    async def complete_tag(
        self, space: str, typed: str, deck: str | None, limit: int = 25
    ) -> list[Tag]:
        editions = await self._playable(space, deck)

        def complete() -> list[Tag]:
            found = [(e.tags, tag) for e in editions for tag in e.tags.complete(typed, limit)]
            if len(editions) > 1:
                found.sort(key=lambda pair: -len(pair[0].members[pair[1]]))
            return [tag for _, tag in found[:limit]]

        return await self._workers.run(space, complete)

    async def complete_subject(
        self, space: str, typed: str, deck: str | None, limit: int = 25
    ) -> tuple[list[Item], list[Tag]]:
        """Like `complete_item`, with a few series whose names have the text."""
        editions = await self._editions(space, deck)
        return await self._workers.run(
            space, lambda: (_complete(editions, typed, limit), _series(editions, typed))
        )

    async def _best(
        self, shelf: Shelf, names: Sequence[str], listings: Iterable[Listing]
    ) -> Interpretation:
        """Opens decks until one is beyond doubt, and reads loosely only if none is exact."""
        space, exact = shelf.space, []
        for listing in listings:
            edition = await self._catalogue.open(shelf, listing)
            exact.append(await self._workers.run(space, interpret, edition, names, True))
            if exact[-1].is_beyond_doubt:
                return exact[-1]
        best = max(exact, key=lambda each: each.fit)
        if best.fit.exact == 1:
            return best
        rivals = [best] if best.fit.exact > 0.5 else exact
        loose = [await self._workers.run(space, interpret, each.edition, names) for each in rivals]
        return max(loose, key=lambda each: each.fit)

    async def _editions(self, space: str, deck: str | None) -> list[AnyEdition]:
        shelf = await self._spaces.shelf(space)
        return [await self._catalogue.open(shelf, each) for each in _candidates(shelf, deck)]

    async def _playable(self, space: str, deck: str | None) -> list[PlayableEdition]:
        shelf = await self._spaces.shelf(space)
        names = [deck] if deck else shelf.playable
        return [await self._catalogue.open_playable(shelf, name) for name in names]


def _candidates(shelf: Shelf, deck: str | None) -> Sequence[Listing]:
    return [shelf.find(deck)] if deck else shelf.listings


def _has_namesakes(edition: AnyEdition, names: Sequence[str]) -> bool:
    """Aliases count only within the name, or every other word would be a foreign Pokémon's."""
    items = edition.deck.items
    return all(
        any(fold(name) in fold(items[row].name) for row in edition.names.named(name))
        for name in names
    )


def _series(editions: Sequence[AnyEdition], typed: str) -> list[Tag]:
    if len(start := fold(typed)) < _SHORTEST_SERIES:
        return []
    tags = (tag for edition in editions for tag in edition.tags.complete(typed, 3, loosely=False))
    series = (tag for tag in tags if tag.kind == SERIES)
    return [tag for tag in series if any(start in fold(each) for each in tag_spellings(tag))]


def _complete(editions: Sequence[AnyEdition], typed: str, limit: int) -> list[Item]:
    """One deck's loose matches are no use beside another's true ones."""

    def completed(loosely: bool) -> list[list[Item]]:
        rows = (edition.names.complete(typed, limit, loosely) for edition in editions)
        return [[e.deck.items[row] for row in each] for e, each in zip(editions, rows, strict=True)]

    per_deck = completed(loosely=len(editions) == 1)
    if len(editions) > 1 and not any(per_deck):
        per_deck = completed(loosely=True)
    return list({item.name: item for item in merged(per_deck, typed)}.values())[:limit]
