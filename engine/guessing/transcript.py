"""A game's firm answers, held against the deck: what they contradict, and what they settle."""

from typing import Any

import numpy as np

from engine.answers import Answer
from engine.arrays import Flags, Floats, Indices
from engine.deck.codes import TRUTH_OF, is_no, is_yes
from engine.deck.deck import Deck

_SAMPLE_ROWS = 100  # few enough to count in one byte


class Transcript:
    """The questions answered with a plain yes or no."""

    def __init__(self, deck: Deck[Any, Any]) -> None:
        self._deck = deck
        self._questions: list[int] = []
        self._answers: list[float] = []
        self._settles = np.empty((0, len(deck.questions)), bool)

    def add(self, question: int, answer: Answer) -> None:
        """Note an answer, if it is firm."""
        if abs(answer.value) == 1:
            self._questions.append(question)
            self._answers.append(answer.value)
            self._settles = np.vstack([self._settles, self._settled_by(question, answer)])

    def contradicted(self, items: Indices) -> Flags:
        """(items, answers) whether the answer is the opposite of the item's clear cell."""
        codes = self._deck.cells.codes.rows(items).take(self._questions, axis=1)
        opposite: Flags = TRUTH_OF.take(codes) * self._answers == -1
        return opposite

    def settled(self) -> Flags:
        """(questions,) whether any one answer all but settles it."""
        return np.asarray(self._settles.any(axis=0))

    def surely_settled(self, items: Indices, chances: Floats) -> Flags:
        """(questions,) whether one does that these likely items give no cause to think a slip."""
        trusted = chances @ self.contradicted(items) < self._deck.tuning.suspicion
        return np.asarray(self._settles[trusted].any(axis=0))

    def _settled_by(self, question: int, answer: Answer) -> Flags:
        """The questions with all but one reply among the items that clearly have this answer."""
        cells, tuning = self._deck.cells, self._deck.tuning
        agrees = is_yes if answer is Answer.YES else is_no
        (group,) = agrees(cells.codes.column(question)).nonzero()
        rows = cells.codes.rows(group[:: 1 + len(group) // _SAMPLE_ROWS])
        holding = [
            holds(rows).view(np.uint8).sum(axis=0, dtype=np.uint8) for holds in (is_yes, is_no)
        ]
        usual = np.array([cells.yes_share, 1 - cells.yes_share])
        few = len(rows) - np.array(holding) <= tuning.settling_exceptions * len(rows) * (1 - usual)
        no_accident = -len(rows) * np.log(usual) >= tuning.settling_surprise
        return np.asarray((few & no_accident).any(axis=0))
