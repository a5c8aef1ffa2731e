"""Counting rows of ratings into a sparse matrix of likes."""

import math
from array import array
from collections.abc import Iterator
from functools import lru_cache
from typing import TYPE_CHECKING

import numpy as np

from bot import limits
from bot.errors import Phrase, Refusal
from bot.files.faults import refusal_at
from bot.files.ratings.columns import RatingColumns, item_id
from bot.files.tables.cells import is_placeholder
from bot.files.tables.numbers import number_in
from bot.files.tables.table import Row

if TYPE_CHECKING:
    from scipy.sparse import csr_array


class LikeCounter:
    """The likes so far, at eight bytes each, and counts of what was passed over."""

    def __init__(self, index_of: dict[str, int], min_rating: float) -> None:
        self.index_of = index_of
        self.min_rating = min_rating
        self.is_rated = bytearray(len(index_of))
        self.people: dict[str, int] = {}
        self.liked, self.likers = array("i"), array("i")
        self.count = self.untitled = self.blank = 0
        self.highest = -math.inf
        self.critics: set[str] = set()  # a few people who disliked something
        self.faulty = 0
        self.first_fault: Refusal | None = None

    def add(self, rows: Iterator[Row], columns: RatingColumns) -> None:
        people, index_of, minimum = self.people, self.index_of, self.min_rating
        user_at, item_at, rating_at = columns.user, columns.item, columns.rating
        rating_in = lru_cache(1024)(number_in)
        for row, cells in rows:
            try:
                user, item = cells[user_at].strip(), item_id(cells[item_at])
                rating = minimum if rating_at is None else rating_in(cells[rating_at])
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
                elif rating > self.highest or len(self.critics) < 2:
                    self.highest = max(self.highest, rating)
                    self.critics.add(user)
        if row > limits.RATINGS_ROWS:
            raise Refusal("file-too-many-ratings", limit=limits.RATINGS_ROWS)
        if len(people) > limits.RATINGS_PEOPLE:
            raise Refusal("file-too-many-people", limit=limits.RATINGS_PEOPLE)

    def _pass_over(self, row: int, cells: list[str], columns: RatingColumns) -> None:
        if not "".join(cells).strip():
            return
        missing = [c for c in (columns.user, columns.item) if not "".join(cells[c : c + 1]).strip()]
        if missing:
            fault = refusal_at(row, missing[0], Phrase("file-missing-cell"))
        else:
            assert columns.rating is not None
            if is_placeholder("".join(cells[columns.rating : columns.rating + 1])):
                self.blank += 1
                return
            fault = refusal_at(row, columns.rating, Phrase("file-not-a-rating"))
        self.faulty += 1
        self.first_fault = self.first_fault or fault

    def check(self) -> None:
        if self.first_fault and self.faulty > self.count:
            raise self.first_fault
        if self.untitled > self.count:
            raise Refusal("file-ids-differ")
        if not self.count:
            raise Refusal("file-no-ratings")
        if not self.liked:
            raise Refusal("file-no-likes", minimum=self.min_rating, highest=self.highest)
        if len(self.people) == 1 and self.critics <= self.people.keys():
            raise Refusal("file-one-person")

    def matrix(self) -> "csr_array[np.int8, tuple[int, int]]":
        from scipy.sparse import csr_array

        row_of = np.cumsum(np.frombuffer(self.is_rated, np.uint8), dtype=np.int32) - 1
        places = row_of[np.frombuffer(self.liked, np.int32)], np.frombuffer(self.likers, np.int32)
        shape = int(row_of[-1]) + 1, len(self.people)
        # Repeated pairs are added up, which for booleans leaves them 1.
        pairs = csr_array((np.ones(len(self.liked), bool), places), shape=shape)
        likes: csr_array[np.int8, tuple[int, int]] = pairs.astype(np.int8)
        # The order of people in the file would give their ids away, so a digest of each one's
        # likes orders them instead.
        digests = np.asarray(likes.T @ np.random.default_rng(0).integers(2**40, size=shape[0]))
        likes.indices = np.argsort(np.argsort(digests)).astype(np.int32)[likes.indices]
        likes.has_sorted_indices = False
        likes.sort_indices()
        return likes

    def notes(self, columns: RatingColumns, distinct_likes: int) -> list[Phrase]:
        key = "file-note-all-likes" if columns.rating is None else "file-note-likes"
        counts = {
            "file-note-repeated-likes": len(self.liked) - distinct_likes,
            "file-note-blank-ratings": self.blank,
            "file-note-faulty-ratings": self.faulty,
            "file-note-untitled": self.untitled,
            "file-note-unrated": self.is_rated.count(0),
        }
        return [
            Phrase(key, ratings=self.count, likes=len(self.liked), minimum=self.min_rating),
            *(Phrase(key, count=count) for key, count in counts.items() if count),
        ]
