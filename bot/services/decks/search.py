"""Finding things by name, and things like them."""

from collections.abc import Sequence
from typing import NamedTuple

from bot import limits
from bot.errors import Refusal
from bot.files import unnumbered
from bot.model.decks import Listing
from bot.names import Lookup
from bot.runtime.workers import Workers
from bot.services.decks.catalogue import Catalogue
from bot.services.decks.edition import AnyEdition, PlayableEdition
from bot.services.decks.names import is_called, merged
from bot.services.spaces.settings import Spaces
from data import Item, Question, Tag
from engine import Explanation, Match, explain, similar

_TWINS = 20  # more than a query's titles will have


class NamesFound(NamedTuple):
    """What some typed names mean in one deck."""

    edition: AnyEdition
    lookups: list[Lookup]
    fit: tuple[int, int, int]  # names that are sure, exact and at least near


class Likeness(NamedTuple):
    edition: AnyEdition
    query: list[Item]
    matches: list[Match]
    explanation: Explanation


class Search:
    def __init__(self, workers: Workers, catalogue: Catalogue, spaces: Spaces) -> None:
        self._catalogue = catalogue
        self._spaces = spaces
        self._workers = workers

    async def read(self, space: str, names: Sequence[str], deck: str | None) -> NamesFound:
        """Look the names up in the deck given, or else in the one that knows them best."""
        if not names:
            raise Refusal("similar-no-names")
        attempts = []
        for listing in await self._candidates(space, deck):
            edition = await self._catalogue.open(space, listing)
            attempts.append(await self._workers.run(space, _read, edition, names))
            if min(attempts[-1].fit) == len(names):
                break
        return max(attempts, key=lambda found: found.fit)

    async def similar(self, space: str, deck: str, items: Sequence[str], count: int) -> Likeness:
        """Rank the deck by likeness to the items with these ids."""
        listing = await self._catalogue.listing(space, deck)
        edition = await self._catalogue.open(space, listing, with_learning=True)
        rows = list(dict.fromkeys(map(edition.row, items)))
        if listing.playable and not edition.questions.all:
            raise Refusal("deck-not-ready", deck=edition.name)

        def rank() -> Likeness:
            query = [edition.deck.items[row] for row in rows]
            matches = similar(edition.deck, rows, k=count if listing.playable else count + _TWINS)
            if not listing.playable:  # a title that is listed twice is not its own match
                named, titles = {unnumbered(item.name) for item in query}, edition.deck.items
                matches = [m for m in matches if unnumbered(titles[m.item].name) not in named][
                    :count
                ]
            why = explain(edition.deck, rows, matches, omit=edition.questions.groupings)
            return Likeness(edition, query, matches, why)

        return await self._workers.run(space, rank)

    async def complete_item(
        self, space: str, typed: str, deck: str | None, beside: Sequence[str] = (), limit: int = 25
    ) -> list[Item]:
        """Items for a half-typed name: from the deck given, that of the names beside it, or all."""
        if beside and not deck:
            found = await self.read(space, beside[: limits.SIMILAR_QUERY_ITEMS], None)
            deck = found.edition.name if found.fit[0] else None
        editions = [
            await self._catalogue.open(space, each) for each in await self._candidates(space, deck)
        ]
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
        edition = await self._catalogue.open(space, await self._catalogue.listing(space, deck))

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

    async def _playable(self, space: str, deck: str | None) -> list[PlayableEdition]:
        names = [deck] if deck else [d.name for d in await self._spaces.decks(space) if d.playable]
        return [await self._catalogue.edited(space, name) for name in names]

    async def _candidates(self, space: str, deck: str | None) -> list[Listing]:
        if deck:
            return [await self._catalogue.listing(space, deck)]
        return await self._spaces.decks(space)


def _read(edition: AnyEdition, names: Sequence[str]) -> NamesFound:
    lookups = [edition.names.find(name) for name in names]
    pairs = zip(lookups, names, strict=True)
    sure = [(found.index, name) for found, name in pairs if found.index is not None]
    exact = sum(is_called(edition.deck.items[row], name) for row, name in sure)
    near = len(sure) + sum(bool(found.suggestions) for found in lookups)
    return NamesFound(edition, lookups, (len(sure), exact, near))


def _complete(editions: Sequence[AnyEdition], typed: str, limit: int) -> list[Item]:
    per_deck = [
        [edition.deck.items[row] for row in edition.names.complete(typed, limit)]
        for edition in editions
    ]
    return list({item.name: item for item in merged(per_deck, typed)}.values())[:limit]
