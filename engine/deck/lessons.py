"""What players have said about a deck, as sums, and what it does to the deck's cells."""

from dataclasses import dataclass
from typing import NamedTuple, Self

import numpy as np

from engine.arrays import Codes, Floats, Indices, logit
from engine.deck.cells import Cells
from engine.deck.codes import CHANCE_OF, TRUTH_OF, encode
from engine.tuning import Tuning

# A cell's sums are of its voices: those asked, those that answered, their answers, and their
# answers' magnitudes. Stored sums of another format must be summarised again from their games.
SUMMARY_FORMAT = 1
SUMS = 4

UNKNOWN_SUPPORT = 0.25  # keeps a cell that one person has answered short of certainty
_BLOCK_CELLS = 2**14  # few enough for the temporary arrays to stay in the processor's cache


@dataclass(frozen=True, slots=True)
class Lessons:
    """Items' summaries laid end to end: each cell once, sorted by item.

    items, questions: (cells,). sums: (cells, k), as `summarise` gives them. plays: (items,).
    """

    items: Indices
    questions: Indices
    sums: Floats
    plays: Floats

    def merged(self) -> Self:
        """These lessons with the sums of repeated cells added up, and sorted."""
        keys = self.items.astype(np.int64) << 32 | self.questions
        _, first, cell = np.unique(keys, return_index=True, return_inverse=True)
        sums = np.array([np.bincount(cell, column) for column in self.sums.T], np.float32).T
        return type(self)(self.items[first], self.questions[first], sums, self.plays)


class Counts(NamedTuple):
    """(questions,) each: how players' voices fell."""

    asked: Floats
    answered: Floats
    said: Floats  # the sum of the answers
    compared: Floats  # voices that could be compared with another on the same cell
    outvoted: Floats
    checked: Floats  # voices on a cell that the deck states as a clear yes or no
    dissenting: Floats


def apply_lessons(cells: Cells, lessons: Lessons, tuning: Tuning) -> tuple[Cells, Counts]:
    """The cells after learning, and the counts from which questions' rates are learned."""
    truth, codes = np.empty(len(lessons.items), np.float32), np.empty(len(lessons.items), np.uint8)
    totals = np.zeros((1 + len(Counts._fields), cells.truth.shape[1]))
    for start in range(0, len(truth), _BLOCK_CELLS):
        block = slice(start, start + _BLOCK_CELLS)
        part = lessons.items[block], lessons.questions[block], lessons.sums[block]
        truth[block], codes[block], counted = _learned(cells, *part, tuning)
        totals += counted
    gained, *counts = totals
    return cells.patched(lessons.items, lessons.questions, truth, codes, gained), Counts(*counts)


def _learned(
    cells: Cells, items: Indices, questions: Indices, sums: Floats, tuning: Tuning
) -> tuple[Floats, Codes, Floats]:
    """Some cells' new truth and codes. Then, by question: cells newly covered, and `Counts`."""
    asked, voices, said, firmness = np.ascontiguousarray(sums.T)

    given, codes = cells.truth.at(items, questions), cells.codes.at(items, questions)
    support, stated = cells.support.at(items, questions).astype(np.float32), TRUTH_OF.take(codes)
    unknown, unstated, clear = np.isnan(given), np.isnan(stated), abs(stated) == 1
    worth = np.where(unknown, UNKNOWN_SUPPORT, support)
    truth = (worth * np.where(unknown, 0, given) + said) / np.maximum(worth + voices, 1e-6)
    truth = np.where(voices > 0, truth, given)

    worth = np.maximum(worth, UNKNOWN_SUPPORT)
    leaning = logit((worth * CHANCE_OF.take(codes) + (voices + said) / 2) / (worth + voices))
    # A few dissenters are what slips predict, and leave a clear cell as it stands.
    stands = (voices == 0) | clear & (abs(truth - stated) <= tuning.overruled)
    codes = encode(np.where(stands, stated, truth), leaning)

    # A lone voice may be one person's mischief on every item, so it says nothing about rates.
    several, vote = voices > 1, np.where(unstated, 0, stated)
    compared = several * np.maximum(firmness + abs(vote) - 1, 0)
    outvoted = np.minimum((firmness + abs(vote) - abs(said + vote)) / 2, compared)
    checked = several & clear
    dissenting = checked * (firmness - vote * said) / 2
    gained = unstated * np.minimum(voices, 1)
    counted = gained, asked, voices, said, compared, outvoted, checked * firmness, dissenting
    width = cells.truth.shape[1]
    return truth, codes, np.array([np.bincount(questions, each, width) for each in counted], float)
