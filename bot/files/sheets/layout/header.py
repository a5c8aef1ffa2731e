"""Finding a table's header among titles and notes, and its end above a row of totals."""

import math

import numpy as np

from bot.errors import Phrase, Refusal
from bot.files.sheets.columns.answers import is_answer, word_in
from bot.files.sheets.headings import NAMES, reserved_kind, words
from bot.files.sheets.markers import is_total
from bot.files.sheets.records import ColumnKind
from bot.files.tables.cells import plain
from bot.files.tables.delimited import SAMPLE_ROWS
from bot.files.tables.numbers import is_quantity, number_in
from bot.files.tables.table import Table

_TITLE_ROWS = 10
_CELLS_JUDGED = 100
_DETAILS = frozenset({ColumnKind.ALIASES, ColumnKind.PICTURE, ColumnKind.POPULARITY})


def from_header(table: Table, notes: list[Phrase]) -> Table:
    """The table from its header to its last item. A bare list of names is given a header."""
    header = _header(table)
    if header is None:
        first = np.zeros_like(table.codes[:1])
        first[0, table.codes[0].argmax()] = table.code("name")
        return table.rearranged(np.vstack([first, table.codes]))
    if header:
        notes.append(Phrase("file-note-title", row=str(table.row_numbers[header])))
    kept = np.arange(len(table)) >= header
    if np.count_nonzero(table.codes[header]) > 1:  # printed tables repeat it on each page
        kept[header + 1 :] = (table.codes[header + 1 :] != table.codes[header]).any(axis=1)
    if header < len(table) - 1 and _holds_totals(table.row(-1)):
        notes.append(Phrase("file-note-total", row=str(table.row_numbers[-1])))
        kept[-1] = False
    return table if kept.all() else table.take(kept)


def _holds_totals(cells: list[str]) -> bool:
    first, *others = filter(None, cells)
    has_numbers = any(math.isfinite(number_in(cell)) for cell in others)
    return is_total(first) and has_numbers and not any(math.isfinite(word_in(c)) for c in others)


def _header(table: Table) -> int | None:
    """The fullest row above the first that holds an item. None for a bare list of names."""
    sample = table.codes[:SAMPLE_ROWS]
    filled = np.count_nonzero(sample, axis=1)
    if filled.max() == 1:
        # A word such as "Title" further down a list is an item, not a heading.
        opening = ["".join(table.row(row)) for row in range(min(len(table), 3))]
        if reserved_kind(opening[0]) is ColumnKind.NAME or NAMES.fullmatch(words(opening[0])):
            return 0
        return next((row for row, cell in enumerate(opening) if plain(cell) == "name"), None)

    margin = int(sample.any(axis=0).argmax())
    ranks: dict[int, tuple[int, bool]] = {}
    for row in range(min(len(table), _TITLE_ROWS)):
        first, *others = [cell for cell in table.row(row) if cell][:_CELLS_JUDGED]
        is_named = reserved_kind(first) is ColumnKind.NAME
        is_full = 2 * filled[row] > filled.max()
        if is_full and _DETAILS.intersection(map(reserved_kind, others)):
            return row
        if _holds_item(table, row, is_first=not ranks) and not (is_named and row == 0):
            if is_full:
                break
        elif is_named and is_full and len(others) > 1 and not ranks:  # rows may run on past it
            return row
        elif width := np.count_nonzero(sample[row, margin + 1 :]):  # the corner may be blank
            ranks[row] = int(width), is_named
    if not ranks:
        raise Refusal("file-no-header", row=str(table.row_numbers[row]))
    return max(ranks, key=ranks.__getitem__)


def _holds_item(table: Table, row: int, is_first: bool) -> bool:
    """Headings are seldom answers or numbers, and do not come up again in their own columns."""
    codes = table.codes[row]
    below = table.codes[row + 1 : SAMPLE_ROWS]
    below = below[(below != codes).any(axis=1)]
    # A column may be ticked with its own heading, but then it holds nothing else.
    recurs = (below == codes).any(axis=0) & ((below != codes) & (below != 0)).any(axis=0)
    places = np.flatnonzero(codes)[1:_CELLS_JUDGED].tolist()
    cells = [table.spellings[codes[place]] for place in places]
    signs = sum(
        is_answer(cell) or recurs[place] or (is_quantity(cell) and not is_first)
        for place, cell in zip(places, cells, strict=True)
    )
    return bool(places) and (2 * signs >= len(places) or 3 * recurs[places].sum() >= len(places))
