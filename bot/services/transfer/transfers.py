"""Importing and exporting decks."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

from bot.errors import Phrase, Refusal
from bot.files import Scale, read_ratings, read_sheet, write_sheet
from bot.model.actor import OPERATOR, Actor
from bot.model.decks import AnyDeck, Listing, cell_count
from bot.runtime.workers import Progress, Workers
from bot.services.decks.catalogue import Catalogue
from bot.services.decks.editor import Editor
from bot.services.decks.ownership import ANY_VERSION, Decks, NeedsConsent, deck_name
from bot.services.transfer import sheets
from bot.services.transfer.sheets import Loss
from bot.storage.tables import drafts

XLSX_CELLS = 500_000  # a larger workbook takes ten times as long to write as a CSV file


class Imported(NamedTuple):
    name: str
    deck: AnyDeck
    replaced: Listing | None
    loss: Loss
    notes: Sequence[Phrase]


class Transfers:
    def __init__(
        self, workers: Workers, catalogue: Catalogue, editor: Editor, decks: Decks
    ) -> None:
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
        progress: Progress,
        scale: Scale | None = None,
        agreed: int | None = None,
    ) -> Imported:
        """Make the deck what the file says. What it has learned is kept."""
        space, run = actor.space, self._workers.run
        async with self._decks.long_job(actor):
            name, _ = await self._destination(actor, name)
            read = partial(read_sheet, content, filename, scale)
            reading = await self._workers.run_large(space, len(content), read, progress)
            async with self._editor.locks[space]:
                version = await self._editor.version(space, name)
                name, listing = await self._destination(actor, name)
                is_update = listing is not None and listing.owner == space
                old = await self._editor.read(space, name) if is_update else None
                deck = await run(
                    space, sheets.from_sheet, reading.sheet, old.edition if old else None
                )
                loss = await run(space, sheets.loss, old, deck) if old else Loss()
                if any(loss) and agreed not in (version, ANY_VERSION):
                    raise NeedsConsent(version, "deck-would-lose", deck=name, **loss._asdict())
                dropped = drafts.drop_files(space)
                await self._decks.store(actor, name, deck, "deck-import", version, dropped)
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
        version = await self._editor.version(actor.space, name)
        ratings = await self._workers.run(actor.space, read_ratings, *paths, min_rating, progress)
        deck = await self._workers.run(actor.space, sheets.from_ratings, ratings)
        await self._decks.store(actor, name, deck, "deck-import", version)
        return Imported(name, deck, listing, Loss(), ratings.notes)

    async def export(self, actor: Actor, name: str, file_format: str | None) -> tuple[str, bytes]:
        """A file's name and content. Learning stays out, or a re-import would count it twice."""
        edition = await self._catalogue.edited(actor.space, name)
        size = cell_count(edition.deck)
        if file_format is None:
            file_format = "xlsx" if size <= XLSX_CELLS else "csv"
        async with self._decks.long_job(actor):
            sheet = await self._workers.run(actor.space, sheets.to_sheet, edition.deck)
            write = partial(write_sheet, sheet, file_format)
            content = await self._workers.run_large(actor.space, size, write)
        return f"{edition.name}.{file_format}", content

    async def _destination(self, actor: Actor, typed: str) -> tuple[str, Listing | None]:
        """Only the operator may cover a deck from elsewhere: a server would lose its edits."""
        name = deck_name(typed)
        listing = await self._decks.existing(actor, name)
        if listing and listing.owner != actor.space and actor != OPERATOR:
            raise Refusal("deck-import-elsewhere", deck=listing.name)
        return (listing.name if listing else name), listing
