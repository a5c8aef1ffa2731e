"""Which question to ask: the most informative, unless tact or learning has a better one."""

from typing import Any

import numpy as np

from engine.answers import Answer
from engine.belief import Belief
from engine.deck import Deck
from engine.lessons import Floats
from engine.model import AnswerModel, clarity

NEGLIGIBLE = 1e-3  # nats
LAST_RESORT = 0.15  # a last resort is asked only if no other question is even this share as good
WHIM = 0.2  # each game undervalues each question by up to this: games vary, and so teach more
TRIAL_TURN = 3  # a thinly labelled question is tried once the game has got going
TRIAL_CHANCE = 0.6  # of a game holding a trial, while there is a question that promises well
GOLDEN_RATIO = (1 + 5**0.5) / 2  # steps of this size spread the samples of successive turns


class Agenda:
    """The questions that one game may still ask. Its luck is all drawn from `seed` at the start."""

    def __init__(self, deck: Deck[Any, Any], model: AnswerModel, seed: int) -> None:
        self._deck, self._model = deck, model
        rng = np.random.default_rng(abs(seed))
        self._phase, self._trial = rng.random(2).tolist()
        self._thin_asked = False
        self._worth = np.ones(len(deck.questions), np.float32)
        if model.tactful:
            self._worth -= WHIM * rng.random(len(deck.questions), np.float32)
            self._worth[deck.last_resort] *= LAST_RESORT

    def strike(self, question: int, answer: Answer) -> None:
        """Take off a question that has been answered, and any that its answer settles."""
        self._worth[question] = 0
        self._thin_asked |= question in self._deck.cells.thin
        if self._model.tactful and abs(answer.value) == 1:
            self._worth[self._deck.cells.settled_by(question, answer is Answer.YES)] = 0

    def choose(self, belief: Belief, turn: int, spare_turn: bool) -> int | None:
        """The next question, or None if none is worth a turn."""
        if not self._worth.any():
            return None
        phase = (self._phase + turn * GOLDEN_RATIO) % 1
        gains = self._model.information(self._deck, belief, phase)
        if not self._model.tactful:
            return int(np.where(self._worth > 0, gains, -np.inf).argmax())
        gains *= self._worth
        best = int(gains.argmax())
        if gains[best] < NEGLIGIBLE:
            return None
        if turn == TRIAL_TURN and spare_turn and (trial := self._on_trial()) is not None:
            return trial
        return best

    def _on_trial(self) -> int | None:
        """A thinly labelled question to try in this game, drawn by its promise."""
        thin = self._deck.cells.thin
        if not thin.size or self._thin_asked:
            return None
        chances = _promise(self._deck) * self._worth[thin]
        chances *= TRIAL_CHANCE / max(chances.sum(), 1)
        drawn = chances.cumsum().searchsorted(self._trial, "right")
        return int(thin[drawn]) if drawn < len(thin) else None


def _promise(deck: Deck[Any, Any]) -> Floats:
    """For each thin question, from 0 to 1: what it would tell if labelled, while labels lack."""
    thin = deck.cells.thin
    balance = 4 * deck.cells.yes_rate[thin] * (1 - deck.cells.yes_rate[thin])
    missing = np.minimum(2 * (1 - deck.cells.coverage[thin]), 1)
    promise: Floats = balance * missing * clarity(deck.slip[thin], deck.dont_know[thin])
    return promise
