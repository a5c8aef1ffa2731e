"""A matrix that many decks share, seen through one deck's changes to it."""

from dataclasses import dataclass, field
from typing import Generic, TypeVar

import numpy as np
from numpy.typing import NDArray

from engine.lessons import Indices

Value = TypeVar("Value", bound=np.generic)


@dataclass(frozen=True, slots=True)
class Patched(Generic[Value]):
    """`shared` with some whole columns replaced, and then some single cells."""

    shared: NDArray[Value]
    cells: tuple[Indices, Indices, NDArray[Value]] | None = None  # rows (sorted), columns, values
    columns: dict[int, NDArray[Value]] = field(default_factory=dict)

    def rows(self, indices: Indices) -> NDArray[Value]:
        """A copy of these rows, whose indices must not be negative."""
        block = self.shared.take(indices, axis=0)
        for index, column in self.columns.items():
            block[:, index] = column.take(indices)
        if self.cells:
            rows, columns, values = self.cells
            ends = rows.searchsorted(indices, "right")
            counts = ends - rows.searchsorted(indices)
            place = np.arange(len(indices)).repeat(counts)
            cell = np.arange(len(place)) + (ends - counts.cumsum())[place]
            block[place, columns[cell]] = values[cell]
        return block

    def column(self, index: int) -> NDArray[Value]:
        """A copy of this column, whose index must not be negative."""
        column = self.columns.get(index, self.shared[:, index]).copy()
        if self.cells:
            rows, columns, values = self.cells
            cell = (columns == index).nonzero()
            column[rows[cell]] = values[cell]
        return column
