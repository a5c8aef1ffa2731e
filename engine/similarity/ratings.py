"""Who liked what: a deck whose features are people, for similarity only."""

from collections.abc import Iterable
from functools import lru_cache, partial
from typing import TYPE_CHECKING, Any, Generic, NamedTuple

import numpy as np

from engine.arrays import Floats, Indices
from engine.deck.deck import Item
from engine.similarity.bands import BandedLikes
from engine.similarity.features import CONCENTRATION

if TYPE_CHECKING:
    from scipy.sparse import csr_array

_QUERY_SIZES_KEPT = 8
_FEW = 0.4  # a query whose fans gave under this share of all likes reads only their likes


class Scoring(NamedTuple):
    """An item's score is `likes @ weights + constant`; `rough` has that product for every item."""

    weights: Floats
    constant: float
    rough: Floats


class SparseDeck(Generic[Item]):
    """Items and the people who liked them.

    likes: items × people, a SciPy sparse matrix of 0 and 1. Anything else raises ValueError.
    popularity: (items,) how many people liked each.
    """

    def __init__(self, items: Iterable[Item], likes: Any) -> None:
        self.items = tuple(items)
        self.likes = _checked(likes, len(self.items))
        self.popularity = np.diff(self.likes.indptr)
        self._by_person = _pattern(self.likes.astype(bool).T.tocsr(), self.likes.data).T
        self._activity = np.diff(self._by_person.indptr)
        mean = self._activity / max(len(self.items), 1)
        prior = CONCENTRATION * np.array([mean, 1 - mean])
        # Someone who likes everything or nothing gets no weight, where the formula gives log 0.
        self._per_count = np.divide(1, prior, out=np.zeros_like(prior), where=prior.all(axis=0))
        self._banded = BandedLikes(self.likes, self._activity)
        self._without_fans = lru_cache(_QUERY_SIZES_KEPT)(
            partial(_without_fans, self._banded, self._per_count[1])
        )
        self._ceilings = lru_cache(_QUERY_SIZES_KEPT)(
            partial(_ceilings, self._banded, self._per_count[0])
        )

    def __repr__(self) -> str:
        return f"<SparseDeck of {len(self.items)} items and {self.likes.nnz} likes>"

    def scoring(self, query: list[int], best: int | None = None) -> Scoring:
        """Weigh the people for a query of distinct items; `rough` is in single precision.

        If only the `best` so many items matter, it may be −∞ for others.
        """
        usual = self._without_fans(len(query))
        counts = np.bincount(np.concatenate([self._fans(item) for item in query]))
        fans = np.flatnonzero(counts > 0)
        counts, before = counts[fans], usual.weights[fans]
        no = np.log1p((len(query) - counts) * self._per_count[1][fans])
        after = np.log1p(counts * self._per_count[0][fans]) - no
        weights = usual.weights.copy()
        weights[fans] = after
        if self._activity[fans].sum() < _FEW * self.likes.nnz:
            rough = usual.rough + self._by_person[:, fans] @ (after - before).astype(np.float32)
        elif best is None:
            rough = self._banded.product(weights)
        else:
            rough = self._banded.product(weights, best, self._ceilings(len(query)))
        return Scoring(weights, usual.constant + float(no.sum() + before.sum()), rough)

    def products(self, items: Indices, weights: Floats) -> Floats:
        """`likes[items] @ weights` in double precision."""
        return np.array([weights.take(self._fans(item)).sum() for item in items.tolist()])

    def _fans(self, item: int) -> Indices:
        return self.likes.indices[self.likes.indptr[item] : self.likes.indptr[item + 1]]


def _without_fans(likes: BandedLikes, per_no: Floats, size: int) -> Scoring:
    """The scoring of a query of this size that nobody liked: real ones differ only at its fans."""
    no = np.log1p(size * per_no)
    constant = no.sum() - np.count_nonzero(per_no) * np.log1p(size / CONCENTRATION)
    return Scoring(-no, float(constant), likes.product(-no))


def _ceilings(likes: BandedLikes, per_yes: Floats, size: int) -> Floats:
    """No item scores more than if each of its fans liked all of a query of this size."""
    return likes.ceilings(np.log1p(size * per_yes))


def _checked(likes: Any, items: int) -> "csr_array":
    matrix = _csr(likes, copy=True)
    if matrix.ndim != 2 or matrix.shape[0] != items:
        raise ValueError(f"likes must have a row for each of {items} items, not {matrix.shape}")
    matrix.sum_duplicates()
    matrix.eliminate_zeros()
    if (matrix.data != 1).any():
        raise ValueError("likes must hold only 0 and 1")
    return _pattern(matrix, matrix.data.astype(np.float32, copy=False))


def _pattern(matrix: Any, ones: Floats) -> "csr_array":
    """The matrix's cells with small indices, over an array of ones that others may share."""
    indices, starts = (
        part.astype(np.int32, copy=False) for part in (matrix.indices, matrix.indptr)
    )
    return _csr((ones, indices, starts), shape=matrix.shape)


def _csr(source: Any, **options: Any) -> "csr_array":
    from scipy.sparse import csr_array  # slow to import, and most programs never need it

    matrix: csr_array = csr_array(source, **options)
    return matrix
