"""How likely each answer is, given the truth."""

from dataclasses import dataclass
from typing import Any, Self

import numpy as np

from engine.answers import Answer
from engine.deck import Deck
from engine.lessons import Floats

VALUES = np.array([answer.value for answer in Answer])


@dataclass(frozen=True, slots=True)
class AnswerModel:
    """A softmax around the truth, mixed with each question's shrugs and slips."""

    beta: float = 2.5
    human: bool = True

    @classmethod
    def plain(cls, beta: float) -> Self:
        """The softmax alone."""
        return cls(beta, human=False)

    def chances(self, deck: Deck[Any, Any], truth: Floats, questions: Any) -> Floats:
        """p(answer | cell), with a last axis of the five answers."""
        chances: Floats = np.exp(-self.beta * (VALUES - truth[..., None]) ** 2)
        chances = np.nan_to_num(chances / chances.sum(-1, keepdims=True), nan=0.2)
        if self.human:
            slip, shrug = deck.slip[questions, None], deck.dont_know[questions, None]
            chances = (1 - slip) * chances + slip * chances[..., ::-1]
            chances = (1 - shrug) * chances + shrug * (VALUES == 0)
        return chances
