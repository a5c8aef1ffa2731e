"""Text to rows of cells, whatever separates them."""

import csv
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import chain, islice

import chardet

from bot import limits
from bot.errors import Phrase, Refusal
from bot.files.progress import Progress, tracked, unreported
from bot.files.tables.cells import plain
from bot.files.tables.table import Row, Table, gather

SAMPLE_ROWS = 50
LONGEST_LINE = 2**20
_UNSEPARATED = "\x1f"  # stands for the separator of a single column

# What spreadsheets save text as.
_ENCODINGS = (
    *("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"),
    *("cp1250", "cp1251", "cp1252", "cp1253", "cp1254", "cp1255", "cp1256"),
    *("cp932", "cp949", "gb18030"),
)
_CODE_FENCE = re.compile(r"```\w*\s*")  # comes along when a table is copied from a chat
_LINE = re.compile(rf"(?!\Z)[^\r\n]{{0,{LONGEST_LINE + 1}}}(?:\r\n?|\n)?")


def encoding_of(content: bytes) -> str:
    encoding = chardet.detect(
        content,
        max_bytes=len(content) + 1,
        include_encodings=_ENCODINGS,
        compat_names=False,
        no_match_encoding=None,
    )["encoding"]
    if encoding is None:
        raise Refusal("file-not-a-table")
    return encoding


def text_table(
    content: bytes, separators: Sequence[str], notes: list[Phrase], progress: Progress = unreported
) -> Table:
    encoding = encoding_of(content)
    text = content.decode(encoding, "replace")
    if not encoding.startswith("utf") and not text.isascii():  # a code page can only be guessed
        notes.append(Phrase("file-note-encoding", encoding=encoding))
    separator = choose_separator(list(islice(_lines(text), 4 * SAMPLE_ROWS)), separators)
    lines = tracked(_lines(text), text.count("\n") or text.count("\r"), progress)
    # Spreadsheets turn to semicolons where the comma is the decimal mark.
    return gather(split_rows(lines, separator), "," if separator == ";" else ".")


def _lines(text: str) -> Iterator[str]:
    for line in _LINE.finditer(text):
        if line.end() - line.start() > LONGEST_LINE:
            raise Refusal("file-too-many-questions", limit=limits.DECK_QUESTIONS)
        yield "\n" if _CODE_FENCE.fullmatch(line[0]) else line[0]


def choose_separator(lines: list[str], separators: Sequence[str]) -> str:
    """The separator that makes the most regular table of these lines; the earlier one of equals.

    `csv.Sniffer` will not do: it splits a list of names at a letter, and trips on a title.
    """
    best, best_score = _UNSEPARATED, (False, 0, 0)
    for separator in separators:
        rows: list[list[str]] = []
        with suppress(Refusal):  # the sample may end inside a quoted cell
            filled = (cells for _, cells in split_rows(lines, separator) if "".join(cells).strip())
            rows.extend(islice(filled, SAMPLE_ROWS))
        split = Counter(len(cells) for cells in rows if len(cells) > 1)
        if not split:
            continue
        headed = [len(cells) > 1 and _heads_names(cells[0]) for cells in rows]
        # A list of names in which a few have a comma is still one column.
        is_table = len(rows[0]) > 1 or 2 * split.total() >= len(rows)
        score = (headed[0], split.total(), max(split.values()))
        if (is_table or any(headed)) and score > best_score:
            best, best_score = separator, score
    return best


def _heads_names(cell: str) -> bool:
    return plain(cell).partition(" (scale ")[0] in {"name", "names", "item", "title", "名前"}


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
