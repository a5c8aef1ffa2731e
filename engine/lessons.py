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
    votes: Floats  # (3, cells): the answers' weight, weighted sum, and weighted sum of magnitudes
    plays: Floats  # (items,)
    replies: Floats  # (2, questions): times asked, and shrugs

    @classmethod
    def none(cls, items: int, questions: int) -> Self:
        """The lessons of no games."""
        return cls(
            np.empty(0, np.int64), np.empty((3, 0)), np.zeros(items), np.zeros((2, questions))
        )

    def plus(self, cells: Indices, votes: Floats, plays: Floats, replies: Floats) -> Self:
        """These lessons and some more, whose `cells` may repeat and come in any order."""
        # Asking for the index too gets a stable sort, which is quick on what is nearly in order.
        merged, _, slots = np.unique(
            np.concatenate([self.cells, cells]), return_index=True, return_inverse=True
        )
        sums = np.array([np.bincount(slots, row) for row in np.hstack([self.votes, votes])], float)
        return type(self)(merged, sums, self.plays + plays, self.replies + replies)

    def slips(self, stated: Floats) -> tuple[Floats, Floats]:
        """(cells,) twice: answers that could be checked against another, and those outvoted.

        `stated` is the deck's own vote on each cell, or 0 where it has none.
        """
        _, total, firmness = self.votes
        voices = firmness + abs(stated)
        checked = np.maximum(voices - 1, 0)
        return checked, np.clip((voices - abs(total + stated)) / 2, 0, checked)
