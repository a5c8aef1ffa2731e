"""Tables of other shapes, rearranged to have a column for each question."""

import re
from collections.abc import Collection
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from bot.errors import Phrase, Refusal
from bot.files.sheets import headings
from bot.files.sheets.columns.answers import is_answer, word_in
from bot.files.sheets.records import ColumnKind
from bot.files.tables.table import Column, Table, check_area
from bot.names import fold

_LONG_FORM_COLUMNS = 6
_QUESTION = re.compile(
    r"(question|attribute|feature|trait|property|variable|key)( text| name)?|質問"
)
_ANSWER = re.compile(r"answer|value|response|reply|vote|truth|回答|答え|値")
_RATING = re.compile(r"rating|stars|score")
_IN_ROSTERS = re.compile(r"created|updated?|edited|modified|added|mail", re.IGNORECASE)
_GRID_HEADING = re.compile(r"(.*?) *\[(.+)\]", re.DOTALL)

Codes = NDArray[np.int32]


class Arranged(NamedTuple):
    """`is_poll`: several rows for one item are several people's answers."""

    table: Table
    is_swapped: bool = False
    is_poll: bool = False


def is_export(header: list[str]) -> bool:
    """Whether Hunch wrote it, in which case nothing about its shape need be guessed."""
    return any(map(headings.declared_scale, header)) or header[:3] == ["name", "aliases", "image"]


def arrange(
    table: Table, swap: bool | None, known: Collection[str], notes: list[Phrase]
) -> Arranged:
    """`known` are names that the items are likely to have."""
    header = table.row(0)
    if swap is None and is_export(header):
        return Arranged(table)
    if not swap and (poll := _from_long_form(table) or _from_form_grid(table)):
        notes.append(Phrase("file-note-rearranged"))
        return Arranged(poll, is_poll=True)
    if swap or (swap is None and _has_items_in_columns(table, known)):
        notes.append(Phrase("file-note-swapped"))
        return Arranged(table.rearranged(table.codes.T[table.codes.any(axis=0)]), is_swapped=True)
    return Arranged(
        table, is_poll=any(_is_of_a_response(h) and not _IN_ROSTERS.search(h) for h in header)
    )


def _is_of_a_response(heading: str) -> bool:
    text = headings.words(heading)
    return bool(headings.TIMESTAMP.fullmatch(text) or headings.RESPONDENT.fullmatch(text))


def _has_items_in_columns(table: Table, known: Collection[str]) -> bool:
    margin = int(table.codes.any(axis=0).argmax())
    across, down = table.row(0)[margin + 1 :], table.column(margin)
    names = set(map(fold, known))
    if down.share(lambda cell: fold(cell) in names) >= 0.5:
        return False
    if 2 * sum(fold(cell) in names for cell in across) > len(across) > 0:
        return True
    is_asked = down.share(lambda cell: cell.endswith(("?", "？"))) > 0.5
    return is_asked and len(across) > 1 and not any(map(headings.is_question, across))


def _from_long_form(table: Table) -> Table | None:
    """From a row for each item, question and answer."""
    if np.count_nonzero(table.codes.any(axis=0)) > _LONG_FORM_COLUMNS:
        return None
    used = {place: table.column(place) for place in np.flatnonzero(table.codes[0]).tolist()}
    columns = {
        place: column
        for place, column in used.items()
        if not _is_of_a_response(column.heading)
        and headings.reserved_kind(column.heading) is not ColumnKind.SKIP
    }
    body = table.codes[1:]
    if _holds_ratings(list(used.values())):
        raise Refusal("file-is-ratings")
    question = next((p for p, column in columns.items() if _holds_questions(column)), None)
    others = [place for place in columns if place != question]
    answer = next((p for p in reversed(others) if _holds_answers(columns[p])), None)
    others = [place for place in others if place != answer]
    if question is None or not others or (answer is None and len(others) > 1):
        return None
    named = [place for place in others if headings.reserved_kind(columns[place].heading)]
    item = (named or others)[0]
    is_headed = _QUESTION.fullmatch(headings.words(columns[question].heading))
    if not is_headed and (len(others) > 1 or columns[question].variety > 0.75):
        return None
    if columns[item].variety > 0.75 or columns[item].share(_is_word) > 0.5:
        return None
    answers = np.full(len(body), table.code("yes")) if answer is None else body[:, answer]
    return _pivot(table, body[:, item], body[:, question], answers)


