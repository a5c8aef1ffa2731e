"""Text to rows of cells, whatever separates them."""

import csv
import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import chain, islice

from bot import limits
from bot.errors import Phrase, Refusal
from bot.files.cells import Role, role_of
from bot.files.decoding import decode
from bot.files.faults import located, refusal

Row = tuple[int, list[str]]
"""A row's number as a spreadsheet shows it, and its cells."""

SAMPLE_ROWS = 50
LONGEST_LINE = 2**20
LONGEST_CELL = 8_000
MOST_COLUMNS = 2**14  # all of a worksheet's
MOST_ROWS = 2**21
UNSEPARATED = "\x1f"  # stands for the separator of a single column

_CODE_FENCE = re.compile(r"```\w*\s*")  # comes along when a table is copied from a chat
_LINE = re.compile(rf"(?!\Z)[^\r\n]{{0,{LONGEST_LINE + 1}}}(?:\r\n?|\n)?")


@dataclass(frozen=True, slots=True)
class Table:
    """Rows that can be read once. `share_read` tells how far the reading has come."""

    rows: Iterator[Row]
    share_read: Callable[[], float]
    decimal_mark: str = "."


def text_table(content: bytes, separators: Sequence[str], notes: list[Phrase]) -> Table:
    text = decode(content, notes)
    position = 0

    def lines() -> Iterator[str]:
        nonlocal position
        for line in _LINE.finditer(text):
            position = line.end()
            if position - line.start() > LONGEST_LINE:
                raise Refusal("file-too-many-questions", limit=limits.DECK_QUESTIONS)
            yield "\n" if _CODE_FENCE.fullmatch(line[0]) else line[0]

    separator = choose_separator(list(islice(lines(), 4 * SAMPLE_ROWS)), separators)
    # Spreadsheets turn to semicolons where the comma is the decimal mark.
    mark = "," if separator == ";" else "."
    return Table(split_rows(lines(), separator), lambda: position / len(text), mark)


def choose_separator(lines: list[str], separators: Sequence[str]) -> str:
    """The separator that makes the most regular table of these lines; the earlier one of equals."""
    best, best_score = UNSEPARATED, (False, 0, 0)
    for separator in separators:
        widths: list[int] = []
        headed: list[bool] = []
        with suppress(Refusal):  # the sample may end inside a quoted cell
            rows = (cells for _, cells in split_rows(lines, separator) if _holds_text(cells))
            for cells in islice(rows, SAMPLE_ROWS):
                widths.append(len(cells))
                headed.append(len(cells) > 1 and role_of(cells[0]) is Role.NAME)
        split = Counter(width for width in widths if width > 1)
        if not split:
            continue
        # A list of names in which a few have a comma is still one column.
        is_table = widths[0] > 1 or 2 * split.total() >= len(widths)
        score = (headed[0], split.total(), max(split.values()))
        if (is_table or any(headed)) and score > best_score:
            best, best_score = separator, score
    return best


def split_rows(lines: Iterable[str], separator: str) -> Iterator[Row]:
    """Every row, empty ones too. Refuses a quotation mark that swallows the rows after it."""
    if separator == "::":  # MovieLens's own format, which has no quoting
        yield from enumerate((line.rstrip("\r\n").split("::") for line in lines), 1)
        return
    # An added empty line comes back as an empty row, unless a quoted cell is still open.
    reader = csv.reader(chain(lines, ["\n"]), delimiter=separator, skipinitialspace=True)
    number = 0
    cells: list[str] = []
    try:
        for number, cells in enumerate(reader, 1):
            if cells and "\n" in cells[0] and cells[0].count(separator) >= max(len(cells) - 1, 1):
                break
            yield number, cells
    except csv.Error:
        raise Refusal("file-open-quote", row=str(number + 1)) from None
    if cells:
        raise Refusal("file-open-quote", row=str(number))


def filled(rows: Iterable[Row]) -> Iterator[Row]:
    """The rows that hold something. Refuses rows and cells of absurd size."""
    for number, cells in rows:
        if number > MOST_ROWS:
            raise Refusal("file-too-many-rows", limit=MOST_ROWS)
        if len(cells) > MOST_COLUMNS:
            raise Refusal("file-too-many-questions", limit=limits.DECK_QUESTIONS)
        if not _holds_text(cells):
            continue
        if len(longest := max(cells, key=len)) > LONGEST_CELL:
            cause = Phrase("file-long-cell", limit=LONGEST_CELL)
            raise refusal(located(number, cells.index(longest), cause))
        yield number, cells


def _holds_text(cells: list[str]) -> bool:
    return bool("".join(cells).strip())
