"""Which decks a space has, and each of them as that space sees it.

Every shelf is read from the database with its decks' versions, so a change by any process shows
at once and nobody has to announce one.
"""

from dataclasses import replace
from functools import cache
from operator import attrgetter
from typing import cast

import data
from bot import limits
from bot.model.actor import Clock
from bot.model.decks import Listing, Versions
from bot.runtime.cache import Held, VersionedCache
from bot.runtime.workers import Workers
from bot.services.decks import learning
from bot.services.decks.edition import AnyEdition, PlayableEdition, indexed
from bot.services.decks.overlay import overlaid
from bot.services.decks.shelf import NoSuchDeck, Shelf
from bot.services.decks.sizes import deck_bytes
from bot.services.pictures.gallery import Gallery
from bot.services.pictures.uploads import uploaded_first
from bot.storage.database import Database
from bot.storage.decks import decks, edits, packing, uploads


class Catalogue:
    def __init__(self, db: Database, clock: Clock, workers: Workers, gallery: Gallery) -> None:
        self._db = db
        self._gallery = gallery
        self._workers = workers
        self._cache: VersionedCache[AnyEdition] = VersionedCache(
            limits.DECK_CACHE_BYTES, attrgetter("size"), limits.DECK_CACHE_SECONDS, clock
        )

    async def shelf(self, space: str, first: str | None = None) -> Shelf:
        """The deck named `first`, then its own decks, the shipped ones and the operator's.

        A stored deck keeps its name even if a later release ships one that is called the same.
        """
        versions = await decks.visible(self._db, space, data.names())
        own = {each.name: each for each in versions if each.owner == space}
        shipped = {name: Listing(None, name) for name in data.names()}
        offered = {each.name: each for each in versions if each.owner not in (None, space)}
        listings = (own | shipped | offered | own).values()
        return Shelf(space, sorted(listings, key=lambda each: each.name != first), versions)

    async def listing(self, space: str, typed: str) -> Listing:
        return (await self.shelf(space)).find(typed)

    async def edition(self, space: str, typed: str, with_learning: bool = False) -> AnyEdition:
        """A deck of either kind."""
        shelf = await self.shelf(space)
        return await self.open(shelf, shelf.find(typed), with_learning)

    async def edited(self, space: str, typed: str) -> PlayableEdition:
        """A deck of questions with the space's edits, before learning."""
        return await self.open_playable(await self.shelf(space), typed)

    async def learned(self, space: str, typed: str) -> PlayableEdition:
        """A deck of questions with the space's edits and all that its games have taught."""
        return await self.open_playable(await self.shelf(space), typed, with_learning=True)

    async def open_playable(
        self, shelf: Shelf, typed: str, with_learning: bool = False
    ) -> PlayableEdition:
        edition = await self.open(shelf, shelf.find_playable(typed), with_learning)
        return cast(PlayableEdition, edition)

    async def open(self, shelf: Shelf, listing: Listing, with_learning: bool = False) -> AnyEdition:
        """The deck, at least as new as the shelf. One of ratings has neither edits nor learning."""
        return await self._built(shelf.space, listing, shelf.versions[listing], with_learning)

    async def _built(
        self, space: str, listing: Listing, versions: Versions, with_learning: bool = False
    ) -> AnyEdition:
        edition = await self._original(space, listing, versions.offered)
        if not listing.playable:
            return edition
        base = cast(PlayableEdition, edition)
        if versions.edits:
            edition = await self._cache.get(
                ("edited", space, listing.name),
                (listing, versions.offered, versions.edits),
                lambda _: self._with_edits(space, base),
            )
        if not (with_learning and versions.newest_summary):
            return edition
        return await self._learned(space, cast(PlayableEdition, edition), versions)

    async def _learned(self, space: str, edited: PlayableEdition, versions: Versions) -> AnyEdition:
        """Builds on the last one, if only more games have been played since."""
        basis = edited.listing, versions._replace(newest_summary=0)

        async def learn(stale: Held[AnyEdition] | None) -> AnyEdition:
            start, since = edited, 0
            if stale and stale.version[0] == basis:
                start, since = cast(PlayableEdition, stale.value), stale.version[1]
            return await learning.taught(self._db, self._workers, space, start, since)

        key = "learned", space, edited.name
        return await self._cache.get(key, (basis, versions.newest_summary), learn)

    async def _original(self, space: str, listing: Listing, owners_edits: int) -> AnyEdition:
        """The deck as it reaches the space."""
        if listing.owner is None or listing.owner == space:
            key = "original", listing.owner, listing.name
            return await self._cache.get(key, listing, lambda _: self._load(space, listing))
        offered = await self._built(listing.owner, listing, Versions(edits=owners_edits))
        return replace(offered, size=0)  # it is paid for once, by its owner

    async def _load(self, space: str, listing: Listing) -> AnyEdition:
        return replace(await self._read(space, listing), picture=self._gallery.picture)

    async def _read(self, space: str, listing: Listing) -> AnyEdition:
        if listing.owner is None:
            return await self._workers.run(space, _shipped, listing.name)
        packed = await decks.content(self._db, listing.owner, listing.name)
        if packed is None:
            raise NoSuchDeck("deck-gone")
        return await self._workers.run(space, _stored, listing, packed)

    async def _with_edits(self, space: str, base: PlayableEdition) -> PlayableEdition:
        stored = await edits.stored(self._db, space, base.name)
        labels = await edits.labels(self._db, space, base.name)
        if uploaded := await uploads.names(self._db, space, base.name):
            base = replace(base, picture=uploaded_first(uploaded, base.picture))
        if not (stored or labels):
            return base
        return await self._workers.run(
            space, lambda: overlaid(base, list(map(edits.parse, stored)), labels)
        )


@cache
def _shipped(name: str) -> PlayableEdition:
    return indexed(Listing(None, name), data.load(name))


def _stored(listing: Listing, packed: bytes) -> AnyEdition:
    deck = packing.unpack(packed)
    return indexed(listing, deck, deck_bytes(deck))
