"""Lays a space's edits over a deck."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Generic, TypeVar

import numpy as np
from numpy.typing import NDArray

from bot.services.edition import Edition, Index
from bot.storage.edits import Entry, Kind, Label
from data import Item, Question
from engine import Deck

# How many players' answers a cell is worth when learning weighs it against them.
PREDICTION_SUPPORT = 0.3
MODERATOR_SUPPORT = 8.0
FIRM_SUPPORT = 1.0  # a cell worth less is only a prediction

Record = TypeVar("Record", Item, Question)


def amend(base: Edition, entries: Sequence[Entry], labels: Sequence[Label]) -> Edition:
    """Edits that refer to something the deck no longer has are passed over."""
    old = base.table
    items = _Axis(old.items, [e for e in entries if e.kind is Kind.ITEM], _item)
    questions = _Axis(old.questions, [e for e in entries if e.kind is Kind.QUESTION], _question)

    truth = np.full((len(items.records), len(questions.records)), np.nan, np.float32)
    support = truth.copy()
    source = np.ix_(items.kept, questions.kept)
    corner = np.s_[: len(items.kept), : len(questions.kept)]
    truth[corner] = old.truth[source]
    support[corner] = np.broadcast_to(old.support, old.truth.shape)[source]

    def fill(item: str, question: str, value: float, worth: float) -> None:
        cell = items.positions.get(item), questions.positions.get(question)
        if None in cell:
            return
        if worth >= FIRM_SUPPORT or np.isnan(truth[cell]) or support[cell] < FIRM_SUPPORT:
            truth[cell], support[cell] = value, worth

    for entry in entries:
        for other, value in entry.beliefs.items():
            item, question = (entry.id, other) if entry.kind is Kind.ITEM else (other, entry.id)
            fill(item, question, value, PREDICTION_SUPPORT)
    for label in labels:
        fill(label.item, label.question, label.value, MODERATOR_SUPPORT)

    usual = float(np.median(old.popularity)) if old.items else 1.0
    deck = Deck(
        items.records,
        questions.records,
        truth,
        support=support,
        popularity=items.spread(old.popularity, usual),
        dont_know=questions.spread(old.dont_know, np.nan),
        slip=questions.spread(old.slip, np.nan),
        last_resort=questions.spread(old.last_resort, False),
    )
    return replace(base, deck=deck, index=Index(deck, None if items.edited else base.index))


class _Axis(Generic[Record]):
    """The items or the questions after editing: those kept, in order, then those added."""

    def __init__(
        self,
        records: Sequence[Record],
        entries: Sequence[Entry],
        make: Callable[[Entry, Record | None], Record],
    ) -> None:
        edits = {entry.id: entry for entry in entries}
        self.edited = bool(entries)
        self.kept: list[int] = []
        self.records: list[Record] = []
        for position, record in enumerate(records):
            entry = edits.pop(record.id, None)
            if not (entry and entry.hidden):
                self.kept.append(position)
                self.records.append(make(entry, record) if entry else record)
        self.records += [make(entry, None) for entry in edits.values() if entry.added]
        self.positions = {record.id: position for position, record in enumerate(self.records)}

    def spread(self, values: NDArray[np.generic], for_added: float) -> NDArray[np.generic]:
        return np.append(values[self.kept], np.full(len(self.records) - len(self.kept), for_added))


def _item(entry: Entry, old: Item | None) -> Item:
    item = old or Item(entry.id, entry.text)
    translations = item.translations if entry.text == item.name else {}
    return replace(
        item, name=entry.text, aliases=entry.aliases, image=entry.image, translations=translations
    )


def _question(entry: Entry, old: Question | None) -> Question:
    return old if old and old.text == entry.text else Question(entry.id, entry.text)
