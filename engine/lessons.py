"""What a deck has learned: sums over games, kept apart from the cells that they amend."""

from dataclasses import dataclass
from typing import Self

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.floating]
Indices = NDArray[np.integer]


@dataclass(frozen=True, slots=True)
class Lessons:
    """Weighted counts from games. They only ever add up, so the order of games is immaterial."""

    cells: Indices  # item * questions + question, sorted, for each cell that has been answered
    votes: Floats  # (2, cells): the answers' weight, and their weighted sum
    plays: Floats  # (items,)
    replies: Floats  # (4, questions): times asked, shrugs, answers that could be checked, slips

    @classmethod
    def none(cls, items: int, questions: int) -> Self:
        """The lessons of no games."""
        return cls(
            np.empty(0, np.int64), np.empty((2, 0)), np.zeros(items), np.zeros((4, questions))
        )

    def plus(self, cells: Indices, votes: Floats, plays: Floats, replies: Floats) -> Self:
        """These lessons and some more, whose `cells` may repeat and come in any order."""
        merged, slots = np.unique(np.concatenate([self.cells, cells]), return_inverse=True)
        sums = [np.bincount(slots, row) for row in np.hstack([self.votes, votes])]
        return type(self)(merged, np.array(sums), self.plays + plays, self.replies + replies)
