"""The rows that names are searched in. An item goes by its rank in popularity, from 0.

An index keeps plain tuples, which the garbage collector skips. It would visit every list and
named tuple in each full pass, and every game would wait for that.
"""

import re
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cached_property
from typing import TypeVar

import numpy as np
from numpy.typing import NDArray
from rapidfuzz import process
from rapidfuzz.distance import OSA

K = TypeVar("K")
V = TypeVar("V")

_FEW_ROWS = 200  # sorted faster without NumPy
_MOST_COMPARED = 2_500  # about a millisecond

Rows = list[tuple[str, int]]

Spelling = tuple[str, int, bool]
"""A name as it is said, with no article, year or bracket; its rank; and if it is an alias."""


def grouped(pairs: Iterable[tuple[K, V]]) -> dict[K, tuple[V, ...]]:
    groups = defaultdict(list)
    for key, value in pairs:
        groups[key].append(value)
    return {key: tuple(values) for key, values in groups.items()}


class KeyTable:
    """Keys in sorted order, each with the rank of an item that it names."""

    def __init__(self, rows: Rows) -> None:
        keys = [key for key, _ in rows]
        order = sorted(range(len(keys)), key=keys.__getitem__)
        self._keys = tuple(keys[row] for row in order)
        self._ranks = np.array([rank for _, rank in rows], dtype=np.int32)[order]

    def equal(self, key: str) -> list[int]:
        return self._best(self._span(key, "\0"))

    def starting(self, prefix: str, limit: int) -> list[int]:
        return self._best(self._span(prefix), limit)

    def nearly_starting(self, prefix: str) -> Iterator[int]:
        """Those that begin with the same letter (or letters, if many do) and go on almost alike."""
        spans = (self._span(prefix[:size]) for size in range(1, len(prefix)))
        rows = next((span for span in spans if span.stop - span.start <= _MOST_COMPARED), slice(0))
        length = len(prefix)
        starts = [key[:length] for key in self._keys[rows]]
        allowed = 1 if length < 7 else 2
        hits = process.extract(
            prefix, starts, scorer=OSA.distance, score_cutoff=allowed, limit=None
        )
        ranks = self._ranks[rows]
        return (rank for _, rank in sorted((edits, int(ranks[row])) for _, edits, row in hits))

    def containing(self, part: str) -> list[int]:
        text, ends = self._joined
        places = [found.start() for found in re.finditer(re.escape(part), text)]
        return sorted(set(self._ranks[np.searchsorted(ends, places, side="right")].tolist()))

    @cached_property
    def _joined(self) -> tuple[str, NDArray[np.intp]]:
        """The keys as one text, which is far faster to search, and where each ends."""
        return " ".join(self._keys), np.cumsum([len(key) + 1 for key in self._keys])

    def _span(self, prefix: str, then: str = "\U0010ffff") -> slice:
        return slice(bisect_left(self._keys, prefix), bisect_left(self._keys, prefix + then))

    def _best(self, rows: slice, limit: int | None = None) -> list[int]:
        if rows.stop - rows.start < _FEW_ROWS:
            return sorted(set(self._ranks[rows].tolist()))[:limit]
        ranks = np.sort(self._ranks[rows])
        return [int(rank) for rank in ranks[np.diff(ranks, prepend=-1) > 0][:limit]]
