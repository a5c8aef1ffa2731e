"""How likely each answer is, and so how much each question would tell."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from scipy.special import entr, log_softmax

from engine.answers import Answer
from engine.belief import Belief
from engine.deck import DEFAULT_SLIP, Deck
from engine.lessons import Floats
from engine.styles import PLACE, STYLES, VALUES, Style, plain_chances

AGREED = 0.75  # below this agreement with and within a deck, expect the player to differ too
DISSENT = 50.0  # log-odds of a style that dissents, for each unit of agreement short of that
MOST_DISSENT = 4.5  # a deck may be graded by nature, so a few answers must be able to undo this
MOST_SLIPS, MOST_SHRUGS = 0.48, 0.95
PLAIN_SURE = 0.8
PLAIN_BLOCK_CELLS = 2**16


class AnswerModel:
    """A mixture of `styles` of player, who shrug and slip at each question's own rates.

    Questions are scored on a `sample` of that many likely items, whatever the size of the deck.
    """

    tactful = True  # whether play may pass over the most informative question

    def __init__(self, styles: Sequence[Style] = STYLES, sample: int = 64) -> None:
        self.sample = sample
        self._log_share = np.log([style.share for style in styles], dtype=np.float32)
        self._dissents = np.array([style.dissents for style in styles], np.float32)
        habits = [(s.slips, s.frailty, s.shrugs, s.breadth, s.sure) for s in styles]
        self._habits = np.array(habits, np.float32)
        self._usual_slips, self._frailty, self._shrugs, _, self._sure = self._habits.T[..., None]
        # Both are (answers, styles, codes): before any slip, and on a question of the usual kind.
        self._chances = np.stack([style.chances() for style in styles], axis=1).astype(np.float32)
        slips = self._slips(DEFAULT_SLIP)
        self._typical = (1 - slips) * self._chances + slips * self._chances[::-1]

    @staticmethod
    def plain(beta: float) -> "AnswerModel":
        """The softmax alone, scored exactly, always asking the most informative question."""
        return _PlainModel(beta)

    def log_prior(self, deck: Deck[Any, Any]) -> Floats:
        """(styles,) up to a constant. Where raters or past players disagreed, so will this one."""
        dissent = min(DISSENT * max(AGREED - deck.cells.agreement, 0), MOST_DISSENT)
        prior: Floats = self._log_share + dissent * self._dissents
        return prior

    def log_likelihood(self, deck: Deck[Any, Any], question: int, answer: Answer) -> Floats:
        """(styles, items) log p(answer | style, item)."""
        place, slips = PLACE[answer], self._slips(float(deck.slip[question]))
        shrugs = np.minimum(float(deck.dont_know[question]) * self._shrugs, MOST_SHRUGS)
        chances = (1 - slips) * self._chances[place] + slips * self._chances[-1 - place]
        chances *= 1 - shrugs
        if answer is Answer.DONT_KNOW:
            chances += shrugs
        likelihood: Floats = np.log(chances).take(deck.cells.codes.column(question), axis=1)
        return likelihood

    def information(self, deck: Deck[Any, Any], belief: Belief, phase: float) -> Floats:
        """(questions,) the mutual information of item and answer, in nats."""
        _, frailty, shrugs, breadth, _ = (belief.styles @ self._habits).tolist()
        items, weights = belief.sample(self.sample, breadth, phase)
        chances = belief.styles @ self._typical
        # For each code, the five chances and their entropy: padded to eight, as that copies faster.
        table = np.zeros((chances.shape[1], 8), np.float32)
        table[:, :5] = chances.T
        table[:, 5] = _entropy(chances)
        cells = table.take(deck.cells.codes.rows(items), axis=0)
        means = (weights @ cells.reshape(len(items), -1)).reshape(-1, 8).T.copy()
        information: Floats = _entropy(means[:5]) - means[5]
        return information * clarity(frailty * deck.slip, shrugs * deck.dont_know)

    def sure(self, belief: Belief) -> float:
        """The confidence at which to guess: the vaguer the player, the less a question adds."""
        return float(belief.styles @ self._sure[:, 0])

    def _slips(self, rate: float) -> Floats:
        slips: Floats = self._usual_slips + (rate - DEFAULT_SLIP) * self._frailty
        return np.minimum(np.maximum(slips, 0), MOST_SLIPS)


class _PlainModel(AnswerModel):
    """One style, on the deck's exact truth, with an unknown cell read as 0."""

    tactful = False

    def __init__(self, beta: float) -> None:
        if not 0 <= beta < np.inf:
            raise ValueError(f"beta must be finite and not negative, not {beta}")
        self.beta = beta

    def log_prior(self, deck: Deck[Any, Any]) -> Floats:
        return np.zeros(1)

    def log_likelihood(self, deck: Deck[Any, Any], question: int, answer: Answer) -> Floats:
        distance = np.subtract.outer(VALUES, np.nan_to_num(deck.column(question)))
        likelihood: Floats = log_softmax(-self.beta * distance**2, axis=0)[[PLACE[answer]]]
        return likelihood

    def information(self, deck: Deck[Any, Any], belief: Belief, phase: float) -> Floats:
        height, width = len(deck.items), len(deck.questions)
        answers, noise = np.zeros((len(VALUES), width)), np.zeros(width)
        for items in np.array_split(np.arange(height), 1 + height * width // PLAIN_BLOCK_CELLS):
            chances = plain_chances(np.nan_to_num(deck.rows(items)), self.beta)
            answers += belief.items[items] @ chances
            noise += belief.items[items] @ entr(chances).sum(axis=0)
        information: Floats = entr(answers).sum(axis=0) - noise
        return information

    def sure(self, belief: Belief) -> float:
        return PLAIN_SURE


def clarity(slip: Floats, dont_know: Floats) -> Floats:
    """About what share of a question's information survives these rates of slips and shrugs."""
    heard = 1 - np.minimum(dont_know, MOST_SHRUGS)
    share: Floats = heard * (1 - 2 * np.minimum(slip, MOST_SLIPS)) ** 2
    return share


def _entropy(chances: Floats) -> Floats:
    """Over the first axis, of chances that are all positive."""
    entropy: Floats = -(chances * np.log(chances)).sum(axis=0)
    return entropy


DEFAULT_MODEL = AnswerModel()
