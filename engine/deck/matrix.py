"""Items × questions matrices. A view costs what it changes, and shares the rest with its parent."""

from abc import ABC, abstractmethod
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from engine.arrays import Flags, Floats, Indices

Values = NDArray[Any]


class Matrix(ABC):
    """Reads give new arrays, and take indices that are distinct for columns and never negative."""

    shape: tuple[int, int]

    @abstractmethod
    def rows(self, items: Indices) -> Values:
        """`matrix[items]`."""

    @abstractmethod
    def columns(self, questions: Indices) -> Values:
        """`matrix[:, questions]`."""

    @abstractmethod
    def at(self, items: Indices, questions: Indices) -> Values:
        """`matrix[items, questions]`."""

    @abstractmethod
    def dot(self, weights: Floats, fill: Floats) -> Floats:
        """`matrix @ weights` in single precision, a NaN counting as its column's `fill`."""

    @cached_property
    def moments(self) -> Floats:
        """(3, questions) the count, sum and sum of squares of the cells that are not NaN."""
        return self._moments()

    @cached_property
    def mean(self) -> Floats:
        """(questions,) of the cells that are not NaN, or 0 if there are none."""
        mean: Floats = self.moments[1] / np.maximum(self.moments[0], 1)
        return mean

    def column(self, question: int) -> Values:
        """`matrix[:, question]`."""
        return self.columns(np.array([question]))[:, 0]

    def whole(self) -> Values:
        """Every cell. Only a `Dense` gives this without building it."""
        return self.rows(np.arange(self.shape[0]))

    @abstractmethod
    def _moments(self) -> Floats: ...


