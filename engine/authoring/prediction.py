"""Filling in a new question's column from a few of its cells."""

from collections.abc import Mapping
from typing import Any

import numpy as np

from engine.arrays import Floats, Indices
from engine.authoring.labels import checked_labels, overlaid
from engine.authoring.regression import NOISE, Regression
from engine.deck.deck import Deck
from engine.similarity.features import features_of

_FITTED_LABELS = 600  # the fit is cubic in the labels, and gains little from more
_SHARPNESS = 1.9  # turns the trend's standard score into a calibrated belief
_ONLY_YES = 0.4  # examples are picked, not drawn: yeses alone do not show that yes is common
_SHORTLIST = 200  # doubtful items among which a page is chosen
_POPULARITY_POWER = 0.15  # an item ten times as popular is worth 1.4 times as much to ask about

_TWIN_LABELS = 4  # yeses, and as many noes, before any question counts as a twin
_TWIN_TOTAL = 16  # labels in all, or half the items of a small deck
_TWIN_AGREEMENT = 0.95


class Prediction:
    """A question's likely column. `truth` is (items,): twice the chance of a yes, less one."""

    def __init__(
        self, truth: Floats, unlabelled: Indices, popularity: Floats, fit: Regression | None
    ) -> None:
        self.truth = truth
        self._unlabelled = unlabelled
        self._appeal = popularity[unlabelled] ** _POPULARITY_POWER
        self._fit = fit

    def ask_next(self, k: int = 10) -> list[int]:
        """Up to k unlabelled items, whose labels together would settle the most doubt."""
        if k < 0:
            raise ValueError(f"k must not be negative, but is {k}")
        if self._fit is None:
            return [int(i) for i in self._unlabelled[np.argsort(-self._appeal, kind="stable")[:k]]]
        fit = self._fit
        doubt = np.exp(-(fit.mean**2) / (fit.variance + NOISE))[self._unlabelled]
        order = np.argsort(-doubt * self._appeal, kind="stable")
        shortlist = order[:_SHORTLIST]
        covariance = fit.covariance(self._unlabelled[shortlist])
        doubt, appeal = doubt[shortlist].astype(np.float32), self._appeal[shortlist]
        page: list[int] = []
        for _ in range(min(k, len(shortlist))):
            spread = covariance.diagonal() + NOISE
            worth = appeal * (covariance**2 @ doubt) / spread
            worth[page] = -1
            page.append(pick := int(worth.argmax()))
            # Whatever its label turns out to be, the pick's look-alikes will then say less.
            covariance -= np.outer(covariance[pick], covariance[pick] / spread[pick])
        return [int(i) for i in self._unlabelled[[*shortlist[page], *order[_SHORTLIST:k]]]]


def predict(
    deck: Deck[Any, Any], labels: Mapping[int, float], without: int | None = None
) -> Prediction:
    """Predict a question from labels, item → truth, and from every column but `without`.

    A label of 0 or NaN is a skip: it is no evidence, and is not asked again. Items that there is
    nothing to predict from are NaN. Raises ValueError for a bad index or label.
    """
    items, values = checked_labels(labels, len(deck.items), "item")
    useful = _useful(deck, without)
    truth, fit = np.full(len(deck.items), np.nan), None
    if useful.size:
        used = _balanced(values)
        fit = Regression(features_of(deck), useful, items[used], values[used])
        trend = fit.mean - _ONLY_YES * ((values > 0).any() and not (values < 0).any())
        truth = np.tanh(_SHARPNESS * trend / np.sqrt(fit.variance + NOISE))
    unlabelled = np.delete(np.arange(len(deck.items)), items)
    return Prediction(overlaid(truth, items, values), unlabelled, deck.popularity, fit)


def twin_question(
    deck: Deck[Any, Any], labels: Mapping[int, float], without: int | None = None
) -> int | None:
    """The question, other than `without`, that the labels all but repeat, if there is one."""
    items, values = checked_labels(labels, len(deck.items), "item")
    useful, yes, no = _useful(deck, without), values > 0, values < 0
    fewest = 1 if len(items) == len(deck.items) else _TWIN_LABELS
    if min(yes.sum(), no.sum()) < fewest or not useful.size:
        return None
    rows = deck.rows(items)[:, useful]
    agreement = np.minimum((rows[yes] > 0).mean(axis=0), (rows[no] < 0).mean(axis=0))
    # Among many questions, some agree with a few labels by accident or by mere kinship.
    enough = (yes | no).sum() >= min(_TWIN_TOTAL, len(deck.items) / 2)
    best = agreement.argmax()
    return int(useful[best]) if enough and agreement[best] >= _TWIN_AGREEMENT else None


def _useful(deck: Deck[Any, Any], without: int | None) -> Indices:
    if without is not None and not 0 <= without < len(deck.questions):
        raise ValueError(f"there is no question {without} in a deck of {len(deck.questions)}")
    useful = np.flatnonzero(features_of(deck).varying)
    return useful if without is None else useful[useful != without]


def _balanced(values: Floats) -> Indices:
    """Which labels to fit: no skips, and of very many a sample that spares the rarer answer."""
    shuffled = np.random.default_rng(0).permutation(len(values))
    sides = (shuffled[values[shuffled] > 0], shuffled[values[shuffled] < 0])
    rarer, commoner = sorted(sides, key=len)
    return np.concatenate([rarer[: _FITTED_LABELS // 2], commoner])[:_FITTED_LABELS]
