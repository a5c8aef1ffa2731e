"""A space's own decks as wholes: from creating one to deleting it."""

from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from functools import partial

import data
from bot import limits, text
from bot.errors import Refusal
from bot.model.actor import OPERATOR, Actor
from bot.model.decks import AnyDeck, Listing, cell_count
from bot.names import fold
from bot.runtime.locks import Locks
from bot.runtime.workers import Workers
from bot.services.decks.catalogue import Catalogue
from bot.services.decks.edition import PlayableEdition
from bot.services.decks.shelf import NoSuchDeck
from bot.services.editing.editor import Editor
from bot.services.spaces.settings import Spaces
from bot.services.transfer import sheets
from bot.storage.database import Statement
from bot.storage.decks import decks, edits, summaries, uploads
from bot.storage.maintenance import erasure, renaming
from engine import Checkup, check

ANY_VERSION = -1


class NeedsConsent(Refusal):
    """Something would be lost. Pass `version` back as `agreed` once the member has said yes.

    It is good only while the deck stays as it is, so nobody agrees to more than they were told.
    """

    def __init__(self, version: int, key: str, /, **values: str | int) -> None:
        super().__init__(key, **values)
        self.version = version


class Decks:
    def __init__(
        self, workers: Workers, catalogue: Catalogue, editor: Editor, spaces: Spaces
    ) -> None:
        self._workers = workers
        self._catalogue = catalogue
        self._editor = editor
        self._spaces = spaces
        self._long_jobs = Locks()

    async def unused_name(self, actor: Actor, typed: str) -> str:
        """The name as it would be stored. Refuses one that is malformed or taken."""
        name = deck_name(typed)
        if other := await self.existing(actor, name):
            raise Refusal("deck-exists", deck=other.name)
        return name

    async def existing(self, actor: Actor, name: str) -> Listing | None:
        try:
            return await self._catalogue.listing(actor.space, name)
        except NoSuchDeck:
            return None

    async def create(self, actor: Actor, name: str, items: Sequence[str]) -> str:
        """Start a deck from its items' names, and return the deck's name as stored."""
        names: dict[str, str] = {}
        for item in map(text.item_name, items):
            names.setdefault(fold(item), item)
        async with self._editor.locks[actor.space]:
            version = await self._editor.version(actor.space, deck_name(name))
            name = await self.unused_name(actor, name)
            deck = await self._workers.run(actor.space, sheets.from_names, list(names.values()))
            await self.store(actor, name, deck, "deck-create", version)
        return name

    async def store(
        self,
        actor: Actor,
        name: str,
        deck: AnyDeck,
        action: str,
        version: int,
        *also: Statement,
        origin: str = "",
    ) -> None:
        """Put the deck, without edits, in place of the one at this version, if there is one."""
        space, listings = actor.space, (await self._catalogue.shelf(actor.space)).listings
        others = [other for other in listings if other.owner == space and other.name != name]
        if actor != OPERATOR:
            if len(others) >= limits.DECKS_PER_SERVER:
                raise Refusal("deck-too-many", limit=limits.DECKS_PER_SERVER)
            if cell_count(deck) + sum(other.cells for other in others) > limits.CELLS_PER_SERVER:
                raise Refusal("deck-too-many-cells", limit=limits.CELLS_PER_SERVER)
        if any(listing.name == name for listing in listings):
            cleared = [*edits.clear(space, name), summaries.blank_all(space, name)]
            cleared.append(uploads.keep_only(space, name, [item.id for item in deck.items]))
        else:  # a deck of this name may once have been on offer
            cleared = _erasure(actor, name)
        packed = await self._workers.run(space, decks.put, space, name, deck, origin)
        await self._editor.commit(actor, name, action, [*cleared, packed, *also], "", version)

    async def check(self, actor: Actor, name: str) -> tuple[PlayableEdition, Checkup]:
        edition = await self._catalogue.learned(actor.space, name)
        if len(edition.deck.items) < 2:
            raise Refusal("deck-not-ready", deck=edition.name)
        async with self.long_job(actor):
            work = partial(check, edition.deck)
            return edition, await self._workers.run_large(
                actor.space, cell_count(edition.deck), work
            )

    async def share(self, actor: Actor, name: str, shared: bool) -> str:
        """Offer one of the operator's decks to every server, or take it back."""
        name = await self._own(actor, name)
        if shared and fold(name) in data.names():
            raise Refusal("deck-share-shipped-name", deck=name)
        statements = [decks.share(actor.space, name, shared)]
        await self._editor.commit(actor, name, "deck-share", statements)
        return name

    async def rename(self, actor: Actor, name: str, typed: str) -> str:
        """Returns the new name as stored. Games, edits, learning and settings follow it."""
        async with self._editor.locks[actor.space]:
            old, new = await self._own(actor, name), deck_name(typed)
            if (await self._catalogue.listing(actor.space, old)).shared:
                raise Refusal("deck-rename-shared", deck=old)
            if (other := await self.existing(actor, new)) and other.name != old:
                raise Refusal("deck-exists", deck=other.name)
            if new != old:
                moved = [*_erasure(actor, new), *renaming.deck(actor.space, old, new)]
                await self._editor.commit(actor, new, "deck-rename", moved, subject=old)
        self._spaces.forget(actor.space)
        return new

    async def delete(self, actor: Actor, name: str, agreed: int | None) -> None:
        async with self._editor.locks[actor.space]:
            name = await self._own(actor, name)
            version = await self._editor.version(actor.space, name)
            if agreed not in (version, ANY_VERSION):
                raise NeedsConsent(version, "deck-confirm-delete", deck=name)
            erased = _erasure(actor, name)
            await self._editor.commit(actor, name, "deck-delete", erased, "", version)

    @asynccontextmanager
    async def long_job(self, actor: Actor) -> AsyncIterator[None]:
        """One import, export or check a space at a time."""
        lock = self._long_jobs[actor.space]
        if lock.locked():
            raise Refusal("deck-job-running")
        async with lock:
            yield

    async def _own(self, actor: Actor, name: str) -> str:
        listing = await self._catalogue.listing(actor.space, name)
        if listing.owner != actor.space:
            raise Refusal("deck-not-yours", deck=listing.name)
        return listing.name


def deck_name(typed: str) -> str:
    """It goes into buttons' ids, which count an emoji as two, and into file names."""
    name = text.clean(typed)
    fits = len(name.encode("utf-16-le")) <= 2 * limits.DECK_NAME_LENGTH
    if not fits or not any(map(str.isalnum, name)) or set(name) & set(':/\\<>"'):
        raise Refusal("deck-bad-name", limit=limits.DECK_NAME_LENGTH)
    return name


def _erasure(actor: Actor, name: str) -> list[Statement]:
    """With an operator's deck go the games, edits and lessons of the servers that played it."""
    statements = erasure.deck(actor.space, name)
    if name in data.names():  # the shipped deck comes back, and what was found in it
        return statements
    borrowed = erasure.borrowed_deck(name) if actor == OPERATOR else []
    return [*statements, *erasure.played_items(actor.space, name), *borrowed]
