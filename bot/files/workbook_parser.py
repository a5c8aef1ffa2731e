"""A program that turns the workbook on standard input into CSV, within the memory it is given.

The first line of its output is JSON: the worksheet's name, whether there are others, and its
height and width. Exit status 1 means an unreadable workbook, and any other failure one that is too
large. It imports nothing of Hunch, so that it starts quickly.
"""

import csv
import io
import json
import sys
from collections.abc import Iterable
from contextlib import suppress

from python_calamine import (
    CalamineError,
    CalamineSheet,
    CalamineWorkbook,
    CellError,
    SheetTypeEnum,
    SheetVisibleEnum,
)

PROCESSOR_SECONDS = 60


def limit_resources(memory: int) -> None:
    if sys.platform != "win32":
        import resource

        for kind, most in (
            (resource.RLIMIT_CORE, 0),
            (resource.RLIMIT_CPU, PROCESSOR_SECONDS),
            (resource.RLIMIT_AS, memory),
        ):
            with suppress(ValueError):  # the system's own limit is lower already
                resource.setrlimit(kind, (most, most))


def spelled(cell: object) -> object:
    """Numbers without a needless ".0", so that an item called 1984 keeps its name."""
    if isinstance(cell, float):
        return int(cell) if cell.is_integer() else f"{cell:.15g}"
    return cell.value if isinstance(cell, CellError) else cell


def choose_sheet(sheets: Iterable[CalamineSheet]) -> CalamineSheet | None:
    """The first with several rows and columns, which passes over a cover; else the longest list."""
    longest = None
    for sheet in sheets:
        if sheet.height > 1 and sheet.width > 1:
            return sheet
        if longest is None or sheet.height > longest.height:
            longest = sheet
    return longest


def convert(content: bytes, output: io.TextIOWrapper) -> None:
    workbook = CalamineWorkbook.from_filelike(io.BytesIO(content))
    names = [
        sheet.name
        for sheet in workbook.sheets_metadata
        if sheet.typ == SheetTypeEnum.WorkSheet and sheet.visible == SheetVisibleEnum.Visible
    ]
    sheet = choose_sheet(map(workbook.get_sheet_by_name, names))
    if sheet is None or sheet.end is None:
        return
    height, width = (last + 1 for last in sheet.end)
    print(json.dumps([sheet.name, len(names) > 1, height, width]), file=output, flush=True)
    writer = csv.writer(output)
    for cells in sheet.iter_rows(preserve_errors=True):
        margin = [""] * (width - len(cells))
        writer.writerow([*margin, *map(spelled, cells)])


if __name__ == "__main__":
    limit_resources(int(sys.argv[1]))
    with io.TextIOWrapper(sys.stdout.buffer, "utf-8", newline="") as standard_output:
        try:
            convert(sys.stdin.buffer.read(), standard_output)
        except (CalamineError, MemoryError) as error:
            # calamine has no exception of its own for an area that it will not allocate.
            is_too_heavy = isinstance(error, MemoryError) or "limit exceeded" in str(error)
            sys.exit(2 if is_too_heavy else 1)
