"""Columns that add up their neighbours, and so say nothing new."""

from collections.abc import Sequence
from itertools import accumulate

import numpy as np

from bot.files.sheets.columns.field import SheetField
from bot.files.sheets.records import ColumnKind, SkipReason

_QUANTITIES = (ColumnKind.COUNT, ColumnKind.MEASURE)
_ROWS_COMPARED = 12
_FEWEST_ROWS = 5  # fewer add up by chance


def skip_totals(fields: Sequence[SheetField]) -> None:
    """Skip each count or measure that is the sum of a run of other columns."""
    if not any(field.verdict in _QUANTITIES for field in fields):
        return
    summands = [field for field in fields if field.verdict in (*_QUANTITIES, ColumnKind.ANSWERS)]
    rows = len(summands[0].column)
    if rows < _FEWEST_ROWS:
        return
    sample = np.unique(np.linspace(0, rows - 1, _ROWS_COMPARED).astype(int))
    digests = [_digest(field, sample) for field in summands]
    for place, field in enumerate(summands):
        if field.verdict in _QUANTITIES and not field.is_chosen:
            others = [digest for digest in digests[:place] + digests[place + 1 :] if digest]
            sums = {total: end for end, total in enumerate(accumulate(others, initial=0))}
            if any(
                sums.get(total + digests[place], 0) > start + 1 for total, start in sums.items()
            ):
                field.verdict = SkipReason.TOTAL


def _digest(field: SheetField, rows: np.ndarray) -> int:
    """The rows' numbers as the digits of one integer: columns add up if their digests do."""
    if field.verdict is ColumnKind.ANSWERS:
        answers = field.answers
        values = np.where(answers.is_number, answers.numbers, answers.words > 0)
    else:
        values = np.nan_to_num(field.quantities.numbers)
    cells = values[field.column.codes[rows]].tolist()
    return sum(round(100 * cell) << (64 * place) for place, cell in enumerate(cells))
