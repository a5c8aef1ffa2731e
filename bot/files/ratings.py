"""A table of user, item and rating to a sparse matrix of likes, in one pass over the file."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import chain, compress, islice
from pathlib import Path
from typing import TextIO

from bot import limits
from bot.errors import Phrase, Refusal
from bot.files.cells import plain
from bot.files.decoding import encoding_of
from bot.files.delimited import (
    LONGEST_CELL,
    LONGEST_LINE,
    SAMPLE_ROWS,
    Row,
    choose_separator,
    split_rows,
)
from bot.files.faults import check_size
from bot.files.records import Progress, Ratings
from bot.files.tally import Columns, Tally
from bot.files.titles import ITEM_HEADING, SEPARATORS, display_titles, item_id, read_titles
from bot.text import excerpt

_USER_HEADING = re.compile(r"(user|person|member|customer|reviewer|player) ?(id|name)?|uid")
_RATING_HEADING = re.compile(r"(\w+[ -]?)?(rating|score|stars)s?")
_TIME_HEADING = re.compile(r".*(time|date).*|ts|when|\w+ at")
_ROWS_PER_REPORT = 50_000


def read_ratings(
    ratings: Path, titles: Path, min_rating: float = 3, progress: Progress | None = None
) -> Ratings:
    """Reads MovieLens, or any user,item[,rating] table with a table of item,title.

    A person likes an item if any of their ratings of it reaches `min_rating`. Titles that nobody
    rated and people who like nothing are left out. No refusal or note quotes the ratings file.
    """
    notes: list[Phrase] = []
    with _reading(titles, limits.FILE_BYTES):
        title_of = read_titles(titles.read_bytes(), notes)
    tally = Tally({item: index for index, item in enumerate(title_of)}, min_rating)
    with _reading(ratings, limits.RATINGS_BYTES) as size, _open_text(ratings) as file:
        columns, rows = _rows(file, tally.index_of)
        for batch_start in rows:
            tally.add(chain([batch_start], islice(rows, _ROWS_PER_REPORT)), columns)
            if progress:
                progress(0.9 * file.buffer.tell() / size)
        tally.check()
    likes = tally.matrix()
    notes += tally.notes(columns, likes.nnz)
    shown, aliases = display_titles(compress(title_of.values(), tally.is_rated), notes)
    if progress:
        progress(1.0)
    return Ratings(shown, aliases, likes, notes)


@contextmanager
def _reading(path: Path, limit: int) -> Iterator[int]:
    """Gives the file's size, and puts its name before any refusal."""
    name = excerpt(path.name)
    try:
        size = path.stat().st_size
        check_size(size, limit)
        yield size
    except Refusal as refusal:
        raise Refusal("file-in", name=name, cause=refusal.phrase) from None
    except OSError as error:
        raise Refusal("file-unreadable", name=name, reason=error.strerror or "") from None


def _open_text(path: Path) -> TextIO:
    with path.open("rb") as file:
        encoding = encoding_of(file.read(LONGEST_LINE), [])
    # Ids are only compared, so a byte that fits no character does no harm.
    return path.open(encoding=encoding, errors="surrogateescape", newline="")


def _rows(file: TextIO, items: dict[str, int]) -> tuple[Columns, Iterator[Row]]:
    """The meaning of the columns, and the rows below any header."""
    head = [file.readline(LONGEST_CELL) for _ in range(SAMPLE_ROWS)]
    if LONGEST_CELL in map(len, head):
        raise Refusal("file-no-ratings")
    rows = split_rows(chain(filter(None, head), file), choose_separator(head, (*SEPARATORS, " ")))
    sample = list(islice(rows, SAMPLE_ROWS))
    start, columns = _find_columns([cells for _, cells in sample], items)
    return columns, chain(sample[start:], rows)


def _find_columns(sample: list[list[str]], items: dict[str, int]) -> tuple[int, Columns]:
    """The first row of ratings and the columns: by their headings if known, else by position."""
    for index, cells in enumerate(sample):
        user, item = _column(cells, _USER_HEADING), _column(cells, ITEM_HEADING)
        if user is not None and item is not None:
            rating = _column(cells, _RATING_HEADING)
            if rating is None and {user, item} == {0, 1}:
                rating = _third_column(cells)
            return index + 1, Columns(user, item, rating)
    for index, cells in enumerate(sample):
        item_cell = item_id(cells[1]) if len(cells) > 1 else ""
        if item_cell in items or item_cell.isdecimal():
            if index and len(sample[index - 1]) == len(cells):
                described = sample[index - 1]  # a header in other words
            else:
                described = max(sample[index:], key=lambda row: any(row[2:3]))
            return index, Columns(0, 1, _third_column(described))
    is_table = any(len(cells) > 1 for cells in sample)
    raise Refusal("file-ids-differ" if is_table else "file-no-ratings")


def _column(cells: list[str], heading: re.Pattern[str]) -> int | None:
    return next((c for c, cell in enumerate(cells) if heading.fullmatch(plain(cell))), None)


def _third_column(cells: list[str]) -> int | None:
    """2, if this header or row shows a third column that could hold ratings."""
    third = plain(cells[2]) if len(cells) > 2 else ""
    return 2 if third and not _TIME_HEADING.fullmatch(third) else None
