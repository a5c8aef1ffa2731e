"""Adding, describing and correcting a space's items."""

import asyncio
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

import numpy as np

from bot import text
from bot.actor import Actor
from bot.services.editor import Editor, Revision, beliefs
from bot.storage.database import Statement
from bot.storage.decks import Table
from bot.storage.edits import Entry, Kind, Label
from data import Item, Question
from engine import Deck, describe


@dataclass(frozen=True)
class Details:
    """What to set on an item, as typed. None leaves that part as it is."""

    name: str | None = None
    aliases: Sequence[str] | None = None
    image: str | None = None
    more_aliases: Sequence[str] = ()
    answers: Mapping[str, float] = field(default_factory=dict)  # by question id


class Describing(NamedTuple):
    """How far an item's description has come, and what to ask next."""

    item: Item
    answered: int
    question: Question | None
    like: Item | None


class Items:
    def __init__(self, editor: Editor) -> None:
        self._editor = editor

    async def add(
        self,
        actor: Actor,
        deck: str,
        details: Details,
        like: str | None = None,
        along_with: Sequence[Statement] = (),
    ) -> str:
        """Add an item, starting from the one named by `like` if any, and return its id."""
        name = text.item_name(details.name or "")
        async with self._editor.revising(actor, deck, "item-add") as revision:

            def compose() -> str:
                entry = revision.new_entry(Kind.ITEM, name)
                if like:
                    edition = revision.edition
                    model = edition.item_named(like)
                    [row] = edition.table.rows([edition.row(model.id)])
                    row[edition.table.last_resort] = np.nan  # spelling does not carry over
                    known = beliefs(edition.table.questions, row)
                    entry = replace(entry, like=model.id, beliefs=known)
                _apply(revision, entry, replace(details, name=None))
                return entry.id

            revision.statements += along_with
            return await asyncio.to_thread(compose)

    async def edit(self, actor: Actor, deck: str, item: str, details: Details) -> None:
        async with self._editor.revising(actor, deck, "item-edit") as revision:
            await asyncio.to_thread(_apply, revision, revision.entry(Kind.ITEM, item), details)

    async def describing(self, space: str, deck: str, item: str) -> Describing:
        revision = await self._editor.read(space, deck)
        edition, known = revision.edition, _known(revision, item, {})
        row = edition.row(item)
        description = await self._editor.threads.run(
            space, lambda: describe(_without(edition.table, row), known)
        )
        column = description.next_question
        return Describing(
            item=edition.table.items[row],
            answered=len(known),
            question=None if column is None else edition.table.questions[column],
            like=edition.item(revision.entry(Kind.ITEM, item).like),
        )


def _apply(revision: Revision, old: Entry, details: Details) -> None:
    entry = old
    if details.name is not None:
        entry = revision.worded(entry, text.item_name(details.name))
    if details.aliases is not None or details.more_aliases:
        kept = entry.aliases if details.aliases is None else details.aliases
        entry = replace(entry, aliases=text.aliases([*kept, *details.more_aliases]))
    if details.image is not None:
        entry = replace(entry, image=text.image_link(details.image))
    known = _known(revision, entry.id, details.answers)
    if entry.added and known and not entry.like:
        deck = _without(revision.edition.table, revision.edition.index.rows.get(entry.id))
        entry = replace(entry, beliefs=beliefs(deck.questions, describe(deck, known).truth))
    if entry.added or entry != old:  # an untouched name keeps following the deck's upgrades
        revision.put(entry)
    revision.label(Label(asked, entry.id, value) for asked, value in details.answers.items())


def _known(revision: Revision, item: str, new: Mapping[str, float]) -> dict[int, float]:
    """The item's labels by column."""
    old = {label.question: label.value for label in revision.labels if label.item == item}
    return revision.edition.by_column({**old, **new})


def _without(deck: Table, row: int | None) -> Table:
    """An item must not be predicted from its own earlier predictions."""
    if row is None:
        return deck
    others = [other for other in range(len(deck.items)) if other != row]
    return Deck(
        [deck.items[other] for other in others],
        deck.questions,
        deck.rows(others),
        dont_know=deck.dont_know,
        last_resort=deck.last_resort,
    )
