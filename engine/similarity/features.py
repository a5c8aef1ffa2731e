"""A deck's questions read as the features of Bayesian Sets."""

from typing import Any
from weakref import WeakKeyDictionary

import numpy as np

from engine.arrays import Flags, Floats, Indices
from engine.deck.deck import Deck

CONCENTRATION = 2.0  # c in the paper: how many items the prior on a feature is worth


class Features:
    """Scores a deck's items. An unknown cell counts as its question's mean.

    mean, variance: (questions,) of the known truth.
    known: (questions,) whether any cell is known.
    varying: (questions,) false of constant questions and last resorts, which count for nothing.
    """

    def __init__(self, deck: Deck[Any, Any]) -> None:
        self._truth = deck.cells.truth
        count, _, squares = self._truth.moments
        self.mean = self._truth.mean
        self.variance: Floats = squares / np.maximum(count, 1) - self.mean**2
        self.known: Flags = count > 0
        self.varying: Flags = (self.variance > 1e-9) & ~deck.last_resort
        prior = CONCENTRATION * np.array([1 + self.mean, 1 - self.mean])
        self._per_count = np.divide(1, prior, out=np.zeros_like(prior), where=self.varying)

    def weights(self, query: Indices) -> tuple[Floats, float]:
        """w and b such that an item's score for this query is `truth @ w + b`."""
        rows = self._truth.rows(query)
        known = rows == rows
        count, total = known.sum(axis=0), rows.sum(axis=0, dtype=float, where=known)
        yes = np.log1p((count + total) * self._per_count[0])
        no = np.log1p((count - total) * self._per_count[1])
        constant = (yes + no).sum() / 2 - np.log1p(count / CONCENTRATION) @ self.varying
        return (yes - no) / 2, float(constant)

    def products(self, weights: Floats) -> Floats:
        """(items,) `truth @ weights` in single precision."""
        return self._truth.dot(weights, self.mean)

    def rows(self, items: Indices) -> Floats:
        """`truth[items]` in double precision."""
        rows = self._truth.rows(items)
        return np.where(rows == rows, rows, self.mean)

    def centred_columns(self, questions: Indices) -> Floats:
        """`truth[:, questions]` less each question's mean, in single precision."""
        centred: Floats = self._truth.columns(questions).astype(np.float32, copy=False)
        centred -= self.mean[questions].astype(np.float32)
        centred[np.isnan(centred)] = 0
        return centred


_features: WeakKeyDictionary[Deck[Any, Any], Features] = WeakKeyDictionary()


def features_of(deck: Deck[Any, Any]) -> Features:
    """The deck's features, worked out on first use and kept for as long as the deck lives."""
    features = _features.get(deck)
    if features is None:
        features = _features[deck] = Features(deck)
    return features
