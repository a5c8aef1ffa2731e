"""Finding a sheet's header, and what each column holds."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import chain, islice

from bot import limits
from bot.errors import Phrase, Refusal
from bot.files.cells import (
    Role,
    declared_scale,
    is_answer,
    is_total,
    number_in,
    plain,
    role_of,
    unguard,
    word_in,
)
from bot.files.delimited import SAMPLE_ROWS, Row
from bot.files.faults import Faults, column_letters
from bot.files.records import Scale
from bot.names import fold
from bot.text import clean, excerpt, question_text

_TITLE_ROWS = 10
_CELLS_JUDGED = 100
_DETAILS = frozenset({Role.ALIASES, Role.IMAGE, Role.POPULARITY})


@dataclass(slots=True)
class Layout:
    """Columns count from 0. `taken` are all that have a meaning, ignored ones included."""

    headings: list[str]
    faults: Faults
    columns: dict[Role, int]
    taken: set[int]
    questions: dict[int, str] = field(default_factory=dict)

    @property
    def scale(self) -> Scale | None:
        return declared_scale(self.cell(self.headings, Role.NAME))

    def cell(self, cells: list[str], role: Role) -> str:
        column = self.columns.get(role, len(cells))
        return cells[column] if column < len(cells) else ""


def find_layout(rows: Iterator[Row], notes: list[Phrase]) -> tuple[Layout, Iterator[Row]]:
    """The layout, and the rows of items. `rows` holds no empty ones."""
    sample = list(islice(rows, SAMPLE_ROWS))
    if not sample:
        raise Refusal("file-empty")
    header = _header_index(sample)
    if header is None:
        column = _first_filled(sample[0][1])
        return Layout([], Faults([]), {Role.NAME: column}, {column}), chain(sample, rows)
    number, headings = sample[header]
    if header:
        notes.append(Phrase("file-note-title", row=str(number)))
    names = _names_column(sample[header:])
    layout = Layout(headings, Faults(headings), {Role.NAME: names}, {names})
    _assign_columns(layout, number, notes)
    return layout, _without_total(chain(sample[header + 1 :], rows), names, notes)


def _without_total(rows: Iterator[Row], names: int, notes: list[Phrase]) -> Iterator[Row]:
    """Leaves out a last row that is called a total and holds numbers but no answer in words."""
    last = next(rows, None)
    if last is None:
        return
    for following in rows:
        yield last
        last = following
    number, cells = last
    others = cells[names + 1 :]
    has_numbers = any(math.isfinite(number_in(cell)) for cell in others)
    has_words = any(math.isfinite(word_in(cell)) for cell in others)
    if has_numbers and not has_words and is_total(cells[names]):
        notes.append(Phrase("file-note-total", row=str(number)))
    else:
        yield last


def _header_index(sample: list[Row]) -> int | None:
    """Which row is the header: the widest row of text above the first row of answers.

    None for a bare list of names.
    """
    rows = [list(islice(filter(str.strip, cells), _CELLS_JUDGED)) for _, cells in sample]
    widest = max(map(len, rows))
    if widest == 1:
        # A word such as "Title" further down a list is an item, not a heading.
        opening = [plain(cells[0]) for cells in rows[:3]]
        return 0 if role_of(opening[0]) is Role.NAME else _position("name", opening)

    ranks: dict[int, tuple[int, bool]] = {}
    for index, (first, *others) in enumerate(rows[:_TITLE_ROWS]):
        if _DETAILS.intersection(map(role_of, others)):
            return index
        is_named = role_of(first) is Role.NAME
        holds_answers = bool(others) and 2 * sum(map(is_answer, others)) >= len(others)
        if holds_answers and not (is_named and index == 0):
            if 2 * (1 + len(others)) > widest:
                break
        elif reach := max(c for c, cell in enumerate(sample[index][1]) if cell.strip()):
            ranks[index] = reach, is_named
    if not ranks:
        raise Refusal("file-no-header", row=str(sample[index][0]))
    return max(ranks, key=ranks.__getitem__)


def _position(text: str, cells: list[str]) -> int | None:
    return cells.index(text) if text in cells else None


def _first_filled(cells: list[str]) -> int:
    return next(column for column, cell in enumerate(cells) if cell.strip())


def _names_column(table: list[Row]) -> int:
    """The first column in use, unless another is plainly headed as the names."""
    first = min(_first_filled(cells) for _, cells in table[:2])
    headings = [plain(heading) for heading in table[0][1]]
    heading, following = [*headings, "", ""][first : first + 2]
    if role_of(heading) is Role.NAME:
        return first
    is_counter = not heading or role_of(heading) is Role.IGNORED
    if is_counter and role_of(following) is Role.NAME:
        return first + 1
    return _position("name", headings) or first


def _assign_columns(layout: Layout, row: int, notes: list[Phrase]) -> None:
    names = layout.columns[Role.NAME]
    seen: dict[Role | str, int] = {}
    ignored: set[str] = set()
    for column, heading in enumerate(layout.headings):
        if column == names or not clean(heading):
            if column < names:  # a margin, or the rows' numbers
                layout.taken.add(column)
            continue
        if column > 2 * limits.DECK_QUESTIONS:
            raise Refusal("file-too-many-questions", limit=limits.DECK_QUESTIONS)
        layout.taken.add(column)
        role = role_of(heading)
        if role is Role.IGNORED:
            if plain(heading) not in ignored:
                ignored.add(plain(heading))
                notes.append(Phrase("file-note-ignored-column", heading=excerpt(heading)))
            continue
        key: Role | str
        if role in _DETAILS:
            layout.columns[role] = column
            key = role
        else:
            text = unguard(heading, heading=True)
            layout.questions[column] = layout.faults.attempt(question_text, text, row, column) or ""
            key = fold(text)
        if (earlier := seen.setdefault(key, column)) != column:
            place = {"column": column_letters(earlier), "heading": excerpt(heading)}
            layout.faults.add(row, column, Phrase("file-repeated-heading", **place))
    if len(layout.questions) > limits.DECK_QUESTIONS:
        raise Refusal("file-too-many-questions", limit=limits.DECK_QUESTIONS)
