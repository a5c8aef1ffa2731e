"""A game's firm answers, held against the deck: what they contradict, and what they settle."""

from typing import Any

import numpy as np

from engine.answers import Answer
from engine.arrays import Flags, Floats, Indices
from engine.deck.codes import TRUTH_OF
from engine.deck.deck import Deck
from engine.guessing.belief import Belief

_SIDE: Floats = np.sign(np.nan_to_num(TRUTH_OF))
_EXCEPTIONS = 0.2  # an answer settles a question if it cuts one reply's chance to this share
_LEAST_EXPECTED = 4  # and no accident: chance alone would have given this many exceptions


class Transcript:
    """The questions answered with a plain yes or no."""

    def __init__(self, deck: Deck[Any, Any]) -> None:
        self._codes = deck.cells.codes
        self._questions: list[int] = []
        self._answers: list[float] = []
        # (answers, bytes) a bit for each item that is on the answer's side.
        self._agreeing = np.empty((0, (len(deck.items) + 7) // 8), np.uint8)

    def add(self, question: int, answer: Answer) -> None:
        """Note an answer, if it is firm."""
        if abs(answer.value) == 1:
            agreeing = _SIDE.take(self._codes.column(question)) == answer.value
            self._questions.append(question)
            self._answers.append(answer.value)
            self._agreeing = np.vstack([self._agreeing, np.packbits(agreeing)])

    def contradictions(self, items: Indices) -> Indices:
        """For each of these items, how many answers are the opposite of a clear cell."""
        truth = TRUTH_OF[self._codes.rows(items)[:, self._questions]]
        counts: Indices = (truth * self._answers == -1).sum(axis=1)
        return counts

    def settles(self, question: int) -> bool:
        """Whether any one answer all but rules out a yes to this question, or a no."""
        return bool(self._settling(question).any())

    def suspects_slip(self, question: int, belief: Belief) -> bool:
        """Whether an answer that settles this question may well have been a slip."""
        agreeing = np.unpackbits(self._agreeing[self._settling(question)], 1, len(belief.items))
        return bool((agreeing @ belief.items < 1 - _EXCEPTIONS).any())

    def _settling(self, question: int) -> Flags:
        sides = _SIDE.take(self._codes.column(question))
        replies = np.packbits([sides > 0, sides < 0], axis=1)
        inside = np.bitwise_count(replies[:, None] & self._agreeing).sum(axis=2, dtype=int)
        outside = np.bitwise_count(replies).sum(axis=1, dtype=int)[:, None] - inside
        expected = outside * inside.sum(axis=0) / np.maximum(outside.sum(axis=0), 1)
        settling: Flags = (inside <= _EXCEPTIONS * expected) & (expected >= _LEAST_EXPECTED)
        return np.asarray(settling.any(axis=0))
