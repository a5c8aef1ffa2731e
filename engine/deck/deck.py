"""The items, the questions, and how true each question is of each item."""

from collections.abc import Iterable
from copy import copy
from typing import Any, Generic, Self, TypeVar

import numpy as np
from numpy.typing import ArrayLike

from engine.arrays import Flags, Floats, frozen
from engine.deck.cells import DEFAULT_SUPPORT, CellEdits, Cells
from engine.deck.lessons import SUMS, Lessons, apply_lessons
from engine.deck.validation import checked_indices, checked_sources, checked_truth, checked_weights
from engine.tuning import TUNING, Tuning

Item = TypeVar("Item", covariant=True)
Question = TypeVar("Question", covariant=True)

DEFAULT_DONT_KNOW = 0.03
DEFAULT_SLIP = 0.04
RATE_SUPPORT = 20.0  # how many answers a given rate is worth to learning
_BYTES_AN_ITEM, _BYTES_A_QUESTION = 24, 160  # of the arrays with one entry for each


class Deck(Generic[Item, Question]):
    """An immutable table of items against questions, which the engine never looks inside.

    truth: (items, questions), from -1 (no) to 1 (yes); NaN is unknown.
    popularity: (items,) positive weights, for how often each is thought of.
    dont_know, slip: (questions,) how often people shrug, and how often they answer wrongly.
    support: how many people's answers a known cell is worth; broadcast to truth's shape.
    last_resort: (questions,) true of those to ask only when no other tells the leaders apart.

    Learning changes all of these but `support` and `last_resort`. A NaN rate or support takes
    the default. A wrong shape or value raises ValueError.
    """

    items: tuple[Item, ...]
    questions: tuple[Question, ...]
    popularity: Floats
    dont_know: Floats
    slip: Floats
    last_resort: Flags
    tuning: Tuning
    cells: Cells
    lessons: Lessons
    yes_rate: Floats  # (questions,) among players' answers
    independence: float  # the share of players expected to have their own view of the items
    _support_row: Floats | None
    _base: Self | None

    def __init__(
        self,
        items: Iterable[Item],
        questions: Iterable[Question],
        truth: ArrayLike,
        *,
        popularity: ArrayLike | None = None,
        dont_know: ArrayLike | None = None,
        slip: ArrayLike | None = None,
        support: ArrayLike | None = None,
        last_resort: ArrayLike | None = None,
        tuning: Tuning = TUNING,
    ) -> None:
        items, questions = tuple(items), tuple(questions)
        shape = height, width = len(items), len(questions)
        support = np.asarray(support)
        by_item = support.shape[:-1] not in {(), (1,)}
        support = support[0] if support.ndim == 2 and not by_item else support
        support = checked_weights(
            "support", support, shape if by_item else (width,), DEFAULT_SUPPORT
        )
        popularity = checked_weights(
            "popularity", 1 if popularity is None else popularity, (height,), 0
        )
        if not popularity.all():
            raise ValueError("popularity must be positive for every item")
        checked = 2 * np.count_nonzero(support > DEFAULT_SUPPORT) > support.size
        self._set(
            items=items,
            questions=questions,
            popularity=popularity,
            dont_know=checked_weights("dont_know", dont_know, (width,), DEFAULT_DONT_KNOW, most=1),
            slip=checked_weights("slip", slip, (width,), DEFAULT_SLIP, most=1),
            last_resort=checked_weights("last_resort", last_resort, (width,), 0, most=1) > 0,
            tuning=tuning,
            cells=Cells.of(checked_truth(truth, shape), support, tuning),
            independence=tuning.independent_share_if_checked
            if checked
            else tuning.independent_share,
            _support_row=None if by_item else support,
        )
        self._forget_lessons()

    def __setattr__(self, name: str, value: object) -> None:
        raise AttributeError("a Deck is immutable: build a new one")

    def __repr__(self) -> str:
        return f"<Deck of {len(self.items)} items and {len(self.questions)} questions>"

    @property
    def base(self) -> Self:
        """This deck as it was before it learned anything."""
        return self._base or self

    @property
    def truth(self) -> Floats:
        """(items, questions). An edited or learned deck builds it on every read."""
        return frozen(self.cells.truth.whole())

    @property
    def support(self) -> Floats:
        """(questions,), unless it was given by item or the deck is edited: then like `truth`."""
        row = self._support_row
        return frozen(self.cells.support.whole()) if row is None else row

    @property
    def nbytes(self) -> int:
        """About how much memory it needs, beyond what it shares with the deck that it came from."""
        axes = _BYTES_AN_ITEM * len(self.items) + _BYTES_A_QUESTION * len(self.questions)
        return self.cells.nbytes + self.lessons.sums.nbytes + axes

    def rows(self, indices: ArrayLike) -> Floats:
        """`truth[indices]` for a sequence of item indices, as a new float32 array."""
        wanted = np.asarray(indices, np.intp)
        wanted = np.where(wanted < 0, wanted + len(self.items), wanted)
        return self.cells.truth.rows(wanted).astype(np.float32, copy=False)

    def column(self, question: int) -> Floats:
        """`truth[:, question]`, as a new float32 array."""
        index = range(len(self.questions))[question]
        return self.cells.truth.column(index).astype(np.float32, copy=False)

    def column_support(self, question: int) -> Floats:
        """(items,) the support of one question's cells."""
        return self.cells.support.column(range(len(self.questions))[question])

    def edited(
        self,
        items: Iterable[Item],
        questions: Iterable[Question],
        item_sources: ArrayLike,
        question_sources: ArrayLike,
        cells: CellEdits,
    ) -> Self:
        """A deck of these items and questions that shares this one's arrays, with `cells` set.

        The sources give each one's index here, or -1 if it is added. Added ones come last, and are
        unknown, with the median popularity and default rates. Bad input raises ValueError.
        """
        items, questions = tuple(items), tuple(questions)
        rows = checked_sources("item", item_sources, len(items), len(self.items))
        columns = checked_sources("question", question_sources, len(questions), len(self.questions))
        usual = np.median(self.popularity) if self.items else 1
        added = 0, len(questions) - len(columns)
        deck = copy(self)
        deck._set(
            items=items,
            questions=questions,
            popularity=np.append(self.popularity[rows], np.full(len(items) - len(rows), usual)),
            dont_know=np.pad(self.dont_know[columns], added, constant_values=DEFAULT_DONT_KNOW),
            slip=np.pad(self.slip[columns], added, constant_values=DEFAULT_SLIP),
            last_resort=np.pad(self.last_resort[columns], added),
            cells=self.cells.reindexed(rows, columns, (len(items), len(questions))).edited(cells),
            _support_row=None,
        )
        deck._forget_lessons()
        return deck

    def taught(self, lessons: Lessons) -> Self:
        """The base deck amended by `lessons`, sharing its arrays. Bad ones raise ValueError."""
        base, height = self.base, len(self.items)
        lessons = Lessons(
            checked_indices("item", lessons.items, height),
            checked_indices("question", lessons.questions, len(self.questions)),
            np.asarray(lessons.sums, np.float32).reshape(len(lessons.items), SUMS),
            checked_weights("plays", lessons.plays, (height,), 0),
        )
        if (np.diff(lessons.items) < 0).any():
            raise ValueError("lessons must be sorted by item")
        cells, counts = apply_lessons(base.cells, lessons, self.tuning)
        # The rates of a question that nobody has labelled are no more than a guess.
        prior = RATE_SUPPORT * np.maximum(base.cells.coverage, 0.1)
        shrugs = counts.asked - counts.answered
        dissent = counts.dissenting.sum() / self.tuning.usual_dissent
        worth = RATE_SUPPORT / self.tuning.usual_dissent
        independence = (worth * base.independence + dissent) / (worth + counts.checked.sum())
        usual = base.popularity.sum() / max(height, 1)
        deck = copy(base)
        deck._set(
            popularity=base.popularity + lessons.plays * usual / DEFAULT_SUPPORT,
            dont_know=(prior * base.dont_know + shrugs) / (prior + counts.asked),
            slip=(prior * base.slip + counts.outvoted) / (prior + counts.compared),
            yes_rate=(1 + counts.said / (counts.answered + 2 * DEFAULT_SUPPORT)) / 2,
            independence=min(float(independence), 0.9),
            cells=cells,
            lessons=lessons,
            _base=base,
        )
        return deck

    def _forget_lessons(self) -> None:
        nothing, plays = np.empty(0, np.int32), np.broadcast_to(0.0, len(self.items))
        lessons = Lessons(nothing, nothing, np.empty((0, SUMS), np.float32), plays)
        self._set(lessons=lessons, yes_rate=np.full(len(self.questions), 0.5), _base=None)

    def _set(self, **fields: Any) -> None:
        for name, value in fields.items():
            vars(self)[name] = frozen(value) if isinstance(value, np.ndarray) else value
