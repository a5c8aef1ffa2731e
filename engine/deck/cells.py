"""A deck's cells in every form that the engine reads, and edits to them."""

from dataclasses import dataclass, replace
from typing import NamedTuple, Self

import numpy as np
from numpy.typing import ArrayLike

from engine.arrays import Codes, Floats, Indices
from engine.deck.codes import FIRM_SUPPORT, TRUTH_OF, encode_alone
from engine.deck.matrix import Dense, Matrix, Patched, Reindexed
from engine.deck.smoothing import USUAL_SHARE, Smoother
from engine.deck.validation import checked_indices, checked_truth, checked_weights
from engine.tuning import Tuning

DEFAULT_SUPPORT = 2.0


class CellEdits(NamedTuple):
    """Parallel arrays that set some cells, each once.

    One with a support below 1 is a prediction: it replaces only an unknown cell or another such.
    """

    items: ArrayLike = ()
    questions: ArrayLike = ()
    truth: ArrayLike = ()
    support: ArrayLike = ()


@dataclass(frozen=True, slots=True)
class Cells:
    """Three matrices over the same cells, and a few figures for each question.

    coverage: (questions,) the share of cells that are stated, or that a player has answered.
    yes_share: (questions,) the chance of a yes for an item at random, before any edit or lesson.
    doubt: from 0 to 1, how far the given cells are graded rather than clear.
    nbytes: the memory not shared with the cells that these came from.
    """

    truth: Matrix
    support: Matrix
    codes: Matrix
    coverage: Floats
    yes_share: Floats
    doubt: float
    nbytes: int

    @classmethod
    def of(cls, truth: Floats, support: Floats, tuning: Tuning) -> Self:
        """Cells that hold these arrays. `support` is one row, or has the shape of `truth`."""
        smoother = Smoother(truth, support, tuning)
        codes = smoother.codes()
        # Similarity makes a copy of the truth with its gaps filled, and notes where they were.
        filled = 5 * truth.size if (smoother.coverage < 1).any() else 0
        return cls(
            Dense(truth),
            Dense(np.broadcast_to(support, truth.shape)),
            Dense(codes),
            smoother.coverage,
            smoother.mean,
            smoother.doubt,
            truth.nbytes + support.nbytes + codes.nbytes + filled,
        )

    def reindexed(self, items: Indices, questions: Indices, shape: tuple[int, int]) -> Self:
        """These items and questions, followed by unknown ones up to `shape`."""
        height, width = shape
        added = width - len(questions)
        yes_share = np.pad(self.yes_share[questions], (0, added), constant_values=USUAL_SHARE)
        unknown, usual = (np.full(width, value, np.float32) for value in (np.nan, DEFAULT_SUPPORT))
        return type(self)(
            Reindexed(self.truth, items, questions, height, unknown),
            Reindexed(self.support, items, questions, height, usual),
            Reindexed(self.codes, items, questions, height, _blank(yes_share)),
            np.append(self.coverage[questions] * len(items) / max(height, 1), np.zeros(added)),
            yes_share,
            self.doubt,
            items.nbytes + questions.nbytes,
        )

    def edited(self, edits: CellEdits) -> Self:
        """These cells with some set anew. A bad index or value raises ValueError."""
        height, width = self.truth.shape
        items = checked_indices("item", edits.items, height)
        questions = checked_indices("question", edits.questions, width)
        truth = checked_truth(edits.truth, items.shape)
        support = checked_weights("support", edits.support, items.shape, DEFAULT_SUPPORT)

        yields = np.isnan(self.truth.at(items, questions))
        yields |= self.support.at(items, questions) < FIRM_SUPPORT
        (used,) = (yields | (support >= FIRM_SUPPORT)).nonzero()
        used = used[items[used].argsort(kind="stable")]
        items, questions, truth = items[used], questions[used], truth[used]
        support = support[used].astype(np.float32)

        codes, known = _blank(self.yes_share)[questions], ~np.isnan(truth)
        codes[known] = encode_alone(truth[known], support[known])
        gaps_before = np.isnan(TRUTH_OF[self.codes.at(items, questions)])
        gained = np.bincount(questions, 1.0 * gaps_before - np.isnan(TRUTH_OF[codes]), width)
        patched = self.patched(items, questions, truth, codes, gained.astype(float))
        return replace(
            patched,
            support=Patched(self.support, items, questions, support),
            nbytes=self.nbytes + patched.nbytes + support.nbytes,
        )

    def patched(
        self, items: Indices, questions: Indices, truth: Floats, codes: Codes, gained: Floats
    ) -> Self:
        """With these cells replaced, sorted by item. Each question has `gained` so many cells."""
        return replace(
            self,
            truth=Patched(self.truth, items, questions, truth),
            codes=Patched(self.codes, items, questions, codes),
            coverage=self.coverage + gained / max(self.truth.shape[0], 1),
            # Similarity also keeps the truth that was replaced.
            nbytes=items.nbytes + questions.nbytes + 2 * truth.nbytes + codes.nbytes,
        )


def _blank(share: Floats) -> Codes:
    """The code of an unknown cell of each question."""
    return encode_alone(2 * share - 1, np.zeros(1))
