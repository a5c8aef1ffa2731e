"""Workbooks to rows of cells."""

import io
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache

from python_calamine import (
    CalamineError,
    CalamineSheet,
    CalamineWorkbook,
    CellError,
    SheetTypeEnum,
    SheetVisibleEnum,
)

from bot.errors import Phrase, Refusal
from bot.files.faults import column_letters
from bot.files.progress import Progress, tracked
from bot.files.tables.cells import REMEMBERED
from bot.files.tables.table import Row, Table, gather, largest_area
from bot.text import excerpt


def workbook_table(content: bytes, notes: list[Phrase], progress: Progress) -> Table:
    """The first visible worksheet that holds a table."""
    try:
        workbook = CalamineWorkbook.from_filelike(io.BytesIO(content))
        names = [
            sheet.name
            for sheet in workbook.sheets_metadata
            if sheet.typ == SheetTypeEnum.WorkSheet and sheet.visible == SheetVisibleEnum.Visible
        ]
        worksheet = _choose(
            workbook.get_sheet_by_name(name, load_merged_cells=False) for name in names
        )
    except CalamineError as error:
        # calamine has no exception of its own for an area that it will not allocate.
        is_heavy = "limit exceeded" in str(error)
        raise Refusal("file-too-heavy" if is_heavy else "file-workbook-unreadable") from None
    if worksheet is None or worksheet.end is None:
        raise Refusal("file-empty")
    height, width = (last + 1 for last in worksheet.end)
    if height * width > largest_area():
        raise Refusal("file-area-too-large", row=str(height), column=column_letters(width - 1))
    if len(names) > 1:
        notes.append(Phrase("file-note-worksheet", name=excerpt(worksheet.name)))
    return gather(tracked(_rows(worksheet, width), height, progress))


def _choose(worksheets: Iterable[CalamineSheet]) -> CalamineSheet | None:
    """The first with several rows and columns, which passes over a cover; else the longest list."""
    longest = None
    for worksheet in worksheets:
        if worksheet.height > 1 and worksheet.width > 1:
            return worksheet
        if longest is None or worksheet.height > longest.height:
            longest = worksheet
    return longest


def _rows(worksheet: CalamineSheet, width: int) -> Iterator[Row]:
    spelled = lru_cache(REMEMBERED, typed=True)(_spelled)
    rows: Iterator[Sequence[object]] = worksheet.iter_rows(preserve_errors=True)
    for number, cells in enumerate(rows, 1):
        try:
            texts = list(map(spelled, cells))
        except TypeError:  # an error value, which cannot be a cache's key
            texts = list(map(_spelled, cells))
        yield number, [""] * (width - len(cells)) + texts


def _spelled(cell: object) -> str:
    """Numbers without a needless ".0", so that an item called 1984 keeps its name."""
    if isinstance(cell, float):
        return str(int(cell)) if cell.is_integer() else f"{cell:.15g}"
    return cell.value if isinstance(cell, CellError) else str(cell)
