"""Rows of cells to a file. The same rows always give the same bytes."""

import csv
import io
from collections.abc import Iterable
from datetime import datetime

import xlsxwriter
from xlsxwriter.exceptions import FileCreateError

from bot.errors import Refusal

FORMATS = ("csv", "tsv", "xlsx")

Cell = str | float


def write_table(rows: Iterable[list[Cell]], file_format: str, text_columns: int) -> bytes:
    """The first row is a header, and the first `text_columns` columns hold names and the like."""
    if file_format not in FORMATS:
        raise Refusal("file-unknown-format", format=file_format)
    if file_format == "xlsx":
        try:
            return _workbook(rows, text_columns)
        except (OSError, FileCreateError):  # it works in temporary files
            raise Refusal("file-no-room") from None
    output = io.BytesIO()
    # Without a byte-order mark, Excel reads UTF-8 as the local code page.
    with io.TextIOWrapper(output, "utf-8-sig", newline="") as text:
        csv.writer(text, delimiter="," if file_format == "csv" else "\t").writerows(rows)
        text.flush()
        return output.getvalue()


def _workbook(rows: Iterable[list[Cell]], text_columns: int) -> bytes:
    output = io.BytesIO()
    with xlsxwriter.Workbook(output, {"constant_memory": True}) as workbook:
        workbook.set_properties({"created": datetime(2000, 1, 1)})  # not the clock
        worksheet = workbook.add_worksheet("Deck")
        worksheet.freeze_panes(1, 1)
        # Formatted as text, a name such as =1+1 or 007 also survives being edited.
        worksheet.set_column(0, text_columns - 1, 24, workbook.add_format({"num_format": "@"}))
        header = workbook.add_format({"num_format": "@", "bold": True, "text_wrap": True})
        for row, cells in enumerate(rows):
            for column, cell in enumerate(cells):
                if not isinstance(cell, str):
                    worksheet.write_number(row, column, cell)
                elif cell:
                    worksheet.write_string(row, column, cell, None if row else header)
    return output.getvalue()
