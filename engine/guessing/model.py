"""How likely each answer is, and so how much each question would tell."""

from abc import ABC, abstractmethod
from math import exp
from typing import Any

import numpy as np

from engine.answers import Answer
from engine.arrays import Floats
from engine.deck.codes import CHANCE_OF, TRUTH_OF
from engine.deck.deck import Deck
from engine.guessing.belief import Belief

CAREFUL, CASUAL, INDEPENDENT = range(3)  # the kinds of player

_STATED = np.where(np.isnan(TRUTH_OF), CHANCE_OF, (1 + TRUTH_OF) / 2)
_YES_CHANCE: Floats = np.array([_STATED, _STATED, CHANCE_OF])  # (kinds, codes), before any slip
_LEAST_SLIP, _MOST_SLIP = 0.002, 0.48  # so that no answer rules an item out, or counts backwards
_SHARE_OF_RATE = np.array([[0], [0.5], [0.5]], np.float32)  # of a question's slips, by kind
_USUAL_TURNS_LEFT, _AMPLE_TURNS = 12, 20  # at a first guess; more than ample add no patience
_UNGRADED = 0.05  # a deck with less doubt than this is all but plain yeses and noes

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
        """log p(answer | kind, item) up to a constant, broadcastable to (kinds, items)."""

    @abstractmethod
    def information(self, deck: Deck[Any, Any], belief: Belief, offset: float) -> Floats:
        """(questions,) the mutual information of item and answer, in nats."""

    @abstractmethod
    def sure(self, deck: Deck[Any, Any], belief: Belief, turns_left: int) -> float:
        """The leader's chance at which a guess is worth more than another question."""

    def confidence(self, deck: Deck[Any, Any], belief: Belief, item: int, turns: int) -> float:
        """The chance to state that a guess of this item is right."""
        return float(belief.items[item])


class MixtureModel(AnswerModel):
    """Careful and casual players answer by the deck's truth, and independent ones by its leanings.

    Questions are scored on a `sample` of that many likely items, whatever the size of the deck.
    """

    greedy = False

    def __init__(self, sample: int = 80) -> None:
        self.sample = sample

    def log_prior(self, deck: Deck[Any, Any]) -> Floats:
        careful, rest = deck.tuning.careful_share, 1 - deck.independence
        return np.log([rest * careful, rest * (1 - careful), deck.independence], dtype=np.float32)

    def log_likelihood(self, deck: Deck[Any, Any], question: int, answer: Answer) -> Floats:
        if answer is Answer.DONT_KNOW:
            return np.zeros((len(_YES_CHANCE), 1), np.float32)
        slip = _slips(deck, deck.slip[question : question + 1])
        if abs(answer.value) < 1:
            slip += (1 - 2 * slip) * deck.tuning.hedged_slip
        yes = slip + (1 - 2 * slip) * _YES_CHANCE
        by_code = np.log(yes if answer.value > 0 else 1 - yes)
        log_chances: Floats = by_code.take(deck.cells.codes.column(question), axis=1)
        return log_chances

    def information(self, deck: Deck[Any, Any], belief: Belief, offset: float) -> Floats:
        power = _blend(belief, deck.tuning.breadth, 1)
        items, weights = belief.sample(self.sample, offset, power)
        slip = belief.kinds @ _slips(deck, deck.slip)
        yes = (belief.kinds @ _YES_CHANCE).take(deck.cells.codes.rows(items))
        yes *= 1 - 2 * slip
        yes += slip
        information: Floats = weights @ _negentropy(yes) - _negentropy(weights @ yes)
        return information * (1 - deck.dont_know)

    def sure(self, deck: Deck[Any, Any], belief: Belief, turns_left: int) -> float:
        tuning, spare = deck.tuning, min(turns_left, _AMPLE_TURNS) - _USUAL_TURNS_LEFT
        return _blend(belief, tuning.sure, tuning.sure_if_independent) + tuning.patience * spare

    def confidence(self, deck: Deck[Any, Any], belief: Belief, item: int, turns: int) -> float:
        tuning, chance = deck.tuning, float(belief.items[item])
        per_term = (
            tuning.confidence_if_careful,
            tuning.confidence_per_doubt,
            tuning.confidence_if_one_author,
        )
        odds = exp(np.dot(per_term, confidence_terms(deck, belief, turns)))
        return chance * odds / (chance * odds + 1 - chance)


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

    def sure(self, deck: Deck[Any, Any], belief: Belief, turns_left: int) -> float:
        return _PLAIN_SURE

    def _log_chances(self, truth: Floats) -> Floats:
        """(answers, *truth.shape)."""
        scores = -self.beta * np.subtract.outer(_VALUES, np.nan_to_num(truth)) ** 2
        log_chances: Floats = scores - np.logaddexp.reduce(scores, axis=0)
        return log_chances


def confidence_terms(deck: Deck[Any, Any], belief: Belief, turns: int) -> Floats:
    """What the coefficients of the stated confidence multiply."""
    # Players who bear a deck out make it as good as checked.
    unchecked = belief.kinds[CASUAL] * min(deck.independence, deck.base.independence)
    doubt, careful = deck.cells.doubt, belief.kinds[CAREFUL]
    terms: Floats = turns * np.array([careful, unchecked * doubt, unchecked * (doubt < _UNGRADED)])
    return terms


def _blend(belief: Belief, usual: float, if_independent: float) -> float:
    return usual + float(belief.kinds[INDEPENDENT]) * (if_independent - usual)


def _slips(deck: Deck[Any, Any], rates: Floats) -> Floats:
    """(kinds, questions) how often each kind reverses an answer, given the questions' own rates."""
    slips = _SHARE_OF_RATE * rates.astype(np.float32)
    slips[CASUAL] += deck.tuning.casual_slip / 2
    slips += _LEAST_SLIP
    bounded: Floats = np.minimum(slips, _MOST_SLIP)
    return bounded


def _negentropy(yes: Floats) -> Floats:
    """Minus the entropy of a yes or no. This is most of a turn's time, so it works in place."""
    no = 1 - yes
    no *= np.log(no)
    total: Floats = np.log(yes)
    total *= yes
    total += no
    return total


DEFAULT_MODEL = MixtureModel()
