"""Which decks a space has, and each of them as that space sees it.

Every read asks the database for the deck's versions, so a change by any process shows at once and
nobody has to announce one.
"""

from dataclasses import replace
from functools import cache
from operator import attrgetter
from typing import cast

import data
from bot import limits
from bot.errors import Refusal
from bot.model.actor import Clock
from bot.model.decks import Listing
from bot.names import fold
from bot.runtime.cache import VersionedCache
from bot.runtime.workers import Workers
from bot.services.decks import learning
from bot.services.decks.edition import AnyEdition, PlayableEdition, about, indexed
from bot.services.decks.overlay import overlaid
from bot.services.decks.sizes import deck_bytes
from bot.services.pictures.gallery import Gallery
from bot.services.pictures.uploads import uploaded_first
from bot.storage.database import Database
from bot.storage.decks import decks, edits, packing, uploads
from bot.storage.spaces import changes
from bot.text import excerpt
from bot.wording import LANGUAGES


class NoSuchDeck(Refusal):
    pass


class Catalogue:
    def __init__(self, db: Database, clock: Clock, workers: Workers, gallery: Gallery) -> None:
        self._db = db
        self._gallery = gallery
        self._workers = workers
        self._cache: VersionedCache[AnyEdition] = VersionedCache(
            limits.DECK_CACHE_BYTES, attrgetter("size"), limits.DECK_CACHE_SECONDS, clock
        )

    async def listings(self, space: str) -> list[Listing]:
        """Its own decks, the shipped ones, then the operator's.

        A stored deck keeps its name even if a later release ships one that is called the same.
        """
        stored = await decks.visible(self._db, space)
        own = {listing.name: listing for listing in stored if listing.owner == space}
        shipped = {name: Listing(None, name) for name in data.names()}
        offered = {listing.name: listing for listing in stored if listing.owner != space}
        return list((own | shipped | offered | own).values())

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
        raise NoSuchDeck("deck-unknown", deck=excerpt(typed), decks=names)

    async def playable(self, space: str, typed: str) -> Listing:
        """Like `listing`, but refuses a deck of ratings."""
        listing = await self.listing(space, typed)
        if not listing.playable:
            raise Refusal("deck-similar-only", deck=listing.name)
        return listing

    async def edited(self, space: str, name: str) -> PlayableEdition:
        """A deck of questions with the space's edits, before learning."""
        return cast(PlayableEdition, await self.open(space, await self.playable(space, name)))

    async def learned(self, space: str, name: str) -> PlayableEdition:
        """A deck of questions with the space's edits and all that its games have taught."""
        listing = await self.playable(space, name)
        return cast(PlayableEdition, await self.open(space, listing, with_learning=True))

    async def open(self, space: str, listing: Listing, with_learning: bool = False) -> AnyEdition:
        """A deck of either kind. One of ratings has neither edits nor learning."""
        edition, version = await self._original(space, listing)
        if not listing.playable:
            return edition
        last_change, last_lesson = await changes.versions(self._db, space, listing.name)
        base, version = cast(PlayableEdition, edition), (version, last_change)
        if last_change:
            edition = await self._cache.get(
                ("edited", space, listing.name), version, lambda: self._with_edits(space, base)
            )
        if not (with_learning and last_lesson):
            return edition
        return await self._cache.get(
            ("learned", space, listing.name),
            (version, last_lesson),
            lambda: learning.taught(self._db, self._workers, space, cast(PlayableEdition, edition)),
        )

    async def _original(self, space: str, listing: Listing) -> tuple[AnyEdition, object]:
        """The deck as it reaches the space, and a value that changes whenever that does."""
        if listing.owner in (None, space):
            key = "original", listing.owner, listing.name
            return await self._cache.get(key, listing, lambda: self._load(space, listing)), listing
        assert listing.owner
        last_change, _ = await changes.versions(self._db, listing.owner, listing.name)
        offered = await self.open(listing.owner, listing)
        return replace(offered, size=0), (listing, last_change)  # it is paid for once, by its owner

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


def _spellings(listing: Listing) -> set[str]:
    shipped = about(listing)
    titles = [shipped.title(language) for language in LANGUAGES] if shipped else []
    return {fold(name) for name in (listing.name, *titles)}
