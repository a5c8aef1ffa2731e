"""A deck to a spreadsheet that reads back as the same deck, and then writes the same bytes."""

import csv
import io
import math
from collections.abc import Iterable, Iterator
from datetime import datetime
from functools import lru_cache

import numpy as np

from bot.errors import Refusal
from bot.files.cells import ANSWER_WORDS, guard, join_aliases
from bot.files.records import Scale, Sheet

FORMATS = ("csv", "tsv", "xlsx")

_MOST_CELLS_IN_WORDS = 500_000  # beyond this, numbers: they take half the space and time

Cell = str | float


def write_sheet(sheet: Sheet, format: str) -> bytes:  # noqa: A002
    """The sheet as a file in one of `FORMATS`."""
    if format not in FORMATS:
        raise Refusal("file-unknown-format", format=format)
    if format == "xlsx":
        return _workbook(_rows(sheet, typed=True))
    output = io.BytesIO()
    # Without a byte-order mark, Excel reads UTF-8 as the local code page.
    with io.TextIOWrapper(output, "utf-8-sig", newline="") as text:
        writer = csv.writer(text, delimiter="," if format == "csv" else "\t")
        for row in _rows(sheet, typed=False):
            writer.writerow(row)
        text.flush()
        return output.getvalue()


def _rows(sheet: Sheet, typed: bool) -> Iterator[list[Cell]]:
    words = ANSWER_WORDS if sheet.truth.size <= _MOST_CELLS_IN_WORDS else {}

    @lru_cache(2**16)
    def answer(truth: float) -> Cell:
        if math.isinf(truth):
            return ""
        return words.get(truth) or _number(str(np.float32(truth)))

    # Numbers alone may not show their scale, so the header states it.
    has_numbers = any(not (np.isnan(row) | np.isin(row, list(words))).all() for row in sheet.truth)
    yield [
        f"name (scale {Scale.SIGNED})" if has_numbers else "name",
        "aliases",
        "image",
        *([] if sheet.popularity is None else ["popularity"]),
        *(guard(question, heading=True, typed=typed) for question in sheet.questions),
    ]
    for item, name in enumerate(sheet.names):
        truth = np.nan_to_num(sheet.truth[item], nan=math.inf)  # NaN cannot be a cache's key
        yield [
            guard(name, typed=typed),
            guard(join_aliases(sheet.aliases[item]), typed=typed),
            sheet.images[item] or "",
            *([] if sheet.popularity is None else [_number(f"{sheet.popularity[item]:.12g}")]),
            *map(answer, truth.tolist()),
        ]


def _number(digits: str) -> float:
    number = float(digits)
    return int(number) if number.is_integer() else number


def _workbook(rows: Iterable[list[Cell]]) -> bytes:
    import xlsxwriter

    output = io.BytesIO()
    with xlsxwriter.Workbook(output, {"constant_memory": True}) as workbook:
        workbook.set_properties({"created": datetime(2000, 1, 1)})  # not the clock: same bytes
        worksheet = workbook.add_worksheet("Deck")
        worksheet.freeze_panes(1, 1)
        # Formatted as text, a name such as =1+1 or 007 also survives being edited.
        worksheet.set_column(0, 2, 24, workbook.add_format({"num_format": "@"}))
        header = workbook.add_format({"num_format": "@", "bold": True, "text_wrap": True})
        for row, cells in enumerate(rows):
            for column, cell in enumerate(cells):
                if not isinstance(cell, str):
                    worksheet.write_number(row, column, cell)
                elif cell:
                    worksheet.write_string(row, column, cell, None if row else header)
    return output.getvalue()
