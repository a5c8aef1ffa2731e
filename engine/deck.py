"""The items, the questions, and how true each question is of each item."""

from collections.abc import Iterable
from copy import copy
from functools import cached_property
from typing import Any, Generic, TypeVar

import numpy as np
from numpy.typing import ArrayLike, NDArray

from engine.cells import SOLID, Cells
from engine.lessons import Floats, Lessons
from engine.patched import Patched

Item = TypeVar("Item", covariant=True)
Question = TypeVar("Question", covariant=True)

DEFAULT_DONT_KNOW = 0.03
DEFAULT_SLIP = 0.04
DEFAULT_SUPPORT = 2.0
UNKNOWN_SUPPORT = 0.25  # keeps a cell that one person has answered short of certainty
RATE_SUPPORT = 20.0  # how many answers a question's given rates are worth to learning
POPULARITY_SUPPORT = 2.0  # how many games an average item's given popularity is worth
HALF_PRECISION_CELLS = 2**25  # larger decks keep three decimals, in half the memory


class Deck(Generic[Item, Question]):
    """An immutable table of items against questions, which the engine never looks inside.

    truth: (items, questions), from -1 (no) to 1 (yes); NaN is unknown.
    popularity: (items,) positive weights, for how often each is thought of.
    dont_know, slip: (questions,) how often people shrug, and how often they answer wrongly.
    support: how many people's answers a known cell is worth; broadcast to truth's shape.
    last_resort: (questions,) true of those to ask only when no other tells the leaders apart.

    Learning changes all of these but `support` and `last_resort`. `support` reads back as
    (questions,) unless it was given by item. A NaN rate or support takes the default.
    A wrong shape or value raises ValueError.
    """

    items: tuple[Item, ...]
    questions: tuple[Question, ...]
    popularity: Floats
    dont_know: Floats
    slip: Floats
    support: Floats
    last_resort: NDArray[np.bool_]
    lessons: Lessons
    _truth: Patched[np.floating]
    _base: "Deck[Item, Question] | None"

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
    ) -> None:
        items, questions = tuple(items), tuple(questions)
        shape = height, width = len(items), len(questions)
        per_cell = np.shape(np.asarray(support))[:-1] not in {(), (1,)}
        if not per_cell and np.ndim(np.asarray(support)) == 2:
            support = np.asarray(support)[0]
        weights = _filled("popularity", 1 if popularity is None else popularity, (height,), 0)
        if not weights.all():
            raise ValueError("popularity must be positive for every item")
        self._set(
            items=items,
            questions=questions,
            popularity=weights,
            dont_know=_filled("dont_know", dont_know, (width,), DEFAULT_DONT_KNOW, most=1),
            slip=_filled("slip", slip, (width,), DEFAULT_SLIP, most=1),
            last_resort=_filled("last_resort", last_resort, (width,), 0, most=1).astype(bool),
            lessons=Lessons.none(height, width),
            _truth=Patched(_frozen(_checked_truth(truth, shape))),
            support=_filled("support", support, shape if per_cell else (width,), DEFAULT_SUPPORT),
            _base=None,
        )
        self._set(cells=Cells(self.truth, self.support))

    def __setattr__(self, name: str, value: object) -> None:
        raise AttributeError("a Deck is immutable: build a new one")

    def __repr__(self) -> str:
        return f"<Deck of {len(self.items)} items and {len(self.questions)} questions>"

    @property
    def base(self) -> "Deck[Item, Question]":
        """This deck as it was before it learned anything."""
        return self._base or self

    @property
    def truth(self) -> Floats:
        """(items, questions). A learned deck builds it on every read: prefer `rows` or `column`."""
        if self._base is None:
            return self._truth.shared
        return _frozen(self.rows(np.arange(len(self.items))))

    @cached_property
    def cells(self) -> Cells:
        """The form in which play reads the deck. A learned deck derives it when first played."""
        return self.base.cells.amended(self._truth, self.lessons.votes, self.support)

    def rows(self, indices: ArrayLike) -> Floats:
        """`truth[indices]` for a sequence of item indices, as a new float32 array."""
        wanted = np.asarray(indices, np.intp)
        wanted = np.where(wanted < 0, wanted + len(self.items), wanted)
        return self._truth.rows(wanted).astype(np.float32, copy=False)

    def column(self, question: int) -> Floats:
        """`truth[:, question]`, as a new float32 array."""
        index = range(len(self.questions))[question]
        return self._truth.column(index).astype(np.float32, copy=False)

    def taught(self, lessons: Lessons) -> "Deck[Item, Question]":
        """The base deck amended by `lessons`, sharing its arrays. `learn` is the usual way here."""
        base, shared = self.base, self._truth.shared
        items, questions = np.divmod(lessons.cells, max(len(self.questions), 1))
        given = shared[items, questions].astype(float)
        support = np.broadcast_to(base.support, shared.shape)[items, questions]
        unknown = np.isnan(given)
        given[unknown], support[unknown] = 0, UNKNOWN_SUPPORT
        weight, total, _ = lessons.votes
        truth = (support * given + total) / (support + weight)

        asked, shrugs = lessons.replies
        by_cell = lessons.slips(given * (support >= SOLID))
        checked, slips = (np.bincount(questions, counts, len(asked)) for counts in by_cell)
        # The rates of a question that nobody has labelled are no more than a guess.
        prior = RATE_SUPPORT * np.maximum(base.cells.coverage, 0.1)
        usual = base.popularity.sum() / max(len(self.items), 1)
        deck = copy(base)
        del vars(deck)["cells"]
        deck._set(
            popularity=base.popularity + lessons.plays * usual / POPULARITY_SUPPORT,
            dont_know=(prior * base.dont_know + shrugs) / (prior + asked),
            slip=(prior * base.slip + slips) / (prior + checked),
            lessons=lessons,
            _base=base,
            _truth=Patched(shared, (items, questions, truth.astype(np.float32))),
        )
        return deck

    def _set(self, **fields: Any) -> None:
        for name, value in fields.items():
            vars(self)[name] = _frozen(value) if isinstance(value, np.ndarray) else value


def _frozen(array: Floats) -> Floats:
    array.flags.writeable = False
    return array


def _checked_truth(truth: ArrayLike, shape: tuple[int, int]) -> Floats:
    """A private copy of `truth`, checked without any temporary array of its size."""
    given = truth if isinstance(truth, np.ndarray) else np.asarray(truth, float)
    if given.size == 0 and 0 in shape:
        return np.empty(shape, np.float32)
    if given.shape != shape:
        raise ValueError(f"truth must be items × questions, {shape}, not {given.shape}")
    if np.fmin.reduce(given, axis=None) < -1 or np.fmax.reduce(given, axis=None) > 1:
        raise ValueError("truth must lie between -1 and 1, or be NaN where it is unknown")
    return np.array(
        given, np.float16 if given.size > HALF_PRECISION_CELLS else np.float32, order="C"
    )


def _filled(
    name: str,
    values: ArrayLike | None,
    shape: tuple[int, ...],
    default: float,
    most: float = np.inf,
) -> Floats:
    """`values` broadcast to `shape`, with `default` in place of None and NaN."""
    given = np.asarray(values, np.float32 if len(shape) == 2 else float)
    try:
        given = np.broadcast_to(given, shape)
    except ValueError:
        raise ValueError(f"{name} must have shape {shape}, not {given.shape}") from None
    if ((given < 0) | (given > most) | np.isinf(given)).any():
        limits = "finite and not negative" if most == np.inf else f"between 0 and {most}"
        raise ValueError(f"{name} must be {limits}")
    return np.where(np.isnan(given), default, given)
