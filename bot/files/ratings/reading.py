"""A table of user, item and rating to a sparse matrix of likes, in one pass over the file."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import chain, compress, islice
from pathlib import Path
from typing import TYPE_CHECKING, TextIO

import numpy as np

from bot import limits
from bot.errors import Phrase, Refusal
from bot.files.faults import check_size, column_letters
from bot.files.progress import Progress, unreported
from bot.files.ratings.columns import RatingColumns, item_id, rating_columns
from bot.files.ratings.likes import LikeCounter
from bot.files.ratings.titles import SEPARATORS, TitlesFile, display_titles
from bot.files.tables.delimited import (
    LONGEST_LINE,
    SAMPLE_ROWS,
    choose_separator,
    encoding_of,
    split_rows,
)
from bot.files.tables.table import Row
from bot.text import excerpt

if TYPE_CHECKING:
    from scipy.sparse import csr_array

_LONGEST_ROW = 8_000
_ROWS_JOINED = 2_000  # to see which column of the titles file has their ids
_ROWS_PER_REPORT = 50_000


@dataclass(frozen=True, slots=True, eq=False, repr=False)
class Ratings:
    """Who liked what. `likes` is titles × people, 0 or 1; nothing ties a column to a user's id."""

    titles: tuple[str, ...]
    aliases: tuple[tuple[str, ...], ...]
    likes: "csr_array[np.int8, tuple[int, int]]"
    notes: list[Phrase]


def read_ratings(
    ratings: Path, titles: Path, min_rating: float = 3, progress: Progress = unreported
) -> Ratings:
    """Reads MovieLens, or any user,item[,rating] table with a table of item,title.

    A person likes an item if any of their ratings of it reaches `min_rating`. Titles that nobody
    rated and people who like nothing are left out. No refusal or note quotes a user's id.
    """
    notes: list[Phrase] = []
    with _reading(titles, limits.FILE_BYTES):
        listed = TitlesFile(titles.read_bytes(), notes)
    with _reading(ratings, limits.RATINGS_BYTES) as size, _open_text(ratings) as file:
        rows = _rows(file)
        sample = list(islice(rows, _ROWS_JOINED))
        opening = [cells for _, cells in sample[:SAMPLE_ROWS]]
        columns = rating_columns(opening, listed.columns.headings, listed.likeliest_ids())
        del sample[: columns.start]
        rated = {item_id(cells[columns.item]) for _, cells in sample if len(cells) > columns.item}
        heading = columns.headings[columns.item] if columns.headings else ""
        with _reading(titles, limits.FILE_BYTES):
            ids = listed.id_column(heading, rated)
            title_of = listed.titles(ids)
        counter = LikeCounter({item: index for index, item in enumerate(title_of)}, min_rating)
        rows = chain(sample, rows)
        for batch_start in rows:
            counter.add(chain([batch_start], islice(rows, _ROWS_PER_REPORT)), columns)
            progress(0.9 * file.buffer.tell() / size)
        counter.check()
    likes = counter.matrix()
    notes += [_columns_note(columns, listed, ids), *counter.notes(columns, likes.nnz)]
    shown, aliases = display_titles(compress(title_of.values(), counter.is_rated), notes)
    progress(1.0)
    return Ratings(shown, aliases, likes, notes)


def _columns_note(columns: RatingColumns, listed: TitlesFile, ids: int) -> Phrase:
    def named(place: int, of: RatingColumns | TitlesFile) -> str:
        headings = of.columns.headings if isinstance(of, TitlesFile) else of.headings
        return (
            excerpt(headings[place]) if any(headings[place : place + 1]) else column_letters(place)
        )

    return Phrase(
        "file-note-rating-columns",
        user=named(columns.user, columns),
        item=named(columns.item, columns),
        rating="—" if columns.rating is None else named(columns.rating, columns),
        id=named(ids, listed),
        title=named(listed.columns.title, listed),
    )


@contextmanager
def _reading(path: Path, limit: int) -> Iterator[int]:
    """Gives the file's size, and puts its name before any refusal that names no file yet."""
    name = excerpt(path.name)
    try:
        size = path.stat().st_size
        check_size(size, limit)
        yield size
    except Refusal as refusal:
        if refusal.phrase.key == "file-in":
            raise
        raise Refusal("file-in", name=name, cause=refusal.phrase) from None
    except OSError as error:
        raise Refusal("file-unreadable", name=name, reason=error.strerror or "") from None


def _open_text(path: Path) -> TextIO:
    with path.open("rb") as file:
        encoding = encoding_of(file.read(LONGEST_LINE))
    # Ids are only compared, so a byte that fits no character does no harm.
    return path.open(encoding=encoding, errors="surrogateescape", newline="")


def _rows(file: TextIO) -> Iterator[Row]:
    head = [file.readline(_LONGEST_ROW) for _ in range(SAMPLE_ROWS)]
    if _LONGEST_ROW in map(len, head):
        raise Refusal("file-no-ratings")
    return split_rows(chain(filter(None, head), file), choose_separator(head, (*SEPARATORS, " ")))
