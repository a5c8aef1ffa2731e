"""Whole decks: creating, importing, exporting, checking, sharing and deleting them."""

from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from functools import partial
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
from bot.services.apart import run_apart
from bot.services.concurrency import Locks, long_job
from bot.services.edition import Edition
from bot.services.editor import Editor
from bot.services.games import Games
from bot.services.library import Library, UnknownDeck
from bot.services.sheets import Loss
from bot.storage import decks, drafts, edits, erasure
from bot.storage.database import Statement
from bot.storage.decks import AnyDeck, Listing, cells
from engine import Checkup, check

ANY_VERSION = -1
XLSX_CELLS = 500_000  # a larger workbook takes ten times as long to write as a CSV file


class Imported(NamedTuple):
    name: str
    deck: AnyDeck
    replaced: Listing | None
    loss: Loss
    notes: Sequence[Phrase]


class NeedsConsent(Refusal):
    """Something would be lost. Pass `version` back as `agreed` once the member has said yes.

    It is good only while the deck stays as it is, so nobody agrees to more than they were told.
    """

    def __init__(self, version: int, key: str, /, **values: str | int) -> None:
        super().__init__(key, **values)
        self.version = version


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
        names: dict[str, str] = {}
        for item in map(text.item_name, items):
            names.setdefault(fold(item), item)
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
        agreed: int | None = None,
    ) -> Imported:
        """Make the deck what the file says. What it has learned is kept."""
        async with self._job(actor):
            name, _ = await self._destination(actor, name)
            read = partial(read_sheet, content, filename, scale)
            reading = await run_apart(len(content), read, progress)
            async with self._editor.locks[actor.space]:
                name, listing = await self._destination(actor, name)
                is_update = listing is not None and listing.owner == actor.space
                old = await self._editor.read(actor.space, name) if is_update else None
                deck = await long_job(
                    sheets.from_sheet, reading.sheet, old.edition if old else None
                )
                loss = await long_job(sheets.loss, old, deck) if old else Loss()
                if any(loss):
                    await self._require_consent(
                        actor, name, agreed, "deck-would-lose", **loss._asdict()
                    )
                await self._store(actor, name, deck, "deck-import", drafts.drop_files(actor.space))
        return Imported(name, deck, listing, loss, reading.notes)

    async def import_ratings(
        self,
        actor: Actor,
        name: str,
        paths: tuple[Path, Path],
        min_rating: float,
        progress: Progress,
    ) -> Imported:
        name, listing = await self._destination(actor, name)
        if listing and listing.playable:
            raise Refusal("deck-exists", deck=name)
        ratings = await long_job(read_ratings, *paths, min_rating, progress)
        deck = await long_job(sheets.from_ratings, ratings)
        await self._store(actor, name, deck, "deck-import")
        return Imported(name, deck, listing, Loss(), ratings.notes)

    async def export(self, actor: Actor, name: str, file_format: str | None) -> tuple[str, bytes]:
        """A file's name and content. Learning stays out, or a re-import would count it twice."""
        edition = await self._library.content(actor.space, name)
        deck = edition.table
        if file_format is None:
            file_format = "xlsx" if cells(deck) <= XLSX_CELLS else "csv"
        async with self._job(actor):
            sheet = await long_job(sheets.to_sheet, deck)
            content = await run_apart(cells(deck), partial(write_sheet, sheet, file_format))
        return f"{edition.name}.{file_format}", content

    async def check(self, actor: Actor, name: str) -> tuple[Edition, Checkup]:
        edition = await self._library.learned(actor.space, name)
        if len(edition.table.items) < 2:
            raise Refusal("deck-not-ready", deck=edition.name)
        async with self._job(actor):
            return edition, await run_apart(cells(edition.table), partial(check, edition.table))

    async def share(self, actor: Actor, name: str, shared: bool) -> str:
        """Offer one of the operator's decks to every server, or take it back."""
        name = await self._own(actor, name)
        if shared and name in data.names():
            raise Refusal("deck-share-shipped-name", deck=name)
        statements = [decks.share(actor.space, name, shared)]
        await self._editor.commit(actor, name, "deck-share", statements)
        return name

    async def delete(self, actor: Actor, name: str, agreed: int | None) -> None:
        async with self._editor.locks[actor.space]:
            name = await self._own(actor, name)
            await self._require_consent(actor, name, agreed, "deck-confirm-delete")
            await self._editor.commit(actor, name, "deck-delete", erasure.deck(actor.space, name))
        self._games.forget(lambda game: (game.space, game.setup.deck) == (actor.space, name))

    async def _own(self, actor: Actor, name: str) -> str:
        listing = await self._library.listing(actor.space, name)
        if listing.owner != actor.space:
            raise Refusal("deck-not-yours", deck=listing.name)
        return listing.name

    async def _destination(self, actor: Actor, typed: str) -> tuple[str, Listing | None]:
        """Only the operator may cover a deck from elsewhere: a server would lose its edits."""
        name = _deck_name(typed)
        listing = await self._existing(actor, name)
        if listing and listing.owner != actor.space and actor != OPERATOR:
            raise Refusal("deck-import-elsewhere", deck=listing.name)
        return (listing.name if listing else name), listing

    async def _require_consent(
        self, actor: Actor, name: str, agreed: int | None, key: str, /, **values: int
    ) -> None:
        version = await self._editor.version(actor.space, name)
        if agreed not in (version, ANY_VERSION):
            raise NeedsConsent(version, key, deck=name, **values)

    async def _store(
        self, actor: Actor, name: str, deck: AnyDeck, action: str, *also: Statement
    ) -> None:
        listings = await self._library.listings(actor.space)
        others = [other for other in listings if other.owner == actor.space and other.name != name]
        if actor != OPERATOR:
            if len(others) >= limits.DECKS_PER_SERVER:
                raise Refusal("deck-too-many", limit=limits.DECKS_PER_SERVER)
            if cells(deck) + sum(other.cells for other in others) > limits.CELLS_PER_SERVER:
                raise Refusal("deck-too-many-cells", limit=limits.CELLS_PER_SERVER)
        packed = await long_job(decks.put, actor.space, name, deck)
        await self._editor.commit(
            actor, name, action, [packed, *edits.clear(actor.space, name), *also]
        )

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
    """It goes into buttons' ids, which count an emoji as two, and into file names."""
    name = text.clean(typed).lower()
    fits = len(name.encode("utf-16-le")) <= 2 * limits.DECK_NAME_LENGTH
    if not fits or not any(map(str.isalnum, name)) or set(name) & set(':/\\<>"'):
        raise Refusal("deck-bad-name", limit=limits.DECK_NAME_LENGTH)
    return name
