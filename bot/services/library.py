"""Which decks a space has, and a bounded cache of them as that space sees them."""

import asyncio
from dataclasses import dataclass
from functools import cache

from cachetools import LRUCache

import data
from bot.actor import OPERATOR
from bot.errors import Refusal
from bot.names import fold
from bot.services.amend import amend
from bot.services.concurrency import Locks
from bot.services.edition import Edition, Index, about
from bot.storage import decks, edits, lessons
from bot.storage.database import Database
from bot.storage.decks import Listing
from bot.text import excerpt
from bot.wording import LANGUAGES
from engine import Deck

CACHE_BYTES = 2**29
VOTE_BYTES = 60  # for each cell that games have answered
QUICK_LESSONS, QUICK_VOTES = 4, 10_000  # learning this little costs less than a thread would


class UnknownDeck(Refusal):
    pass


@dataclass
class _Slot:
    """A cached deck. Forgetting drops the slot, so a load under way cannot bring it back."""

    content: Edition | None = None
    learned: Edition | None = None
    last_lesson: int = 0
    caught_up: bool = False
    size: int = 50_000  # bytes, roughly; grows with its own cells and its learning


class Library:
    def __init__(self, db: Database) -> None:
        self._db = db
        self._locks = Locks()
        self._listings: LRUCache[str, list[Listing]] = LRUCache(20_000)
        self._slots: LRUCache[tuple[str | None, str], _Slot] = LRUCache(
            CACHE_BYTES, getsizeof=lambda slot: min(slot.size, CACHE_BYTES // 2)
        )
        self._forgettings = 0

    async def listings(self, space: str) -> list[Listing]:
        """Its own decks, the shipped ones, then the operator's; the first of a name wins."""
        if (known := self._listings.get(space)) is not None:
            return known
        forgettings = self._forgettings
        stored = await decks.visible(self._db, space)
        shipped = [Listing(None, name) for name in data.names()]
        own = [listing for listing in stored if listing.owner == space]
        by_name: dict[str, Listing] = {}
        for listing in (*own, *shipped, *stored):
            by_name.setdefault(listing.name, listing)
        listings = list(by_name.values())
        if forgettings == self._forgettings:
            self._listings[space] = listings
        return listings

    async def listing(self, space: str, typed: str) -> Listing:
        """The deck with this name, or with this title in any language."""
        listings = await self.listings(space)
        for listing in listings:
            if listing.name == typed:
                return listing
        for listing in listings:
            if fold(typed) in _spellings(listing):
                return listing
        names = ", ".join(listing.name for listing in listings)
        raise UnknownDeck("deck-unknown", deck=excerpt(typed), decks=names)

    async def content(self, space: str, name: str) -> Edition:
        """The deck with the space's edits, before learning."""
        listing = await self.listing(space, name)
        return await self._content(self._slot(space, listing.name), space, listing)

    async def learned(self, space: str, name: str, may_lag: bool = False) -> Edition:
        """The deck with the space's edits and all that its games have taught.

        With `may_lag`, the one last returned will do, unless the deck has been changed since.
        """
        listing = await self.listing(space, name)
        slot = self._slot(space, listing.name)
        if may_lag and slot.learned:
            return slot.learned
        content = await self._content(slot, space, listing)
        async with self._locks[id(slot)]:
            if listing.playable and not slot.caught_up:
                await self._catch_up(slot, space, slot.learned or content)
        return slot.learned or content

    def lesson_added(self, space: str, name: str) -> None:
        if slot := self._slots.get((space, name)):
            slot.caught_up = False

    def forget(self, space: str, name: str | None = None) -> None:
        """Call after committing any other change to one of a space's decks, or to all."""
        self._forgettings += 1
        self._listings.pop(space, None)
        if name is None:
            stale = [(holder, deck) for holder, deck in self._slots if holder == space]
        elif space == OPERATOR.space:  # its decks may be offered to all
            self._listings.clear()
            stale = [(holder, deck) for holder, deck in self._slots if holder and deck == name]
        else:
            stale = [(space, name)]
        for key in stale:
            self._slots.pop(key, None)

    def _slot(self, space: str | None, name: str) -> _Slot:
        return self._slots.setdefault((space, name), _Slot())

    async def _content(self, slot: _Slot, space: str | None, listing: Listing) -> Edition:
        if slot.content is None:
            async with self._locks[id(slot)]:
                if slot.content is None:
                    slot.content, own_bytes = await self._load(space, listing)
                    self._reweigh(slot, (space, listing.name), own_bytes)
        return slot.content

    def _reweigh(self, slot: _Slot, key: tuple[str | None, str], added: int) -> None:
        slot.size += added
        if self._slots.get(key) is slot:
            self._slots[key] = slot

    async def _load(self, space: str | None, listing: Listing) -> tuple[Edition, int]:
        """The edition, and the bytes that it does not share with another slot."""
        if space is None:
            return await asyncio.to_thread(_shipped, listing.name), 0
        if listing.owner == space:
            packed = await decks.content(self._db, space, listing.name)
            if packed is None:
                raise UnknownDeck("deck-gone")
            base = await asyncio.to_thread(_stored, listing, packed)
        else:
            slot = self._slot(listing.owner, listing.name)
            base = await self._content(slot, listing.owner, listing)
        entries = await edits.entries(self._db, space, listing.name)
        labels = await edits.labels(self._db, space, listing.name)
        if listing.playable and (entries or labels):
            base = await asyncio.to_thread(
                lambda: amend(base, list(map(edits.parse, entries)), labels)
            )
        elif listing.owner != space:
            return base, 0
        return base, _bytes(base)

    async def _catch_up(self, slot: _Slot, space: str, edition: Edition) -> None:
        slot.caught_up = True  # before reading, so that a lesson added meanwhile resets it
        try:
            if new := await lessons.after(self._db, space, edition.name, slot.last_lesson):
                if len(new) <= QUICK_LESSONS and edition.table.lessons.cells.size <= QUICK_VOTES:
                    slot.learned = edition.taught(new)
                else:
                    slot.learned = await asyncio.to_thread(edition.taught, new)
                slot.last_lesson = new[-1].id
                votes = slot.learned.table.lessons.cells.size - edition.table.lessons.cells.size
                self._reweigh(slot, (space, edition.name), VOTE_BYTES * votes)
        except BaseException:
            slot.caught_up = False
            raise


@cache
def _shipped(name: str) -> Edition:
    deck = data.load(name)
    return Edition(Listing(None, name), deck, Index(deck))


def _stored(listing: Listing, packed: bytes) -> Edition:
    deck = decks.unpack(packed)
    return Edition(listing, deck, Index(deck))


def _spellings(listing: Listing) -> set[str]:
    shipped = about(listing)
    titles = [shipped.title(language) for language in LANGUAGES] if shipped else []
    return {fold(name) for name in (listing.name, *titles)}


def _bytes(edition: Edition) -> int:
    deck = edition.deck
    cells = len(deck.items) * len(deck.questions) if isinstance(deck, Deck) else deck.likes.nnz
    return 16 * cells + 1_000 * len(deck.items)
