"""A deck read as Bayesian Sets features, with the large arrays shared by all that it taught."""

from typing import Any
from weakref import WeakKeyDictionary

import numpy as np

from engine.deck import Deck
from engine.lessons import Floats, Indices

CONCENTRATION = 2.0  # c in the paper: how many items the prior on a feature is worth


class _Table:
    """A base deck's truth with each unknown cell at its question's mean, and sums to amend."""

    def __init__(self, truth: Floats) -> None:
        unknown = np.isnan(truth)
        self.gappy = np.flatnonzero(unknown.any(axis=0))
        self.gaps = unknown[:, self.gappy]
        self.filled = truth.astype(np.float32, copy=bool(self.gappy.size))
        if self.gappy.size:
            self.filled[unknown] = 0
        self.moments = np.array(
            [
                len(truth) - unknown.sum(axis=0),
                self.filled.sum(axis=0, dtype=float),
                np.einsum("iq,iq->q", self.filled, self.filled, dtype=float),
            ]
        )
        self.mean = self.moments[1] / np.maximum(self.moments[0], 1)
        if self.gappy.size:
            np.copyto(self.filled, self.mean, where=unknown)


class Features:
    """Scores a deck's items. A learned deck adds only what is in proportion to its lessons.

    mean: (questions,) the mean of the known truth.
    known: (questions,) whether any cell is known.
    telling: (questions,) false of constant questions and last resorts, which count for nothing.
    """

    def __init__(self, deck: Deck[Any, Any]) -> None:
        self._table: _Table = _Table(deck.truth) if deck.base is deck else of(deck.base)._table
        self._changes: tuple[Indices, Indices, Floats] | None = None
        moments = self._table.moments
        if deck.base is not deck:
            cells = items, questions = np.divmod(deck.lessons.cells, max(len(deck.questions), 1))
            touched, rows = np.unique(items, return_inverse=True)
            old, new = deck.base.truth[cells], deck.rows(touched)[rows, questions]
            change = (_powers(new) - _powers(old)).T
            moments = moments.copy()
            np.add.at(moments.T, questions, change)
        self.mean, square = moments[1:] / np.maximum(moments[0], 1)
        self.known = moments[0] > 0
        self.telling = (square - self.mean**2 > 1e-9) & ~deck.last_resort
        if deck.base is not deck:
            was = np.where(np.isnan(old), self.mean[questions], old)
            self._changes = items, questions, np.nan_to_num(new - was)
        prior = CONCENTRATION * np.array([1 + self.mean, 1 - self.mean])
        self._per_count = np.divide(1, prior, out=np.zeros_like(prior), where=self.telling)

    def weights(self, rows: Floats) -> tuple[Floats, float]:
        """For a query's rows of truth: w and b such that an item's score is `truth @ w + b`."""
        known = rows == rows
        count, total = known.sum(axis=0), rows.sum(axis=0, dtype=float, where=known)
        yes = np.log1p((count + total) * self._per_count[0])
        no = np.log1p((count - total) * self._per_count[1])
        constant = (yes + no).sum() / 2 - np.log1p(count / CONCENTRATION) @ self.telling
        return (yes - no) / 2, float(constant)

    def products(self, weights: Floats) -> Floats:
        """(items,) `truth @ weights` in single precision, unknown cells counting as the mean."""
        table = self._table
        products: Floats = table.filled @ weights.astype(np.float32)
        if self._changes is not None:
            drift = ((self.mean - table.mean) * weights)[table.gappy].astype(np.float32)
            items, questions, changes = self._changes
            products += np.bincount(items, changes * weights[questions], len(products))
            products += table.gaps @ drift
        return products

    def rows(self, deck: Deck[Any, Any], items: Indices) -> Floats:
        """`truth[items]` in double precision, unknown cells counting as the mean."""
        rows = deck.rows(items)
        if not self._table.gappy.size:
            return rows.astype(float)
        return np.where(np.isnan(rows), self.mean, rows)


def _powers(values: Floats) -> Floats:
    """What each cell adds to its question's count, sum and sum of squares."""
    filled = np.nan_to_num(values).astype(float)
    return np.array([~np.isnan(values), filled, filled**2])


_features: WeakKeyDictionary[Deck[Any, Any], Features] = WeakKeyDictionary()


def of(deck: Deck[Any, Any]) -> Features:
    """The deck's features, worked out on first use and kept for as long as the deck lives."""
    features = _features.get(deck)
    if features is None:
        features = _features[deck] = Features(deck)
    return features
