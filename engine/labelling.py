"""Filling in a new question's column, or a new item's row, from a few of its cells."""

from collections.abc import Mapping
from dataclasses import dataclass
from operator import index
from typing import Any

import numpy as np
from scipy.special import erf, softmax

from engine import features
from engine.deck import Deck
from engine.lessons import Floats, Indices
from engine.regression import NOISE, Regression

_FITTED_LABELS = 600  # the fit is cubic in the labels, and gains little from more
_SHARPNESS = 1.6  # turns the trend's standard score into a calibrated belief
_ONLY_YES = 0.4  # examples are picked, not drawn: yeses alone do not show that yes is common
_SHORTLIST = 200  # doubtful items among which a page is chosen
_FAME = 0.15  # an item ten times as popular is worth 1.4 times as much to ask about

_TWIN_LABELS = 4  # yeses, and as many noes, before any question counts as a twin
_TWIN_TOTAL = 16  # labels in all, or half the items of a small deck
_TWIN_AGREEMENT = 0.95

_NEIGHBOURS = 512
_ANSWER_NOISE = 0.4  # variance of an answer about what similar items would suggest


class Prediction:
    """A question's likely column. `truth` is (items,): twice the chance of a yes, less one."""

    def __init__(
        self, truth: Floats, unlabelled: Indices, popularity: Floats, fit: Regression | None
    ) -> None:
        self.truth = truth
        self._unlabelled = unlabelled
        self._fame = popularity[unlabelled] ** _FAME
        self._fit = fit

    def ask_next(self, k: int = 10) -> list[int]:
        """Up to k unlabelled items, whose labels together would settle the most doubt."""
        if k < 0:
            raise ValueError(f"k must not be negative, but is {k}")
        if self._fit is None:
            return [int(i) for i in self._unlabelled[np.argsort(-self._fame, kind="stable")[:k]]]
        fit = self._fit
        doubt = np.exp(-(fit.mean**2) / (fit.variance + NOISE))[self._unlabelled]
        order = np.argsort(-doubt * self._fame, kind="stable")
        shortlist = order[:_SHORTLIST]
        covariance = fit.covariance(self._unlabelled[shortlist])
        doubt, appeal = doubt[shortlist].astype(np.float32), self._fame[shortlist]
        page: list[int] = []
        for _ in range(min(k, len(shortlist))):
            spread = covariance.diagonal() + NOISE
            worth = appeal * (covariance**2 @ doubt) / spread
            worth[page] = -1
            page.append(pick := int(worth.argmax()))
            # Whatever its label turns out to be, the pick's look-alikes will then say less.
            covariance -= np.outer(covariance[pick], covariance[pick] / spread[pick])
        return [int(i) for i in self._unlabelled[[*shortlist[page], *order[_SHORTLIST:k]]]]


@dataclass(frozen=True, slots=True)
class Description:
    """A new item's likely row, (questions,), and the question that would settle most of it."""

    truth: Floats
    next_question: int | None


def predict(
    deck: Deck[Any, Any], labels: Mapping[int, float], without: int | None = None
) -> Prediction:
    """Predict a question from labels, item → truth, and from every column but `without`.

    A label of 0 or NaN is a skip: it is no evidence, and is not asked again. Items that there is
    nothing to predict from are NaN. Raises ValueError for a bad index or label.
    """
    items, values = _checked(labels, len(deck.items), "item")
    table, useful = features.of(deck), _useful(deck, without)
    truth, fit = np.full(len(deck.items), np.nan), None
    if useful.size:
        centred = deck.truth[:, useful] - table.mean[useful].astype(np.float32)
        centred[np.isnan(centred)] = 0
        used = _balanced(values)
        fit = Regression(centred, items[used], values[used], float(table.mean[useful].mean()))
        trend = fit.mean - _ONLY_YES * ((values > 0).any() and not (values < 0).any())
        truth = erf(_SHARPNESS * trend / np.sqrt(fit.variance + NOISE))
    unlabelled = np.delete(np.arange(len(deck.items)), items)
    return Prediction(_overlaid(truth, items, values), unlabelled, deck.popularity, fit)


