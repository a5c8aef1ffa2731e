"""Finding things by name, and things like them."""

from collections.abc import Sequence
from itertools import chain, zip_longest
from typing import NamedTuple

from bot import limits
from bot.errors import Refusal
from bot.names import Lookup, fold
from bot.services.edition import Edition
from bot.services.library import Library
from bot.services.spaces import Spaces
from bot.services.throttle import FairThreads
from data import Item, Question
from engine import Explanation, Match, explain, similar


class Reading(NamedTuple):
    """What some typed names mean in one deck."""

    edition: Edition
    lookups: list[Lookup]
    fit: tuple[int, int, int]  # names that are sure, exact and at least near


class Likeness(NamedTuple):
    edition: Edition
    query: list[Item]
    matches: list[Match]
    explanation: Explanation


class Finder:
    def __init__(self, library: Library, spaces: Spaces) -> None:
        self._library = library
        self._spaces = spaces
        self._threads = FairThreads()

    async def read(self, space: str, names: Sequence[str], deck: str | None) -> Reading:
        """Look the names up in the deck given, or else in the one that knows them best."""
        if not names:
            raise Refusal("similar-no-names")
        readings = []
        for name in await self._candidates(space, deck):
            edition = await self._library.content(space, name)
            readings.append(await self._threads.run(space, _read, edition, names))
            if min(readings[-1].fit) == len(names):
                break
        return max(readings, key=lambda reading: reading.fit)

    async def similar(self, space: str, deck: str, items: Sequence[str], count: int) -> Likeness:
        """Rank the deck by likeness to the items with these ids."""
        edition = await self._library.learned(space, deck)
        rows = list(dict.fromkeys(map(edition.row, items)))
        if edition.listing.playable and not edition.table.questions:
            raise Refusal("deck-not-ready", deck=edition.name)

        def rank() -> Likeness:
            matches = similar(edition.deck, rows, k=count)
            query = [edition.deck.items[row] for row in rows]
            why = explain(edition.deck, rows, matches, omit=edition.index.groupings)
            return Likeness(edition, query, matches, why)

        return await self._threads.run(space, rank)

    async def complete_item(
        self, space: str, typed: str, deck: str | None, beside: Sequence[str] = (), limit: int = 25
    ) -> list[Item]:
        """Items for a half-typed name: from the deck given, that of the names beside it, or all."""
        if beside and not deck:
            reading = await self.read(space, beside[: limits.SIMILAR_QUERY_ITEMS], None)
            deck = reading.edition.name if reading.fit[0] else None
        editions = [
            await self._library.content(space, name) for name in await self._candidates(space, deck)
        ]
        return await self._threads.run(space, _complete, editions, typed, limit)

    async def complete_question(
        self, space: str, typed: str, deck: str, limit: int = 25
    ) -> list[Question]:
        """Questions for half-typed words; the newest ones while nothing is typed."""
        edition = await self._library.content(space, deck)
        questions = edition.table.questions
        if not typed.strip():
            spelling = edition.table.last_resort
            return [q for column, q in enumerate(questions) if not spelling[column]][::-1][:limit]
        columns = await self._threads.run(space, lambda: edition.index.texts.complete(typed, limit))
        return [questions[column] for column in columns]

    async def _candidates(self, space: str, deck: str | None) -> list[str]:
        return [deck] if deck else [listing.name for listing in await self._spaces.decks(space)]


def _read(edition: Edition, names: Sequence[str]) -> Reading:
    lookups = [edition.index.names.find(name) for name in names]
    pairs = zip(lookups, names, strict=True)
    sure = [(found.index, name) for found, name in pairs if found.index is not None]
    exact = sum(edition.is_called(row, name) for row, name in sure)
    near = len(sure) + sum(bool(found.suggestions) for found in lookups)
    return Reading(edition, lookups, (len(sure), exact, near))


def _complete(editions: Sequence[Edition], typed: str, limit: int) -> list[Item]:
    per_deck = [
        [edition.deck.items[row] for row in edition.index.names.complete(typed, limit)]
        for edition in editions
    ]
    items = {item.name: item for item in chain(*zip_longest(*per_deck)) if item}
    if len(editions) == 1:
        return list(items.values())
    start = fold(typed)  # one deck's loose matches must not come before another's true ones
    return sorted(items.values(), key=lambda item: not fold(item.name).startswith(start))[:limit]