def _is_word(cell: str) -> bool:
    return not np.isnan(word_in(cell))


def _holds_ratings(columns: list[Column]) -> bool:
    texts = [headings.words(column.heading) for column in columns]
    has_people = any(text.startswith("user") for text in texts)
    has_ids = any(headings.ID.fullmatch(text) and not text.startswith("user") for text in texts)
    return has_people and has_ids and any(map(_RATING.fullmatch, texts)) and len(texts) <= 4


def _holds_questions(column: Column) -> bool:
    is_headed = _QUESTION.fullmatch(headings.words(column.heading)) is not None
    is_asked = column.share(lambda cell: len(cell) > 3 and cell[-1] in "?？") > 0.5
    return is_asked or (is_headed and column.stated > 0 and column.share(is_answer) < 0.5)


def _holds_answers(column: Column) -> bool:
    is_headed = _ANSWER.fullmatch(headings.words(column.heading)) is not None
    return is_headed or column.share(is_answer) > 0.9


def _from_form_grid(table: Table) -> Table | None:
    """From a form with a row for each person and headings such as "Can it fly? [Owl]"."""
    header = table.row(0)
    matches = {
        p: m for p, cell in enumerate(header) if (m := _GRID_HEADING.fullmatch(cell)) and m[1]
    }
    others = [cell for place, cell in enumerate(header) if cell and place not in matches]
    stems, rows = ([match[part] for match in matches.values()] for part in (1, 2))
    is_grid = len(set(stems)) > 1 and 1 < len(set(rows)) <= len(rows) / 2
    if not is_grid or not any(map(_is_of_a_response, others)):
        return None
    if sum(map(headings.is_question, rows)) > sum(map(headings.is_question, stems)):
        stems, rows = rows, stems
    code = {text: table.code(text) for text in dict.fromkeys(stems + rows)}
    answers = table.codes[1:, list(matches)]
    items, questions = (np.tile([code[t] for t in texts], len(answers)) for texts in (rows, stems))
    return _pivot(table, items, questions, answers.ravel())


def _pivot(table: Table, items: Codes, questions: Codes, answers: Codes) -> Table:
    """An item gets as many rows as it has answers to any one question."""
    (names, item), (asked, question) = _distinct(table, items), _distinct(table, questions)
    cell = item * len(asked) + question
    order = np.argsort(cell, kind="stable")
    turn = np.empty_like(cell)
    turn[order] = np.arange(len(cell)) - np.searchsorted(cell[order], cell[order])
    rows, row = np.unique(item * len(cell) + turn, return_inverse=True)
    check_area(len(rows), len(asked))
    # Only in an item's first row can a gap be the blank of a sheet of ticks.
    gaps = np.where(rows % len(cell) > 0, table.code("?"), 0)
    body = np.repeat(gaps.astype(np.int32)[:, None], len(asked), axis=1)
    body[row, question] = answers
    codes = np.block(
        [[np.array([[table.code("name")]]), asked], [names[rows // len(cell), None], body]]
    )
    return table.rearranged(codes.astype(np.int32))


def _distinct(table: Table, codes: Codes) -> tuple[Codes, NDArray[np.int64]]:
    """The different texts in order of appearance, and for each cell which of them it is."""
    first: dict[str, int] = {}
    same = {c: first.setdefault(fold(table.spellings[c]), c) for c in dict.fromkeys(codes.tolist())}
    place = {code: number for number, code in enumerate(first.values())}
    places = [place[same[code]] for code in codes.tolist()]
    return np.array(list(place), np.int32), np.array(places, np.int64)