def twin_question(
    deck: Deck[Any, Any], labels: Mapping[int, float], without: int | None = None
) -> int | None:
    """The question, other than `without`, that the labels all but repeat, if there is one."""
    items, values = _checked(labels, len(deck.items), "item")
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


def describe(deck: Deck[Any, Any], answers: Mapping[int, float]) -> Description:
    """Predict a new item from answers, question → truth; skips and errors are as in `predict`.

    Last resorts, and questions that the deck knows nothing about, are left NaN.
    """
    asked, values = _checked(answers, len(deck.questions), "question")
    table = features.of(deck)
    truth, gain = np.full(len(deck.questions), np.nan), np.ones(len(deck.questions))
    if deck.items:
        used = (np.abs(values) > 0) & table.telling[asked]
        given, told = asked[used], values[used]
        rows, weights = _neighbours(deck, given, told)
        mean = weights @ rows
        spread = (rows - mean) * np.sqrt(weights)[:, None]
        covariance = spread.T @ spread
        among_given = covariance[np.ix_(given, given)] + _ANSWER_NOISE * np.eye(len(given))
        pull = np.linalg.solve(among_given, covariance[given])
        truth = np.clip(mean + (told - mean[given]) @ pull, -1, 1)
        truth[deck.last_resort | ~table.known] = np.nan
        covariance -= covariance[:, given] @ pull
        gain = (covariance**2 @ table.telling) / (covariance.diagonal() + _ANSWER_NOISE)
    gain = gain * (1 - deck.dont_know)
    gain[asked] = gain[deck.last_resort] = -1
    question = int(gain.argmax()) if (gain >= 0).any() else None
    return Description(_overlaid(truth, asked, values), question)


def _neighbours(deck: Deck[Any, Any], given: Indices, told: Floats) -> tuple[Floats, Floats]:
    """The rows of the items most like the answers, and weights for them that sum to 1."""
    table = features.of(deck)
    columns = deck.truth[:, given]
    distance = ((np.where(np.isnan(columns), table.mean[given], columns) - told) ** 2).sum(axis=1)
    # Shuffled, so that ties do not favour the top of the deck.
    shuffled = np.random.default_rng(0).permutation(len(distance))
    nearest = shuffled[np.argsort(distance[shuffled], kind="stable")[:_NEIGHBOURS]]
    # Answers overlap in what they say, so their evidence grows as the root of their number.
    return table.rows(deck, nearest), softmax(-distance[nearest] / np.sqrt(max(len(given), 1)))


def _checked(cells: Mapping[int, float], size: int, kind: str) -> tuple[Indices, Floats]:
    ordered = sorted((index(place), float(value)) for place, value in cells.items())
    for place, value in ordered:
        if not 0 <= place < size:
            raise ValueError(f"there is no {kind} {place} in a deck of {size}")
        if abs(value) > 1:
            raise ValueError(f"the truth for {kind} {place} must lie between -1 and 1: {value}")
    return np.array([p for p, _ in ordered], np.intp), np.array([v for _, v in ordered], float)


def _useful(deck: Deck[Any, Any], without: int | None) -> Indices:
    if without is not None and not 0 <= without < len(deck.questions):
        raise ValueError(f"there is no question {without} in a deck of {len(deck.questions)}")
    useful = np.flatnonzero(features.of(deck).telling)
    return useful if without is None else useful[useful != without]


def _balanced(values: Floats) -> Indices:
    """Which labels to fit: no skips, and of very many a sample that spares the rarer answer."""
    shuffled = np.random.default_rng(0).permutation(len(values))
    sides = (shuffled[values[shuffled] > 0], shuffled[values[shuffled] < 0])
    rarer, commoner = sorted(sides, key=len)
    return np.concatenate([rarer[: _FITTED_LABELS // 2], commoner])[:_FITTED_LABELS]


def _overlaid(truth: Floats, places: Indices, values: Floats) -> Floats:
    truth[places] = np.where(np.isnan(values), truth[places], values)
    return truth
