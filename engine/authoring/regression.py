"""Gaussian-process regression of a new question on the questions that a deck already has."""

import numpy as np

from engine.arrays import Floats, Indices
from engine.similarity.features import Features

_MOST_QUESTIONS = 192  # those that add most to the distance between items stand for the rest
NOISE = 0.5  # variance of a label about the smooth trend, whose own variance is 1
_REACH = 0.8  # squared length scale, as a share of the deck's total variance
_OFFSET = 0.1  # prior variance of the new question's overall level
_EVEN_SHARE = 0.4  # part of the distance that all questions make alike, whatever the labels say
_OPPOSITE = 0.6  # questions are worded so that related ones tend to agree, and seldom to oppose


class Regression:
    """The posterior over every item, given labels for a few.

    mean, variance: (items,) of the trend, without a label's own noise.
    """

    def __init__(
        self, features: Features, questions: Indices, items: Indices, labels: Floats
    ) -> None:
        # An item that is like none of those labelled is expected to get the deck's usual answer.
        level, spread = float(features.mean[questions].mean()), features.variance[questions]
        rows = (features.rows(items) - features.mean)[:, questions]
        weights = _relevance(rows, labels, level, float(spread.mean()))
        kept = np.sort(np.argsort(-weights * spread, kind="stable")[:_MOST_QUESTIONS])
        weights = weights[kept] / (_REACH * weights[kept] @ spread[kept])
        self._points = features.centred_columns(questions[kept])
        self._points *= np.sqrt(weights).astype(np.float32)
        self._squares = np.einsum("iq,iq->i", self._points, self._points)
        self._to_labelled = self._kernel(slice(None), items)
        inverse = np.linalg.inv(self._to_labelled[items] + NOISE * np.eye(len(items)))
        self._gain = self._to_labelled @ inverse.astype(np.float32)
        self.mean: Floats = level + self._gain @ (labels - level)
        self.variance: Floats = 1 + _OFFSET - np.einsum("il,il->i", self._gain, self._to_labelled)

    def covariance(self, items: Indices) -> Floats:
        """(items, items) the posterior covariance of the trend."""
        return self._kernel(items, items) - self._gain[items] @ self._to_labelled[items].T

    def _kernel(self, rows: Indices | slice, columns: Indices) -> Floats:
        products = self._points[rows] @ self._points[columns].T
        products -= (self._squares[rows, None] + self._squares[columns]) / 2
        kernel: Floats = np.exp(products) + _OFFSET
        return kernel


def _relevance(rows: Floats, labels: Floats, level: float, spread: float) -> Floats:
    """(questions,) weights averaging 1, larger for questions that go with the labels."""
    # An average item joins in, so that labels which are all alike still have a contrast.
    rows, labels = np.vstack([rows, np.zeros(rows.shape[1])]), np.append(labels, level)
    rows, labels = rows - rows.mean(axis=0), labels - labels.mean()
    fit = labels @ rows / np.sqrt((rows**2).sum(axis=0) + 0.05 * len(rows) * spread)
    fit = np.where(fit < 0, _OPPOSITE * fit, fit) ** 2 + 1e-12
    weights: Floats = _EVEN_SHARE + (1 - _EVEN_SHARE) * fit / fit.mean()
    return weights
