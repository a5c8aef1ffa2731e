"""Rows that an unquoted separator has pushed out of line: Korea, North,Asia,23113019."""

import numpy as np

from bot.errors import Phrase
from bot.files.tables.numbers import is_quantity
from bot.files.tables.table import Table

_MOST_MENDED = 200
_ROWS_COMPARED = 200
_WIDEST = 100


def realigned(table: Table, notes: list[Phrase]) -> Table:
    """Joins two cells of a row that is one too long, if it then looks more like the other rows."""
    width = int(np.flatnonzero(table.codes[0]).max(initial=0)) + 1
    if not 2 < width < min(table.codes.shape[1], _WIDEST):
        return table
    is_long = table.codes[:, width] != 0
    rows = np.flatnonzero(is_long & ~table.codes[:, width + 1 :].any(axis=1)).tolist()
    if len(rows) > min(_MOST_MENDED, len(table) / 3):
        return table
    usual = [set(cells) for cells in table.codes[~is_long][1:_ROWS_COMPARED, :width].T.tolist()]
    is_numeric = [
        2 * sum(is_quantity(table.spellings[code]) for code in cells) > len(cells)
        for cells in usual
    ]

    def fit(codes: list[int]) -> list[int]:
        return [
            (code in cells) + (is_quantity(table.spellings[code]) == numeric) if code else 1
            for code, cells, numeric in zip(codes, usual, is_numeric, strict=True)
        ]

    mended = []
    for row in rows:
        codes = table.codes[row, : width + 1].tolist()
        as_is, moved = fit(codes[:-1]), fit(codes[1:])
        # A remark beside the table gains nothing by moving.
        gains = {
            place: sum(moved[place + 1 :]) - sum(as_is[place + 1 :])
            for place in reversed(range(width - 1))
            if codes[place] and codes[place + 1] and not is_numeric[place]
        }
        place = max(gains, key=gains.__getitem__, default=0)
        if gains.get(place, 0) > 1:
            joined = table.code(", ".join(table.row(row)[place : place + 2]))
            table.codes[row, place : width + 1] = [joined, *codes[place + 2 :], 0]
            mended.append(row)
    if mended:
        first = str(table.row_numbers[mended[0]])
        notes.append(Phrase("file-note-realigned", count=len(mended), row=first))
    return table
