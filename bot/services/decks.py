"""Whole decks: creating, importing, exporting, checking, sharing and deleting them."""

import re
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager
from pathlib import Path
from typing import NamedTuple

import data
from bot import limits, text
from bot.actor import OPERATOR, Actor
from bot.errors import Phrase, Refusal
from bot.files import Scale, read_ratings, read_sheet, write_sheet
from bot.files.records import Progress
from bot.names import fold
from bot.services import sheets
from bot.services.concurrency import Locks, long_job
from bot.services.edition import Edition
from bot.services.editor import Editor
from bot.services.games import Games
from bot.services.library import Library, UnknownDeck
from bot.storage import decks, drafts, edits, erasure
from bot.storage.decks import AnyDeck, Listing
from engine import Checkup, Deck, check


class Imported(NamedTuple):
    name: str
    deck: AnyDeck
    replaced: Listing | None
    dropped: tuple[int, int]  # items, questions
    notes: Sequence[Phrase]


class WouldDrop(Refusal):
    """The file lacks items or questions that the deck has. Pass `may_drop` once that is meant."""


class Decks:
    def __init__(self, editor: Editor, library: Library, games: Games) -> None:
        self._editor = editor
        self._library = library
        self._games = games
        self._jobs = Locks()

    async def unused_name(self, actor: Actor, typed: str) -> str:
        """The name as it would be stored. Refuses one that is malformed or taken."""
        name = _deck_name(typed)
        if await self._existing(actor, name):
            raise Refusal("deck-exists", deck=name)
        return name

    async def create(self, actor: Actor, name: str, items: Sequence[str]) -> str:
        """Start a deck from its items' names, and return the deck's name as stored."""
        names = {fold(item): item for item in map(text.item_name, items)}
        async with self._editor.locks[actor.space]:
            name = await self.unused_name(actor, name)
            await self._store(actor, name, sheets.from_names(list(names.values())), "deck-create")
        return name

    async def import_sheet(
        self,
        actor: Actor,
        name: str,
        content: bytes,
        filename: str,
        progress: Progress,
        scale: Scale | None = None,
        may_drop: bool = False,
    ) -> Imported:
        """Make the deck what the file says. What it has learned is kept."""
        name = _deck_name(name)
        async with self._job(actor):
            reading = await long_job(read_sheet, content, filename, scale, progress)
            return await self._import(
                actor,
                name,
                lambda old: sheets.from_sheet(reading.sheet, old),
                reading.notes,
                may_drop,
            )

    async def import_ratings(
        self,
        actor: Actor,
        name: str,
        paths: tuple[Path, Path],
        min_rating: float,
        progress: Progress,
    ) -> Imported:
        name = _deck_name(name)
        if (old := await self._existing(actor, name)) and old.playable:
            raise Refusal("deck-exists", deck=old.name)
        ratings = await long_job(read_ratings, *paths, min_rating, progress)
        return await self._import(
            actor, name, lambda _: sheets.from_ratings(ratings), ratings.notes, may_drop=True
        )

    async def export(self, actor: Actor, name: str, file_format: str) -> bytes:
        """The deck with the space's edits. Learning stays out, or a re-import would double it."""
        deck = (await self._library.content(actor.space, name)).table
        async with self._job(actor):
            return await long_job(lambda: write_sheet(sheets.to_sheet(deck), file_format))

    async def check(self, actor: Actor, name: str) -> tuple[Edition, Checkup]:
        edition = await self._library.learned(actor.space, name)
        async with self._job(actor):
            return edition, await long_job(check, edition.table)

    async def owned(self, actor: Actor, name: str) -> Listing:
        listing = await self._library.listing(actor.space, name)
        if listing.owner != actor.space:
            raise Refusal("deck-not-yours", deck=listing.name)
        return listing

    async def share(self, actor: Actor, name: str, shared: bool) -> str:
        """Offer one of the operator's decks to every server, or take it back."""
        name = (await self.owned(actor, name)).name
        if shared and name in data.names():
            raise Refusal("deck-share-shipped-name", deck=name)
        statements = [decks.share(actor.space, name, shared)]
        await self._editor.commit(actor, name, "deck-share", statements)
        return name

    async def delete(self, actor: Actor, name: str) -> None:
        async with self._editor.locks[actor.space]:
            name = (await self.owned(actor, name)).name
            await self._editor.commit(actor, name, "deck-delete", erasure.deck(actor.space, name))
        self._games.forget(lambda game: (game.space, game.setup.deck) == (actor.space, name))

    async def _import(
        self,
        actor: Actor,
        name: str,
        build: Callable[[AnyDeck | None], AnyDeck],
        notes: Sequence[Phrase],
        may_drop: bool,
    ) -> Imported:
        async with self._editor.locks[actor.space]:
            listing = await self._existing(actor, name)
            name = listing.name if listing else name
            old = (await self._library.content(actor.space, name)).deck if listing else None
            deck = await long_job(build, old)
            items, questions = await long_job(sheets.dropped, old, deck) if old else (0, 0)
            if (items or questions) and not may_drop:
                raise WouldDrop("deck-would-drop", deck=name, items=items, questions=questions)
            await self._store(actor, name, deck, "deck-import")
        return Imported(name, deck, listing, (items, questions), notes)

    async def _store(self, actor: Actor, name: str, deck: AnyDeck, action: str) -> None:
        listings = await self._library.listings(actor.space)
        others = [other for other in listings if other.owner == actor.space and other.name != name]
        cells = len(deck.items) * len(deck.questions) if isinstance(deck, Deck) else 0
        if actor != OPERATOR:
            if len(others) >= limits.DECKS_PER_SERVER:
                raise Refusal("deck-too-many", limit=limits.DECKS_PER_SERVER)
            if cells + sum(other.cells for other in others) > limits.CELLS_PER_SERVER:
                raise Refusal("deck-too-many-cells", limit=limits.CELLS_PER_SERVER)
        statements = [
            await long_job(decks.put, actor.space, name, deck),
            *edits.clear(actor.space, name),
            drafts.drop_files(actor.space),
        ]
        await self._editor.commit(actor, name, action, statements)

    async def _existing(self, actor: Actor, name: str) -> Listing | None:
        try:
            return await self._library.listing(actor.space, name)
        except UnknownDeck:
            return None

    @asynccontextmanager
    async def _job(self, actor: Actor) -> AsyncIterator[None]:
        """One long job a space at a time, so that no server can take all the workers."""
        lock = self._jobs[actor.space]
        if lock.locked():
            raise Refusal("deck-job-running")
        async with lock:
            yield


def _deck_name(typed: str) -> str:
    name = text.clean(typed).lower()
    if len(name) > limits.DECK_NAME_LENGTH or not re.fullmatch(r"\w[\w '&.-]*", name):
        raise Refusal("deck-bad-name", limit=limits.DECK_NAME_LENGTH)
    return name
