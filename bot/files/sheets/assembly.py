"""Putting rows and blocks of questions together as a sheet."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np
from numpy.typing import NDArray

from bot import limits
from bot.errors import Phrase, Refusal
from bot.files.sheets import markers
from bot.files.sheets.columns.field import SheetField
from bot.files.sheets.columns.questions import Block
from bot.files.sheets.items import ItemColumns
from bot.files.sheets.names import Key, averaged, group_rows, numbered
from bot.files.sheets.properties import Properties
from bot.files.sheets.records import ColumnKind, Sheet, Truth
from bot.names import fold
from bot.text import excerpt
from data import Question

_HEAVIEST = 1e6


def assemble(
    names: Sequence[str],
    blocks: Sequence[tuple[list[SheetField], Block]],
    details: ItemColumns,
    popularity: NDArray[np.float64] | None,
    properties: Properties,
    is_poll: bool,
    key: Key,
    notes: list[Phrase],
) -> Sheet:
    """`names`, `popularity` and the blocks have an entry for each row of the file.

    Two names or questions are the same if their `key` is.
    """
    # Only a column that is one question has its properties in the rows below its heading.
    places = [
        group[0].place if group[0].verdict is ColumnKind.ANSWERS else None
        for group, block in blocks
        for _ in block.questions
    ]
    if len(places) > limits.DECK_QUESTIONS:
        raise Refusal("file-too-many-questions", limit=limits.DECK_QUESTIONS)
    truth = _side_by_side([block.truth for _, block in blocks], len(names))
    are_answers = 2 * sum(place is not None for place in places) > len(places)
    is_poll |= are_answers and 2 * len(set(map(str.casefold, names))) <= len(names)
    groups = group_rows(list(map(key, names)), truth, is_poll)
    if len(groups) > limits.DECK_ITEMS:
        raise Refusal("file-too-many-items", limit=limits.DECK_ITEMS)
    if len(groups) * len(places) > limits.DECK_CELLS:
        raise Refusal("file-too-many-cells", limit=limits.DECK_CELLS)

    firsts = [rows[0] for rows in groups]
    distinct = numbered((names[row] for row in firsts), key)
    _remark_on_repeats(names, groups, distinct, is_poll, notes)
    # The more values a column has, the narrower its tags.
    tagged = sorted((b for _, b in blocks if b.tags), key=lambda block: -len(block.questions))
    items = tuple(
        details.item(name, rows, [t for b in tagged for t in b.tags[rows[0]]], properties.tags)
        for name, rows in zip(distinct, groups, strict=True)
    )
    asked = [question for _, block in blocks for question in block.questions]
    usual = [block.dont_know for _, block in blocks for _ in block.questions]
    dont_know = properties.numbers(markers.DONT_KNOW, places, most=1)
    support = properties.numbers(markers.WEIGHT, places, most=_HEAVIEST)
    return Sheet(
        items,
        _distinct(list(map(properties.describe, asked, places)), key),
        averaged(truth, groups),
        popularity=None if popularity is None else popularity[firsts],
        support=_support([block for _, block in blocks], support, firsts),
        dont_know=np.where(np.isnan(dont_know), usual, dont_know),
        slip=properties.numbers(markers.SLIP, places, most=1),
        last_resort=properties.flags(markers.LAST_RESORT, places) if properties.rows else None,
    )


def _side_by_side(blocks: Sequence[Truth], height: int) -> Truth:
    # Stacked as rows and then turned, which is several times faster than filling columns.
    stacked = np.vstack([np.empty((0, height), np.float32), *(block.T for block in blocks)])
    return np.ascontiguousarray(stacked.T)


def _support(
    blocks: Sequence[Block], by_question: NDArray[np.float64], rows: list[int]
) -> NDArray[np.floating]:
    if all(block.support is None for block in blocks):
        return by_question
    given = [np.full_like(b.truth, np.nan) if b.support is None else b.support for b in blocks]
    by_cell = _side_by_side(given, len(given[0]))[rows]
    return np.where(np.isnan(by_cell), by_question.astype(np.float32), by_cell)


def _distinct(questions: Sequence[Question], key: Key) -> tuple[Question, ...]:
    texts = numbered((question.text for question in questions), key, limits.QUESTION_LENGTH)
    ids = numbered((question.id for question in questions), fold, limits.QUESTION_LENGTH)
    return tuple(
        replace(question, id=own, text=text)
        for question, own, text in zip(questions, ids, texts, strict=True)
    )


def _remark_on_repeats(
    names: Sequence[str],
    groups: Sequence[Sequence[int]],
    distinct: Sequence[str],
    is_poll: bool,
    notes: list[Phrase],
) -> None:
    if merged := [names[rows[0]] for rows in groups if len(rows) > 1]:
        key = "file-note-averaged" if is_poll else "file-note-merged"
        notes.append(Phrase(key, count=len(merged), name=excerpt(merged[0])))
    pairs = zip(distinct, groups, strict=True)
    if renamed := [name for name, rows in pairs if name != names[rows[0]]]:
        notes.append(Phrase("file-note-numbered", count=len(renamed), name=excerpt(renamed[0])))
