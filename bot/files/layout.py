"""Finding a sheet's header, and what each column holds."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import chain, islice

from bot import limits
from bot.errors import Phrase, Refusal
from bot.files.cells import Role, declared_scale, is_answer, role_of, unguard
from bot.files.delimited import SAMPLE_ROWS, Row
from bot.files.faults import Faults, column_letters
from bot.files.records import Scale
from bot.names import fold
from bot.text import clean, excerpt, question_text

_TITLE_ROWS = 10
_CELLS_JUDGED = 100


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
    return layout, chain(sample[header + 1 :], rows)


def _header_index(sample: list[Row]) -> int | None:
    """Which row is the header; None for a bare list of names."""
    rows = [list(islice(filter(str.strip, cells), _CELLS_JUDGED)) for _, cells in sample]
    is_named = [role_of(cells[0]) is Role.NAME for cells in rows[:_TITLE_ROWS]]
    widest = max(map(len, rows))
    if widest == 1:
        # A word such as "Title" further down a list is an item, not a heading.
        headings = (index for index, named in enumerate(is_named[:3]) if named)
        return next((i for i in headings if i == 0 or rows[i][0].strip().lower() == "name"), None)

    # The header is the row with the most text among those above the first row of answers.
    scores: list[tuple[int, bool]] = []
    for cells, named in zip(rows, is_named, strict=False):
        if named and 2 * len(cells) > widest and role_of(cells[1]) is Role.ALIASES:
            return len(scores)
        texts = sum(not is_answer(cell) for cell in cells[1:])
        if not named and 2 * len(cells) > widest and 2 * texts < len(cells) - 1:
            break
        scores.append((len(cells), named))
    if not scores:
        raise Refusal("file-no-header", row=str(sample[0][0]))
    named_tables = [index for index, (width, named) in enumerate(scores) if named and width > 1]
    candidates = named_tables or range(len(scores))
    return max(candidates, key=lambda index: (_reach(sample[index][1]), len(rows[index])))


def _reach(cells: list[str]) -> int:
    return max(column for column, cell in enumerate(cells) if cell.strip())


def _first_filled(cells: list[str]) -> int:
    return next(column for column, cell in enumerate(cells) if cell.strip())


def _names_column(table: list[Row]) -> int:
    """The first column in use, or the next if the first merely numbers the rows."""
    first = min(_first_filled(cells) for _, cells in table[:2])
    heading, following = [*table[0][1], "", ""][first : first + 2]
    is_counter = not heading.strip() or role_of(heading) is Role.IGNORED
    return first + 1 if is_counter and role_of(following) is Role.NAME else first


def _assign_columns(layout: Layout, row: int, notes: list[Phrase]) -> None:
    names = layout.columns[Role.NAME]
    layout.taken.update(range(names))
    seen: dict[Role | str, int] = {}
    for column, heading in enumerate(layout.headings[names + 1 :], names + 1):
        if not clean(heading):
            continue
        layout.taken.add(column)
        if len(layout.taken) > names + limits.DECK_QUESTIONS + len(Role):
            raise Refusal("file-too-many-questions", limit=limits.DECK_QUESTIONS)
        role = role_of(heading)
        if role is Role.IGNORED:
            place = {"column": column_letters(column), "heading": excerpt(heading)}
            notes.append(Phrase("file-note-ignored-column", **place))
            continue
        key: Role | str
        if role in {Role.ALIASES, Role.IMAGE, Role.POPULARITY}:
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
