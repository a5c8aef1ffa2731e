"""Filling in a new item's row from a few of its cells."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

import numpy as np

from engine.arrays import Floats, Indices
from engine.authoring.labels import checked_labels, overlaid
from engine.deck.deck import Deck
from engine.deck.validation import checked_indices
from engine.similarity.features import features_of

_NEIGHBOURS = 384
_CANDIDATES = 192  # the questions most in doubt, among which the next is chosen
_ANSWER_NOISE = 0.4  # variance of an answer about what similar items would suggest


@dataclass(frozen=True, slots=True)
class Description:
    """A new item's likely row, (questions,), and the question that would settle most of it."""

    truth: Floats
    next_question: int | None


def describe(
    deck: Deck[Any, Any], answers: Mapping[int, float], without: int | None = None
) -> Description:
    """Predict a new item from answers, question → truth, and from every row but `without`.

    Skips and errors are as in `predict`. Last resorts, and questions that the other items say
    nothing about, are left NaN.
    """
    asked, values = checked_labels(answers, len(deck.questions), "question")
    features, others = features_of(deck), np.arange(len(deck.items))
    count, total, _ = deck.cells.truth.moments
    if without is not None:
        others = np.delete(others, checked_indices("item", [without], len(others)))
        row = deck.rows([without])[0]
        count, total = count - ~np.isnan(row), total - np.nan_to_num(row)
    unasked = ~deck.last_resort
    unasked[asked] = False
    truth, gain = np.full(len(deck.questions), np.nan), np.ones(len(deck.questions))
    if others.size:
        used = (np.abs(values) > 0) & features.varying[asked]
        given, told = asked[used], values[used]
        rows, weights = _neighbours(deck, others, total / np.maximum(count, 1), given, told)
        mean = weights @ rows
        spread = (rows - mean) * np.sqrt(weights)[:, None]
        with_given = spread[:, given].T @ spread
        pull = np.linalg.solve(
            with_given[:, given] + _ANSWER_NOISE * np.eye(len(given)), with_given
        )
        truth = np.clip(mean + (told - mean[given]) @ pull, -1, 1)
        truth[deck.last_resort | (count == 0)] = np.nan

        variance = np.einsum("iq,iq->q", spread, spread) - np.einsum("gq,gq->q", with_given, pull)
        doubtful = np.argsort(-variance * unasked, kind="stable")[:_CANDIDATES]
        covariance = spread[:, doubtful].T @ spread - with_given[:, doubtful].T @ pull
        gain[:] = 0
        gain[doubtful] = covariance**2 @ features.varying / (variance[doubtful] + _ANSWER_NOISE)
    gain = np.where(unasked, gain * (1 - deck.dont_know), -1)
    return Description(
        overlaid(truth, asked, values), int(gain.argmax()) if unasked.any() else None
    )


def _neighbours(
    deck: Deck[Any, Any], others: Indices, mean: Floats, given: Indices, told: Floats
) -> tuple[Floats, Floats]:
    """The rows most like the answers, with gaps at the `mean`, and weights that sum to 1."""
    columns = deck.cells.truth.columns(given)
    distance = ((np.where(np.isnan(columns), mean[given], columns) - told) ** 2).sum(axis=1)
    # Shuffled, so that ties do not favour the top of the deck.
    shuffled = np.random.default_rng(0).permutation(others)
    nearest = shuffled[np.argsort(distance[shuffled], kind="stable")[:_NEIGHBOURS]]
    # Answers overlap in what they say, so their evidence grows as the root of their number.
    weights = np.exp((distance[nearest[0]] - distance[nearest]) / np.sqrt(max(len(given), 1)))
    rows = deck.rows(nearest)
    np.copyto(rows, mean, where=np.isnan(rows))
    return rows, (weights / weights.sum()).astype(np.float32)
