"""Changing a deck: one change at a time, all or nothing, and recorded with who and when."""

import secrets
from collections.abc import AsyncIterator, Iterable, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass, field, replace
from math import isnan

import numpy as np
from numpy.typing import NDArray

from bot import limits
from bot.errors import Refusal
from bot.model.actor import Actor, Clock
from bot.model.decks import Edit, Kind, Label
from bot.model.spaces import Change
from bot.names import fold
from bot.runtime.locks import Locks
from bot.runtime.workers import Workers
from bot.services.decks.catalogue import Catalogue
from bot.services.decks.edition import PlayableEdition
from bot.storage.database import Conflict, Database, Statement
from bot.storage.decks import edits, lessons, summaries, uploads
from bot.storage.spaces import changes
from data import Item, Question


@dataclass
class Revision:
    """A deck as it stands at one version, and the statements that will change it."""

    space: str
    version: int
    edition: PlayableEdition
    edits: list[Edit]
    labels: list[Label]
    statements: list[Statement] = field(default_factory=list)
    subject: str = ""  # what the record of changes will name

    def edit_of(self, kind: Kind, record_id: str) -> Edit:
        """The space's edit of an item or question in play, or one to start editing it from."""
        deck = self.edition.deck
        if kind is Kind.ITEM:
            item = deck.items[self.edition.row(record_id)]
            edit = Edit(kind, item.id, item.name, item.aliases, item.image)
        else:
            edit = Edit(kind, record_id, deck.questions[self.edition.column(record_id)].text)
        self.subject = edit.text
        return next((e for e in self.edits if (e.kind, e.id) == (kind, record_id)), edit)

    def addition(self, kind: Kind, text: str) -> Edit:
        deck = self.edition.deck
        items = len(deck.items) + (kind is Kind.ITEM)
        questions = len(deck.questions) + (kind is Kind.QUESTION)
        if items > limits.DECK_ITEMS:
            raise Refusal("deck-full-of-items", limit=limits.DECK_ITEMS)
        if questions > limits.DECK_QUESTIONS:
            raise Refusal("deck-full-of-questions", limit=limits.DECK_QUESTIONS)
        if items * questions > limits.DECK_CELLS:
            raise Refusal("deck-full-of-cells", limit=limits.DECK_CELLS)
        if sum(len(edit.beliefs) for edit in self.edits) > limits.ADDED_CELLS_PER_DECK:
            raise Refusal("deck-full-of-edits")
        return self.worded(Edit(kind, secrets.token_hex(6), "", added=True), text)

    def worded(self, edit: Edit, text: str) -> Edit:
        """The edit under a new name or wording, which no other may have, hidden ones included."""
        deck, key = self.edition.deck, fold(text)
        for record in deck.items if edit.kind is Kind.ITEM else deck.questions:
            if record.id != edit.id and key in map(fold, _wordings(record)):
                raise Refusal(f"{edit.kind}-duplicate", text=record, deck=self.edition.name)
        for other in self.edits:
            is_rival = other.hidden and other.kind is edit.kind
            if is_rival and key in map(fold, (other.text, *other.aliases)):
                raise Refusal("entry-duplicate-hidden", text=other.text)
        return replace(edit, text=text)

    def put(self, edit: Edit) -> None:
        self.subject = edit.text
        self.statements.append(edits.put(self.space, self.edition.name, edit))

    def label(self, labels: Iterable[Label]) -> None:
        """A moderator's word replaces what games have taught so far; later games count again."""
        where, labels = (self.space, self.edition.name), list(labels)
        self.statements += edits.label(*where, labels)
        self.statements += [lessons.overrule(*where, each.item, each.question) for each in labels]


class Editor:
    def __init__(self, db: Database, clock: Clock, workers: Workers, catalogue: Catalogue) -> None:
        self._db = db
        self._clock = clock
        self._workers = workers
        self._catalogue = catalogue
        self.locks = Locks()  # by space

    async def read(self, space: str, deck: str) -> Revision:
        shelf = await self._catalogue.shelf(space)  # first, so that nothing read is older
        edition = await self._catalogue.open_playable(shelf, deck)
        name, version = edition.name, shelf.versions[edition.listing].edits
        stored = await edits.stored(self._db, space, name)
        parsed = await self._workers.run(space, lambda: list(map(edits.parse, stored)))
        return Revision(space, version, edition, parsed, await edits.labels(self._db, space, name))

    async def version(self, space: str, deck: str) -> int:
        """A number that rises with each change to the deck."""
        return await changes.version(self._db, space, deck)

    @asynccontextmanager
    async def revising(self, actor: Actor, deck: str, action: str) -> AsyncIterator[Revision]:
        """Commits the revision's statements when the block ends without an error."""
        async with self.locks[actor.space]:
            revision = await self.read(actor.space, deck)
            yield revision
            name, statements = revision.edition.name, revision.statements
            await self.commit(actor, name, action, statements, revision.subject, revision.version)

    async def commit(
        self,
        actor: Actor,
        deck: str,
        action: str,
        statements: Sequence[Statement],
        subject: str = "",
        over_version: int | None = None,
    ) -> None:
        """With `over_version`, refuses if another process has changed the deck since."""
        change = Change(actor.member, self._clock(), action, deck, subject)
        try:
            await self._db.write(*changes.add(actor.space, change, over_version), *statements)
        except Conflict:
            raise Refusal("deck-changed-meanwhile", deck=deck) from None

    async def remove(self, actor: Actor, deck: str, kind: Kind, record_id: str) -> Edit:
        """Deletes what the space added, and hides what came with the deck."""
        async with self.revising(actor, deck, f"{kind}-remove") as revision:
            edit = revision.edit_of(kind, record_id)
            if edit.added:
                revision.statements += edits.delete(actor.space, deck, edit)
                revision.statements.append(uploads.delete(actor.space, deck, edit.id))
            else:
                revision.put(replace(edit, hidden=True))
        return edit

    async def restore(self, actor: Actor, deck: str, kind: Kind, record_id: str) -> Edit:
        async with self.revising(actor, deck, f"{kind}-restore") as revision:
            edit = next((e for e in revision.edits if (e.kind, e.id) == (kind, record_id)), None)
            if edit is None:
                raise Refusal(f"{kind}-gone")
            revision.put(replace(edit, hidden=False))
            if kind is Kind.QUESTION:
                revision.statements.append(summaries.blank_mentioning(actor.space, deck, edit.id))
        return edit


def beliefs(records: Sequence[Item | Question], values: NDArray[np.floating]) -> dict[str, float]:
    """A predicted row or column in the form that an edit keeps."""
    pairs = zip(records, values.astype(float).round(2).tolist(), strict=True)
    return {record.id: value for record, value in pairs if not isnan(value)}


def _wordings(record: Item | Question) -> tuple[str, ...]:
    return (str(record), *record.translations.values())
