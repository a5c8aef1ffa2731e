"""A fast `likes @ weights`, worked from the most popular items down so that it can stop early."""

from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from engine.arrays import Floats, Indices

if TYPE_CHECKING:
    from scipy.sparse import csr_array

_FIRST_BAND, _GROWTH = 256, 1.5  # where the first band ends, and how much further each next one
_DENSE_COST = 0.14  # time to multiply a dense cell, against a sparse one
_DENSE_LIKES = 4_000_000  # past this the blocks outgrow the processor's cache, and stop paying


class _Band(NamedTuple):
    """Items of like popularity: the busiest people's likes as a dense block, and the rest."""

    items: Indices
    block: Floats
    rest: "csr_array"


class BandedLikes:
    """An items × people matrix of 0 and 1. `activity` is how many items each person liked."""

    def __init__(self, likes: "csr_array", activity: Indices) -> None:
        self._height = likes.shape[0]
        self._busiest = np.argsort(-activity)
        if likes.nnz > _DENSE_LIKES:
            no_block = np.empty((self._height, 0), np.float32)
            self._bands = [_Band(np.arange(self._height), no_block, likes)]
            return
        ranked = np.argsort(-np.diff(likes.indptr))
        self._bands, start = [], 0
        while start < self._height:
            end = max(int(start * _GROWTH), _FIRST_BAND)
            self._bands.append(self._band(likes, ranked[start:end]))
            start = end

    def ceilings(self, greatest: Floats) -> Floats:
        """For each band, the most that a later item can score, given each weight's `greatest`."""
        products = self.product(greatest)
        later = [*(products[band.items].max() for band in self._bands[1:]), -np.inf]
        return np.maximum.accumulate(later[::-1])[::-1]

    def product(self, weights: Floats, best: int = 0, ceilings: Floats | None = None) -> Floats:
        """`likes @ weights` in single precision.

        With `ceilings`, items that cannot be among the `best` highest may be left at −∞.
        """
        weights = weights.astype(np.float32)
        ordered = weights.take(self._busiest)
        products = np.full(self._height, -np.inf, np.float32)
        for place, (items, block, rest) in enumerate(self._bands):
            products[items] = block @ ordered[: block.shape[1]] + rest @ weights
            if ceilings is not None and np.count_nonzero(products > ceilings[place]) >= best:
                break
        return products

    def _band(self, likes: "csr_array", items: Indices) -> _Band:
        rest = likes[items]
        ordered = rest[:, self._busiest]
        saved = np.cumsum(np.append(0, ordered.sum(axis=0) - _DENSE_COST * len(items)))
        width = int(saved.argmax())
        rest.data[np.isin(rest.indices, self._busiest[:width])] = 0
        rest.eliminate_zeros()
        return _Band(items, ordered[:, :width].toarray(), rest.copy())
