"""Lays a space's edits over a deck, which it shares and does not copy."""

from collections import ChainMap
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import Generic, TypeVar

import numpy as np

from bot.model.decks import Edit, Kind, Label
from bot.names import fold
from bot.services.decks.edition import PlayableEdition, QuestionIndex
from bot.services.decks.names import EditedNames
from bot.services.decks.sizes import POSITION_BYTES, names_bytes
from data import Item, Question
from engine import CellEdits

# How many players' answers a cell is worth when learning weighs it against them.
PREDICTION_SUPPORT = 0.3
MODERATOR_SUPPORT = 8.0
FIRM_SUPPORT = 1.0  # a cell worth less is only a prediction

Record = TypeVar("Record", Item, Question)


def overlaid(
    base: PlayableEdition, edits: Sequence[Edit], labels: Sequence[Label]
) -> PlayableEdition:
    """Edits that refer to something the deck no longer has are passed over."""
    edits = [*edits, *_covered(base, edits)]
    item_edits, question_edits = ([e for e in edits if e.kind is kind] for kind in Kind)
    items = _Axis(base.deck.items, base.rows, item_edits, _item)
    questions = _Axis(base.deck.questions, base.questions.columns, question_edits, _question)
    cells = _cells(items.positions, questions.positions, edits, labels)
    deck = base.deck.edited(
        items.records, questions.records, items.sources, questions.sources, cells
    )
    names = base.names
    if item_edits:
        names = EditedNames(names, base.deck.items, items.edited, items.positions)
    index = QuestionIndex(deck.questions, base=base.questions) if question_edits else base.questions
    positions = items.new_positions + len(questions.records)
    return replace(
        base,
        deck=deck,
        rows=items.positions,
        names=names,
        questions=index,
        size=base.size + deck.nbytes + names_bytes(items.edited) + POSITION_BYTES * positions,
    )


def _covered(base: PlayableEdition, edits: Sequence[Edit]) -> list[Edit]:
    """Hides what the deck has since gained under a name that the space already uses."""
    edited = {(edit.kind, edit.id) for edit in edits}
    covered = {}
    for edit in edits:
        old = base.item(edit.id) if edit.kind is Kind.ITEM else base.question(edit.id)
        is_new_text = str(old) != edit.text if old else edit.added
        if is_new_text and not edit.hidden:
            other = base.namesakes.get((edit.kind, fold(edit.text)))
            if other and (edit.kind, other) not in edited:
                covered[edit.kind, other] = Edit(edit.kind, other, edit.text, hidden=True)
    return list(covered.values())


class _Axis(Generic[Record]):
    """The items or the questions after editing: those kept, in order, then those added."""

    def __init__(
        self,
        records: Sequence[Record],
        positions: Mapping[str, int],
        edits: Sequence[Edit],
        make: Callable[[Edit, Record | None], Record],
    ) -> None:
        self.records: list[Record] = list(records)
        self.edited: list[Record] = []
        hidden, added = [], {}
        for edit in edits:
            position = positions.get(edit.id)
            if position is None and edit.added:
                added[edit.id] = len(self.records)
                self.records.append(make(edit, None))
                self.edited.append(self.records[-1])
            elif position is not None and edit.hidden:
                hidden.append(position)
            elif position is not None:
                self.records[position] = make(edit, records[position])
                self.edited.append(self.records[position])
        self.sources = np.delete(np.append(np.arange(len(records)), [-1] * len(added)), hidden)
        self.sources = self.sources.astype(np.intp)
        for position in sorted(hidden, reverse=True):
            del self.records[position]
        self.positions: Mapping[str, int] = positions
        if hidden:
            self.positions = {record.id: position for position, record in enumerate(self.records)}
        elif added:
            self.positions = ChainMap(added, positions)  # type: ignore[arg-type]  # only read
        self.new_positions = len(self.records if hidden else added)


def _cells(
    rows: Mapping[str, int],
    columns: Mapping[str, int],
    edits: Sequence[Edit],
    labels: Sequence[Label],
) -> CellEdits:
    """A later prediction replaces an earlier one, and a label replaces any."""
    rows, columns = dict(rows.items()), dict(columns.items())
    given: list[tuple[int, int, float, float]] = []
    for edit in edits:
        if edit.kind is Kind.ITEM:
            pairs = ((edit.id, other, value) for other, value in edit.beliefs.items())
        else:
            pairs = ((other, edit.id, value) for other, value in edit.beliefs.items())
        given += [(rows.get(i, -1), columns.get(q, -1), v, PREDICTION_SUPPORT) for i, q, v in pairs]
    given += [(rows.get(i, -1), columns.get(q, -1), v, MODERATOR_SUPPORT) for q, i, v in labels]
    table = np.array(given[::-1]).reshape(-1, 4)
    table = table[(table[:, :2] >= 0).all(axis=1)]
    _, latest = np.unique(table[:, 0] * len(columns) + table[:, 1], return_index=True)
    row, column, truth, support = table[latest].T
    return CellEdits(row.astype(np.intp), column.astype(np.intp), truth, support)


def _item(edit: Edit, old: Item | None) -> Item:
    item = old or Item(edit.id, edit.text)
    translations = item.translations if edit.text == item.name else {}
    return replace(
        item, name=edit.text, aliases=edit.aliases, image=edit.image, translations=translations
    )


def _question(edit: Edit, old: Question | None) -> Question:
    return old if old and old.text == edit.text else Question(edit.id, edit.text)
