"""Importing and exporting decks."""

import json
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

import numpy as np

from bot.errors import Phrase, Refusal
from bot.files import Choices, ColumnReading, Progress, is_packed, read_ratings
from bot.files.progress import unreported
from bot.model.actor import OPERATOR, Actor
from bot.model.decks import Listing, QuestionDeck, cell_count
from bot.runtime.workers import SMALL_JOB, Workers
from bot.services.decks.catalogue import Catalogue
from bot.services.editing.editor import Editor
from bot.services.editing.ownership import Decks, deck_name
from bot.services.transfer import sheets
from bot.services.transfer.building import Built, ImportJob, build, exported
from bot.services.transfer.choices import Changes, Origin
from bot.services.transfer.losses import Loss, ratings_losses
from bot.services.transfer.sheets import Previous
from bot.storage.database import Database, Statement
from bot.storage.decks import decks, lessons, packing
from bot.storage.spaces import drafts
from data import Item
from engine import Checkup, SparseDeck

XLSX_CELLS = 500_000  # a larger workbook takes ten times as long to write as a CSV file
_CELLS_PER_BYTE = 4  # about the most that a roster's categories make


class ImportedSheet(NamedTuple):
    name: str
    deck: QuestionDeck
    replaced: Listing | None
    losses: Sequence[Loss]
    notes: Sequence[Phrase]
    columns: Sequence[ColumnReading]
    is_swapped: bool
    choices: Choices
    checkup: Checkup | None


class ImportedRatings(NamedTuple):
    """To be stored over the deck at `version`, once the operator has agreed to any losses."""

    name: str
    deck: SparseDeck[Item]
    replaced: Listing | None
    losses: Sequence[Loss]
    notes: Sequence[Phrase]
    version: int


class Transfers:
    def __init__(
        self, db: Database, workers: Workers, catalogue: Catalogue, editor: Editor, decks: Decks
    ) -> None:
        self._db = db
        self._workers = workers
        self._catalogue = catalogue
        self._editor = editor
        self._decks = decks

    async def import_sheet(
        self,
        actor: Actor,
        name: str,
        content: bytes,
        filename: str,
        progress: Progress = unreported,
        changes: Changes | None = None,
        agreed: int | None = None,
    ) -> ImportedSheet:
        """Make the deck what the file says. What it has learned is kept, except of changed cells.

        Raises `WouldLose` unless `agreed`. Refuses if the deck changes while the file is read.
        """
        space = actor.space
        async with self._decks.long_job(actor):
            name, listing, version = await self._destination(actor, name)
            previous, origin = await self._previous(space, listing)
            changes = changes or Changes()
            job = ImportJob(name, content, filename, changes, previous, origin, version, agreed)
            cells = _CELLS_PER_BYTE * len(content) + (cell_count(previous.deck) if previous else 0)
            # A small archive can unpack to gigabytes, which only a process is safe from.
            size = SMALL_JOB if is_packed(content) else _size(actor, cells)
            built = await self._workers.run_large(space, size, partial(build, job), progress)
            async with self._editor.locks[space]:
                also = [drafts.drop_files(space), *await self._overruled(space, name, built)]
                await self._decks.store(
                    actor, name, built.deck, "deck-import", version, *also, origin=str(built.origin)
                )
        return ImportedSheet(
            *(name, built.deck, listing, built.losses, built.notes),
            *(built.columns, built.is_swapped, built.origin.choices, built.checkup),
        )

    async def read_ratings(
        self,
        actor: Actor,
        name: str,
        paths: tuple[Path, Path],
        min_rating: float,
        progress: Progress = unreported,
    ) -> ImportedRatings:
        space, run = actor.space, self._workers.run
        name, listing, version = await self._destination(actor, name)
        if listing and listing.playable:
            raise Refusal("deck-exists", deck=name)
        ratings = await run(space, read_ratings, *paths, min_rating, progress)
        deck = await run(space, sheets.from_ratings, ratings)
        old = (await self._catalogue.edition(space, name)).deck if listing else None
        losses = await run(space, ratings_losses, old, deck) if isinstance(old, SparseDeck) else []
        return ImportedRatings(name, deck, listing, losses, ratings.notes, version)

    async def store_ratings(self, actor: Actor, read: ImportedRatings) -> None:
        await self._decks.store(actor, read.name, read.deck, "deck-import", read.version)

    async def export(
        self,
        actor: Actor,
        name: str,
        file_format: str | None,
        progress: Progress = unreported,
        may_zip: bool = False,
    ) -> tuple[str, bytes]:
        """A file's name and content. Learning stays out, or a re-import would count it twice."""
        edition = await self._catalogue.edited(actor.space, name)
        size = cell_count(edition.deck)
        if file_format is None:
            file_format = "xlsx" if size <= XLSX_CELLS else "csv"
        async with self._decks.long_job(actor):
            write = partial(exported, edition.deck, edition.name, file_format, may_zip)
            return await self._workers.run_large(actor.space, _size(actor, size), write, progress)

    async def _destination(self, actor: Actor, typed: str) -> tuple[str, Listing | None, int]:
        """The deck's name, listing and version, of which nothing read afterwards is older.

        Only the operator may cover a deck from elsewhere: a server would lose its edits.
        """
        name = deck_name(typed)
        if listing := await self._decks.existing(actor, name):
            name = listing.name
        version = await self._editor.version(actor.space, name)
        listing = await self._decks.existing(actor, name)
        if listing and listing.owner != actor.space and actor != OPERATOR:
            raise Refusal("deck-import-elsewhere", deck=listing.name)
        return name, listing, version

    async def _previous(
        self, space: str, listing: Listing | None
    ) -> tuple[Previous | None, Origin]:
        if listing is None or listing.owner != space:
            return None, Origin()
        revision = await self._editor.read(space, listing.name)
        packed = await decks.content(self._db, space, listing.name)
        origin = Origin.parse(packing.origin(packed) if packed else "")
        return Previous(revision.edition.deck, revision.edits, revision.labels), origin

    async def _overruled(self, space: str, name: str, built: Built) -> list[Statement]:
        """A changed cell strikes what games have taught about it, as a moderator's label does."""
        deck, is_changed = built.deck, built.is_changed
        if is_changed is None:
            return []
        rows = {deck.items[row].id: row for row in np.flatnonzero(is_changed.any(axis=1)).tolist()}
        taught = await lessons.about(self._db, space, name, list(rows))

        def statements() -> list[Statement]:
            columns = {question.id: column for column, question in enumerate(deck.questions)}
            cells = {(item, asked) for item, _, answers in taught for asked in json.loads(answers)}
            return [
                lessons.overrule(space, name, item, asked)
                for item, asked in cells
                if asked in columns and is_changed[rows[item], columns[asked]]
            ]

        return await self._workers.run(space, statements)


def _size(actor: Actor, cells: int) -> int:
    """A terminal has no games to stall, so there no job is worth starting a process for."""
    return 0 if actor.member == OPERATOR.member else cells
