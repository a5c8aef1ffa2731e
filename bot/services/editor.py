"""Changing a deck: one change at a time, all or nothing, and recorded with who and when."""

import asyncio
import secrets
from collections.abc import AsyncIterator, Iterable, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass, field, replace

import numpy as np
from numpy.typing import NDArray

from bot import limits
from bot.actor import Actor, Clock
from bot.errors import Refusal
from bot.names import fold
from bot.services.concurrency import Locks
from bot.services.edition import Edition
from bot.services.library import Library
from bot.services.throttle import FairThreads
from bot.storage import changes, edits, lessons
from bot.storage.changes import Change
from bot.storage.database import Database, Statement
from bot.storage.edits import Entry, Kind, Label
from data import Item, Question


@dataclass
class Revision:
    """A deck as it stands, and the statements that will change it."""

    space: str
    edition: Edition
    entries: list[Entry]
    labels: list[Label]
    statements: list[Statement] = field(default_factory=list)
    subject: str = ""  # what the record of changes will name

    def entry(self, kind: Kind, entry_id: str) -> Entry:
        """The space's entry for an item or question in play, or one to start editing it from."""
        deck = self.edition.table
        if kind is Kind.ITEM:
            item = deck.items[self.edition.row(entry_id)]
            entry = Entry(kind, item.id, item.name, item.aliases, item.image)
        else:
            entry = Entry(kind, entry_id, deck.questions[self.edition.column(entry_id)].text)
        self.subject = entry.text
        return next((e for e in self.entries if (e.kind, e.id) == (kind, entry_id)), entry)

    def new_entry(self, kind: Kind, text: str) -> Entry:
        deck = self.edition.table
        items = len(deck.items) + (kind is Kind.ITEM)
        questions = len(deck.questions) + (kind is Kind.QUESTION)
        if items > limits.DECK_ITEMS:
            raise Refusal("deck-full-of-items", limit=limits.DECK_ITEMS)
        if questions > limits.DECK_QUESTIONS:
            raise Refusal("deck-full-of-questions", limit=limits.DECK_QUESTIONS)
        if items * questions > limits.DECK_CELLS:
            raise Refusal("deck-full-of-cells", limit=limits.DECK_CELLS)
        if sum(len(entry.beliefs) for entry in self.entries) > limits.ADDED_CELLS_PER_DECK:
            raise Refusal("deck-full-of-edits")
        return self.worded(Entry(kind, secrets.token_hex(6), "", added=True), text)

    def worded(self, entry: Entry, text: str) -> Entry:
        """The entry under a new name or wording, which no other may have, hidden ones included."""
        deck, key = self.edition.table, fold(text)
        for record in deck.items if entry.kind is Kind.ITEM else deck.questions:
            if record.id != entry.id and key in map(fold, _wordings(record)):
                raise Refusal(f"{entry.kind}-duplicate", text=record, deck=self.edition.name)
        for other in self.entries:
            if (
                other.hidden
                and other.kind is entry.kind
                and key in map(fold, (other.text, *other.aliases))
            ):
                raise Refusal("entry-duplicate-hidden", text=other.text)
        return replace(entry, text=text)

    def put(self, entry: Entry) -> None:
        self.subject = entry.text
        self.statements.append(edits.put(self.space, self.edition.name, entry))

    def label(self, labels: Iterable[Label]) -> None:
        """A moderator's word replaces what games have taught so far; later games count again."""
        where, labels = (self.space, self.edition.name), list(labels)
        self.statements += edits.label(*where, labels)
        self.statements += [lessons.overrule(*where, each.item, each.question) for each in labels]


class Editor:
    def __init__(self, db: Database, clock: Clock, library: Library) -> None:
        self._db = db
        self._clock = clock
        self._library = library
        self.locks = Locks()
        self.threads = FairThreads()

    async def read(self, space: str, deck: str) -> Revision:
        edition = await self._library.content(space, deck)
        stored = await edits.entries(self._db, space, edition.name)
        entries = await asyncio.to_thread(lambda: [edits.parse(entry) for entry in stored])
        return Revision(space, edition, entries, await edits.labels(self._db, space, edition.name))

    async def version(self, space: str, deck: str) -> int:
        """A number that rises with each change to the deck."""
        return await changes.newest_id_for(self._db, space, deck)

    @asynccontextmanager
    async def revising(self, actor: Actor, deck: str, action: str) -> AsyncIterator[Revision]:
        """Commits the revision's statements when the block ends without an error."""
        async with self.locks[actor.space]:
            revision = await self.read(actor.space, deck)
            yield revision
            await self.commit(actor, deck, action, revision.statements, revision.subject)

    async def commit(
        self, actor: Actor, deck: str, action: str, statements: list[Statement], subject: str = ""
    ) -> None:
        change = Change(actor.member, self._clock(), action, deck, subject)
        await self._db.write(*statements, *changes.add(actor.space, change))
        self._library.forget(actor.space, deck)

    async def remove(self, actor: Actor, deck: str, kind: Kind, entry_id: str) -> Entry:
        """Deletes what the space added, and hides what came with the deck."""
        async with self.revising(actor, deck, f"{kind}-remove") as revision:
            entry = revision.entry(kind, entry_id)
            if entry.added:
                revision.statements += edits.delete(actor.space, deck, entry)
            else:
                revision.put(replace(entry, hidden=True))
        return entry

    async def restore(self, actor: Actor, deck: str, kind: Kind, entry_id: str) -> Entry:
        async with self.revising(actor, deck, f"{kind}-restore") as revision:
            for entry in revision.entries:
                if (entry.kind, entry.id) == (kind, entry_id):
                    revision.put(replace(entry, hidden=False))
                    return entry
            raise Refusal(f"{kind}-gone")


def beliefs(records: Sequence[Item | Question], values: NDArray[np.floating]) -> dict[str, float]:
    """A predicted row or column in the form that an entry keeps."""
    pairs = zip(records, values.tolist(), strict=True)
    return {record.id: round(value, 2) for record, value in pairs if not np.isnan(value)}


def _wordings(record: Item | Question) -> tuple[str, ...]:
    return (str(record), *record.translations.values())
