"""A table of user, item and rating to a sparse matrix of likes, in one pass over the file."""

import io
import math
import re
from array import array
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import lru_cache
from itertools import chain, compress, islice
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np

from bot import limits
from bot.errors import Phrase, Refusal
from bot.files.cells import number_in, plain, word_in
from bot.files.decoding import encoding_of
from bot.files.delimited import LONGEST_LINE, SAMPLE_ROWS, Row, choose_separator, split_rows
from bot.files.faults import Faults, check_size
from bot.files.records import Progress, Ratings
from bot.files.titles import ITEM_HEADING, SEPARATORS, display_titles, read_titles
from bot.text import excerpt

if TYPE_CHECKING:
    from scipy.sparse import csr_array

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
    tally = _Tally({item: index for index, item in enumerate(title_of)}, min_rating)
    with _reading(ratings, limits.RATINGS_BYTES) as size, ratings.open("rb") as file:
        columns, rows = _open_rows(file, tally.index_of)
        for batch_start in rows:
            tally.add(chain([batch_start], islice(rows, _ROWS_PER_REPORT)), columns)
            if progress:
                progress(0.9 * file.tell() / size)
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


@dataclass(frozen=True, slots=True)
class _Columns:
    user: int
    item: int
    rating: int | None


def _open_rows(file: io.BufferedReader, items: dict[str, int]) -> tuple[_Columns, Iterator[Row]]:
    """The meaning of the columns, and the rows below any header."""
    head = file.read(LONGEST_LINE)
    encoding = encoding_of(head, [])
    lines = head.decode(encoding, "replace").splitlines(keepends=True)
    if len(head) == LONGEST_LINE and len(lines) < 2:
        raise Refusal("file-no-ratings")
    separator = choose_separator(lines[:SAMPLE_ROWS], (*SEPARATORS, " "))
    file.seek(0)
    rows = split_rows(io.TextIOWrapper(file, encoding, "surrogateescape", newline=""), separator)
    sample = list(islice(rows, SAMPLE_ROWS))
    start, columns = _find_columns([cells for _, cells in sample], items)
    return columns, chain(sample[start:], rows)


def _find_columns(sample: list[list[str]], items: dict[str, int]) -> tuple[int, _Columns]:
    """The first row of ratings and the columns: by their headings if known, else by position."""
    for index, cells in enumerate(sample):
        user, item = _column(cells, _USER_HEADING), _column(cells, ITEM_HEADING)
        if user is not None and item is not None:
            rating = _column(cells, _RATING_HEADING)
            if rating is None and {user, item} == {0, 1}:
                rating = _third_column(cells)
            return index + 1, _Columns(user, item, rating)
    for index, cells in enumerate(sample):
        if len(cells) > 1 and (cells[1].strip() in items or cells[1].strip().isdecimal()):
            is_headed = index > 0 and len(sample[index - 1]) == len(cells)
            described = sample[index - 1] if is_headed else max(sample[index:], key=_filled_cells)
            return index, _Columns(0, 1, _third_column(described))
    is_table = any(len(cells) > 1 for cells in sample)
    raise Refusal("file-ids-differ" if is_table else "file-no-ratings")


def _column(cells: list[str], heading: re.Pattern[str]) -> int | None:
    return next((c for c, cell in enumerate(cells) if heading.fullmatch(plain(cell))), None)


def _third_column(cells: list[str]) -> int | None:
    holds_ratings = _filled_cells(cells) > 2 and not _TIME_HEADING.fullmatch(plain(cells[2]))
    return 2 if holds_ratings else None


def _filled_cells(cells: list[str]) -> int:
    return sum(bool(cell.strip()) for cell in cells)


