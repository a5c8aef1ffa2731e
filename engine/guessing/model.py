"""How likely each answer is, and so how much each question would tell."""

from abc import ABC, abstractmethod
from typing import Any

import numpy as np

from engine.answers import Answer
from engine.arrays import Codes, Floats
from engine.deck.codes import CHANCE_OF, TRUTH_OF
from engine.deck.deck import Deck
from engine.guessing.belief import Belief

CAREFUL, CASUAL, INDEPENDENT = range(3)  # the kinds of player

_STATED = np.where(np.isnan(TRUTH_OF), CHANCE_OF, (1 + TRUTH_OF) / 2)
YES_CHANCE: Floats = np.array([_STATED, _STATED, CHANCE_OF])  # (kinds, codes), before any slip
_DOUBT: Floats = 4 * _STATED * (1 - _STATED)
_LEAST_SLIP, _MOST_SLIP = 1e-3, 0.48  # so that no answer rules an item out, or counts backwards
_HEDGES = 0.1  # how often an answer on a clear cell is a "probably", and how often a shrug

_VALUES = np.array([answer.value for answer in Answer])
_PLAIN_SURE = 0.8
_PLAIN_BLOCK_CELLS = 2**16


class AnswerModel(ABC):
    """How some kinds of player answer. A game works out the kind along with the item."""

    greedy: bool  # whether play always takes the most informative question

    @staticmethod
    def plain(beta: float) -> "AnswerModel":
        """The softmax alone, scored exactly, always asking the most informative question."""
        return PlainModel(beta)

    @abstractmethod
    def log_prior(self, deck: Deck[Any, Any]) -> Floats:
        """(kinds,) log p(kind)."""

    @abstractmethod
    def log_likelihood(self, deck: Deck[Any, Any], question: int, answer: Answer) -> Floats:
        """(kinds, items) log p(answer | kind, item)."""

    @abstractmethod
    def information(self, deck: Deck[Any, Any], belief: Belief, offset: float) -> Floats:
        """(questions,) the mutual information of item and answer, in nats."""

    @abstractmethod
    def sure(self, deck: Deck[Any, Any], belief: Belief) -> float:
        """The leader's chance at which a guess is worth more than another question."""


class MixtureModel(AnswerModel):
    """Careful and casual players answer by the deck's truth, and independent ones by its leanings.

    Questions are scored on a `sample` of that many likely items, whatever the size of the deck.
    """

    greedy = False

    def __init__(self, sample: int = 64) -> None:
        self.sample = sample

    def log_prior(self, deck: Deck[Any, Any]) -> Floats:
        careful, rest = deck.tuning.careful_share, 1 - deck.independence
        return np.log([rest * careful, rest * (1 - careful), deck.independence], dtype=np.float32)

    def log_likelihood(self, deck: Deck[Any, Any], question: int, answer: Answer) -> Floats:
        return self.log_chances(deck, question, answer, deck.cells.codes.column(question))

    def log_chances(
        self, deck: Deck[Any, Any], question: int, answer: Answer, codes: Codes
    ) -> Floats:
        """(kinds, codes) log p(answer | kind) for cells of this question."""
        hedges = _HEDGES + deck.tuning.hedging * _DOUBT
        if answer is Answer.DONT_KNOW:
            chances = np.broadcast_to(hedges / 2, YES_CHANCE.shape)
        else:
            slip = _slips(deck, deck.slip[question : question + 1])
            yes = slip + (1 - 2 * slip) * YES_CHANCE
            manner = 1 - 1.5 * hedges if abs(answer.value) == 1 else hedges
            chances = manner * (yes if answer.value > 0 else 1 - yes)
        log_chances: Floats = np.log(chances).take(codes, axis=1)
        return log_chances

    def information(self, deck: Deck[Any, Any], belief: Belief, offset: float) -> Floats:
        items, weights = belief.sample(self.sample, offset)
        slip = belief.kinds @ _slips(deck, deck.slip)
        yes = (belief.kinds @ YES_CHANCE).take(deck.cells.codes.rows(items))
        yes *= 1 - 2 * slip
        yes += slip
        information: Floats = _entropy(weights @ yes) - weights @ _entropy(yes)
        return information * (1 - deck.dont_know)

    def sure(self, deck: Deck[Any, Any], belief: Belief) -> float:
        sure, independent = deck.tuning.sure, float(belief.kinds[INDEPENDENT])
        return sure + independent * (deck.tuning.sure_if_independent - sure)


class PlainModel(AnswerModel):
    """One kind of player, who answers by a softmax about the truth. An unknown cell reads as 0."""

    greedy = True

    def __init__(self, beta: float) -> None:
        if not 0 <= beta < np.inf:
            raise ValueError(f"beta must be finite and not negative, not {beta}")
        self.beta = beta

    def log_prior(self, deck: Deck[Any, Any]) -> Floats:
        return np.zeros(1)

    def log_likelihood(self, deck: Deck[Any, Any], question: int, answer: Answer) -> Floats:
        log_chances: Floats = self._log_chances(deck.column(question))[answer.value == _VALUES]
        return log_chances

    def information(self, deck: Deck[Any, Any], belief: Belief, offset: float) -> Floats:
        height, width = len(deck.items), len(deck.questions)
        answers, noise = np.zeros((len(_VALUES), width)), np.zeros(width)
        for items in np.array_split(np.arange(height), 1 + height * width // _PLAIN_BLOCK_CELLS):
            log_chances = self._log_chances(deck.rows(items))
            chances = np.exp(log_chances)
            answers += belief.items[items] @ chances
            noise -= belief.items[items] @ (chances * log_chances).sum(axis=0)
        information: Floats = -(answers * np.log(answers.clip(1e-300))).sum(axis=0) - noise
        return information

    def sure(self, deck: Deck[Any, Any], belief: Belief) -> float:
        return _PLAIN_SURE

    def _log_chances(self, truth: Floats) -> Floats:
        """(answers, *truth.shape)."""
        scores = -self.beta * np.subtract.outer(_VALUES, np.nan_to_num(truth)) ** 2
        log_chances: Floats = scores - np.logaddexp.reduce(scores, axis=0)
        return log_chances


def _slips(deck: Deck[Any, Any], rates: Floats) -> Floats:
    """(kinds, questions) how often each kind reverses an answer, given the questions' own rates."""
    tuning = deck.tuning
    slips = [tuning.careful_slips * rates, (tuning.casual_slip + rates) / 2, rates / 2]
    bounded: Floats = np.minimum(np.array(slips, np.float32) + _LEAST_SLIP, _MOST_SLIP)
    return bounded


def _entropy(yes: Floats) -> Floats:
    no = 1 - yes
    entropy: Floats = -(yes * np.log(yes) + no * np.log(no))
    return entropy


DEFAULT_MODEL = MixtureModel()
