"""A program that turns the workbook on standard input into CSV, within the memory it is given.

The first line of its output is JSON: the worksheet's name, whether there are others, and its
height and width. It imports nothing of Hunch, so that it starts quickly.
"""

import csv
import io
import json
import sys
from contextlib import suppress

from python_calamine import CalamineWorkbook, CellError, SheetTypeEnum, SheetVisibleEnum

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


def convert(content: bytes, output: io.TextIOWrapper) -> None:
    workbook = CalamineWorkbook.from_filelike(io.BytesIO(content))
    names = [
        sheet.name
        for sheet in workbook.sheets_metadata
        if sheet.typ == SheetTypeEnum.WorkSheet and sheet.visible == SheetVisibleEnum.Visible
    ]
    for name in names:
        sheet = workbook.get_sheet_by_name(name)
        if sheet.end is None:
            continue
        height, width = (last + 1 for last in sheet.end)
        print(json.dumps([name, len(names) > 1, height, width]), file=output, flush=True)
        writer = csv.writer(output)
        for cells in sheet.iter_rows(preserve_errors=True):
            margin = [""] * (width - len(cells))
            writer.writerow([*margin, *map(spelled, cells)])
        return


if __name__ == "__main__":
    limit_resources(int(sys.argv[1]))
    with io.TextIOWrapper(sys.stdout.buffer, "utf-8", newline="") as standard_output:
        convert(sys.stdin.buffer.read(), standard_output)