class _Tally:
    """The likes so far, at eight bytes each, and counts of what was passed over."""

    def __init__(self, index_of: dict[str, int], min_rating: float) -> None:
        self.index_of = index_of
        self.min_rating = min_rating
        self.is_rated = bytearray(len(index_of))
        self.people: dict[str, int] = {}
        self.liked, self.likers = array("i"), array("i")
        self.count = self.untitled = self.blank = 0
        self.highest = -math.inf
        self.faults = Faults([])

    def add(self, rows: Iterator[Row], columns: _Columns) -> None:
        people, index_of, minimum = self.people, self.index_of, self.min_rating
        rating_in = lru_cache(1024)(_rating_in)
        for row, cells in rows:
            try:
                user, item = cells[columns.user].strip(), cells[columns.item].strip()
                rating = minimum if columns.rating is None else rating_in(cells[columns.rating])
            except IndexError:
                user = ""
            if not user or not item or not math.isfinite(rating):
                self._pass_over(row, cells, columns)
            elif (index := index_of.get(item)) is None:
                self.untitled += 1
            else:
                self.count += 1
                self.is_rated[index] = True
                if rating >= minimum:
                    self.liked.append(index)
                    self.likers.append(people.setdefault(user, len(people)))
                elif rating > self.highest:
                    self.highest = rating
        if row > limits.RATINGS_ROWS:
            raise Refusal("file-too-many-ratings", limit=limits.RATINGS_ROWS)
        if len(people) > limits.RATINGS_PEOPLE:
            raise Refusal("file-too-many-people", limit=limits.RATINGS_PEOPLE)

    def _pass_over(self, row: int, cells: list[str], columns: _Columns) -> None:
        if not _filled_cells(cells):
            return
        for column in (columns.user, columns.item):
            if column >= len(cells) or not cells[column].strip():
                self.faults.add(row, column, Phrase("file-missing-cell"))
                return
        assert columns.rating is not None
        if columns.rating < len(cells) and math.isinf(_rating_in(cells[columns.rating])):
            self.faults.add(row, columns.rating, Phrase("file-not-a-rating"))
        else:
            self.blank += 1

    def check(self) -> None:
        self.faults.refuse_if_any()
        if self.untitled > self.count:
            raise Refusal("file-ids-differ")
        if not self.count:
            raise Refusal("file-no-ratings")
        if not self.liked:
            raise Refusal("file-no-likes", minimum=self.min_rating, highest=self.highest)

    def matrix(self) -> "csr_array[np.int8, tuple[int, int]]":
        from scipy.sparse import csr_array

        row_of = np.cumsum(np.frombuffer(self.is_rated, np.uint8), dtype=np.int32) - 1
        places = row_of[np.frombuffer(self.liked, np.int32)], np.frombuffer(self.likers, np.int32)
        shape = int(row_of[-1]) + 1, len(self.people)
        likes = csr_array((np.ones(len(self.liked), bool), places), shape=shape).astype(np.int8)
        # The order of people in the file would give their ids away, so a digest of each one's
        # likes orders them instead.
        digests = np.random.default_rng(0).integers(2**40, size=shape[0]) @ likes
        likes.indices = np.argsort(np.argsort(digests)).astype(np.int32)[likes.indices]
        likes.has_sorted_indices = False
        likes.sort_indices()
        return likes

    def notes(self, columns: _Columns, distinct_likes: int) -> list[Phrase]:
        key = "file-note-all-likes" if columns.rating is None else "file-note-likes"
        counts = {
            "file-note-repeated-likes": len(self.liked) - distinct_likes,
            "file-note-blank-ratings": self.blank,
            "file-note-untitled": self.untitled,
            "file-note-unrated": self.is_rated.count(0),
        }
        return [
            Phrase(key, ratings=self.count, likes=len(self.liked), minimum=self.min_rating),
            *(Phrase(key, count=count) for key, count in counts.items() if count),
        ]


def _rating_in(cell: str) -> float:
    """The rating; NaN for a blank; infinity for anything else."""
    return number_in(cell) if math.isnan(word_in(cell)) else math.inf