class Dense(Matrix):
    """A matrix that holds its own cells."""

    def __init__(self, array: Values) -> None:
        self._array = array
        self.shape = len(array), array.shape[1]

    def rows(self, items: Indices) -> Values:
        return self._array[items]

    def columns(self, questions: Indices) -> Values:
        if self._array.flags.c_contiguous:
            return self._array.take(questions, axis=1)  # several times faster than indexing
        return self._array[:, questions]

    def column(self, question: int) -> Values:
        return self._array[:, question].copy()

    def at(self, items: Indices, questions: Indices) -> Values:
        return self._array[items, questions]

    def whole(self) -> Values:
        return self._array

    def dot(self, weights: Floats, fill: Floats) -> Floats:
        filled, gaps = self._filled
        products: Floats = filled @ weights.astype(np.float32)
        if gaps is not None and fill is not self.mean:
            products += np.einsum("iq,q", gaps, ((fill - self.mean) * weights).astype(np.float32))
        return products

    @cached_property
    def _filled(self) -> tuple[Floats, Flags | None]:
        """The cells with each NaN at its column's mean, and where the NaNs were, if anywhere."""
        if (self.moments[0] == len(self._array)).all():
            return self._array.astype(np.float32, copy=False), None
        gaps = np.isnan(self._array)
        return np.where(gaps, self.mean.astype(np.float32), self._array), gaps

    def _moments(self) -> Floats:
        blocks = np.array_split(self._array, 1 + self._array.size // 2**17)  # that fit the cache
        total: Floats = np.sum([_column_moments(block) for block in blocks], axis=0)
        return total


class Reindexed(Matrix):
    """Some of a parent's rows and columns, followed by new ones that hold each column's `blank`."""

    def __init__(
        self, parent: Matrix, items: Indices, questions: Indices, height: int, blank: Values
    ) -> None:
        self._parent, self._items, self._questions, self._blank = parent, items, questions, blank
        self.shape = height, len(blank)

    def rows(self, items: Indices) -> Values:
        block, kept = np.tile(self._blank, (len(items), 1)), items < len(self._items)
        inherited = self._parent.rows(self._items[items[kept]]).take(self._questions, axis=1)
        block[kept, : len(self._questions)] = inherited
        return block

    def columns(self, questions: Indices) -> Values:
        kept = questions < len(self._questions)
        inherited = self._parent.columns(self._questions[questions[kept]]).take(self._items, axis=0)
        block = np.tile(self._blank[questions], (self.shape[0], 1))
        block[: len(self._items), slice(None) if kept.all() else kept] = inherited
        return block

    def at(self, items: Indices, questions: Indices) -> Values:
        if not (self._items.size and self._questions.size):
            return self._blank[questions]
        values = self._parent.at(
            self._items.take(items, mode="clip"), self._questions.take(questions, mode="clip")
        )
        (added,) = ((items >= len(self._items)) | (questions >= len(self._questions))).nonzero()
        values[added] = self._blank[questions[added]]
        return values

    def dot(self, weights: Floats, fill: Floats) -> Floats:
        width = len(self._questions)
        inherited = np.zeros((2, self._parent.shape[1]))
        inherited[:, self._questions] = weights[:width], fill[:width]
        blanks = weights * np.where(np.isnan(self._blank), fill, self._blank)
        products = np.full(self.shape[0], blanks.sum(), np.float32)
        kept = self._parent.dot(*inherited)[self._items]
        products[: len(self._items)] = kept + blanks[width:].sum()
        return products

    def _moments(self) -> Floats:
        hidden = np.delete(np.arange(self._parent.shape[0]), self._items)
        inherited = self._parent.moments - _column_moments(self._parent.rows(hidden))
        blanks = np.full(self.shape[1], self.shape[0])
        blanks[: len(self._questions)] -= len(self._items)
        moments: Floats = blanks * _cell_moments(self._blank)
        moments[:, : len(self._questions)] += inherited[:, self._questions]
        return moments


class Patched(Matrix):
    """A parent with some cells replaced. The cells are distinct, and sorted by item."""

    def __init__(self, parent: Matrix, items: Indices, questions: Indices, values: Values) -> None:
        self._parent, self._items, self._questions, self._values = parent, items, questions, values
        self.shape = parent.shape

    def rows(self, items: Indices) -> Values:
        block, wanted = self._parent.rows(items), items.astype(self._items.dtype)
        ends = self._items.searchsorted(wanted, "right")
        counts = ends - self._items.searchsorted(wanted)
        row = np.arange(len(items)).repeat(counts)
        cell = np.arange(len(row)) + (ends - counts.cumsum())[row]
        block[row, self._questions[cell]] = self._values[cell]
        return block

    def columns(self, questions: Indices) -> Values:
        block, places = self._parent.columns(questions), np.full(self.shape[1], -1, np.int32)
        places[questions] = np.arange(len(questions))
        place = places.take(self._questions)
        (cells,) = (place >= 0).nonzero()
        block[self._items[cells], place[cells]] = self._values[cells]
        return block

    def column(self, question: int) -> Values:
        column, (cells,) = self._parent.column(question), (self._questions == question).nonzero()
        column[self._items[cells]] = self._values[cells]
        return column

    def at(self, items: Indices, questions: Indices) -> Values:
        values = self._parent.at(items, questions)
        if items.size:
            span = slice(*self._items.searchsorted([items.min(), items.max() + 1]))
            width = np.int64(self.shape[1])
            own, wanted = (
                self._items[span] * width + self._questions[span],
                items * width + questions,
            )
            (found,) = np.isin(wanted, own, kind="table").nonzero()
            order = own.argsort(kind="stable")
            values[found] = self._values[span][order[own[order].searchsorted(wanted[found])]]
        return values

    def dot(self, weights: Floats, fill: Floats) -> Floats:
        fills = fill.take(self._questions)
        after, before = (np.where(np.isnan(v), fills, v) for v in (self._values, self._replaced))
        changes = (after - before) * weights.take(self._questions)
        products = self._parent.dot(weights, fill)
        products += np.bincount(self._items, changes, len(products))
        return products

    @cached_property
    def _replaced(self) -> Values:
        return self._parent.at(self._items, self._questions)

    def _moments(self) -> Floats:
        changes = _cell_moments(self._values) - _cell_moments(self._replaced)
        sums = [np.bincount(self._questions, change, self.shape[1]) for change in changes]
        moments: Floats = self._parent.moments + np.array(sums)
        return moments


def _cell_moments(values: Floats) -> Floats:
    known = ~np.isnan(values)
    filled = np.where(known, values, 0).astype(float)
    return np.array([known, filled, filled**2])


def _column_moments(block: Floats) -> Floats:
    known = ~np.isnan(block)
    filled = np.where(known, block, 0).astype(float)
    return np.array([known.sum(axis=0), filled.sum(axis=0), np.einsum("iq,iq->q", filled, filled)])
