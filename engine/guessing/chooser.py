"""Which question to ask: the most informative, unless it would seem silly or one is on trial."""

from typing import Any

import numpy as np

from engine.answers import Ask
from engine.arrays import Floats, Indices
from engine.deck.deck import Deck
from engine.guessing.belief import Belief
from engine.guessing.model import INDEPENDENT, AnswerModel
from engine.guessing.transcript import Transcript

_NEGLIGIBLE = 1e-3  # nats
_LAST_RESORT = 0.15  # one is asked only if no other question is even this share as good
_SUSPECTS = 32  # how many likely items are searched for signs of a slip
_OPENING_TURNS = 3  # these go to questions that anyone can answer at once
_TRIAL_CHANCE = 0.75  # of a game trying a thin question, while there is one that promises well
_GOLDEN_RATIO = (1 + 5**0.5) / 2  # steps of this size spread the samples of successive turns


class Chooser:
    """The questions that one game may still ask. Its luck is all drawn from `seed` at the start."""

    def __init__(self, deck: Deck[Any, Any], model: AnswerModel, seed: int) -> None:
        self._deck, self._model = deck, model
        rng = np.random.default_rng(abs(seed))
        self._offset, self._trial = rng.random(2).tolist()
        self._appeal = 1 - deck.tuning.variety * rng.random(len(deck.questions), np.float32)
        self._appeal[deck.last_resort] *= _LAST_RESORT
        self._thin = thin_questions(deck.base)

    def strike(self, question: int) -> None:
        """Take off a question that has been answered."""
        self._appeal[question] = 0

    def choose(self, belief: Belief, transcript: Transcript, turn: int, spare: bool) -> Ask | None:
        """The next question, or None if none is worth a turn. A trial needs a `spare` turn."""
        if not self._appeal.any():
            return None
        offset = (self._offset + turn * _GOLDEN_RATIO) % 1
        information = self._model.information(self._deck, belief, offset)
        if self._model.greedy:
            return Ask(int(np.where(self._appeal > 0, information, -np.inf).argmax()))
        worth = information * self._appeal
        worth[worth < _NEGLIGIBLE] = 0
        if turn < _OPENING_TURNS:
            worth *= _ease(self._deck) ** 2
        best = self._best(worth, belief, transcript, offset)
        if best and turn == _OPENING_TURNS and spare and (trial := self._on_trial()) is not None:
            return Ask(trial)
        return best

    def _best(
        self, worth: Floats, belief: Belief, transcript: Transcript, offset: float
    ) -> Ask | None:
        """The question worth most, once those that earlier answers settle are marked down."""
        tuning, settled = self._deck.tuning, set()
        while worth[best := int(worth.argmax())]:
            if best in settled:
                return Ask(best, rechecking=True)
            grounds = transcript.grounds(best)
            # To a player with their own view of the item, no answer settles another.
            if not grounds or belief.kinds[INDEPENDENT] >= 0.5:
                return Ask(best, rechecking=bool(grounds))
            suspects, chances = belief.sample(_SUSPECTS, offset)
            slipped = chances @ transcript.contradicting(suspects, grounds)
            worth[best] *= tuning.recheck if slipped >= tuning.suspicion else 0
            settled.add(best)
        return None

    def _on_trial(self) -> int | None:
        """A thin question to try, drawn by what it would tell if labelled, while labels lack."""
        deck, thin = self._deck, self._thin
        if not thin.size or not self._appeal[thin].all():
            return None
        balance = 4 * deck.yes_rate[thin] * (1 - deck.yes_rate[thin])
        missing = np.minimum(2 * (1 - deck.cells.coverage[thin]), 1)
        chances = balance * missing * _ease(deck)[thin] * self._appeal[thin]
        chances *= _TRIAL_CHANCE / max(chances.sum(), 1)
        drawn = chances.cumsum().searchsorted(self._trial, "right")
        return int(thin[drawn]) if drawn < len(thin) else None


def thin_questions(deck: Deck[Any, Any]) -> Indices:
    """The questions, last resorts aside, with most cells neither stated nor answered in play."""
    return np.flatnonzero((deck.cells.coverage < 0.5) & ~deck.last_resort)


def _ease(deck: Deck[Any, Any]) -> Floats:
    """(questions,) about what share of a question's information survives its shrugs and slips."""
    ease: Floats = (1 - deck.dont_know) * (1 - 2 * np.minimum(deck.slip, 0.49)) ** 2
    return ease
