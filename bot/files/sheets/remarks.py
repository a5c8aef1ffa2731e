"""What the summary says about odd cells, none of which refuses a file."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import ArrayLike

from bot.errors import Phrase
from bot.files.tables.table import Column
from bot.text import excerpt

_MOST_REMARKS = 5  # so that they fit a chat message beside the rest


class Remarks:
    """Adds to `notes`, once for each column and cause. `names` has each row's item."""

    def __init__(self, names: Sequence[str], notes: list[Phrase]) -> None:
        self.notes = notes
        self._names = names
        self._made = 0

    def unread(self, column: Column, values: ArrayLike) -> None:
        self.cells("file-note-unread", column, values)

    def cells(self, key: str, column: Column, values: ArrayLike) -> None:
        """`values` says of each of the column's values whether the remark is about it."""
        if not np.any(values):
            return
        rows = np.flatnonzero(np.asarray(values)[column.codes])
        cell, name = excerpt(column.values[column.codes[rows[0]]]), excerpt(self._names[rows[0]])
        heading = excerpt(column.heading)
        self._add(Phrase(key, heading=heading, count=len(rows), cell=cell, name=name))

    def number(self, column: Column, value: int, number: float, usual_mark: str) -> None:
        """Says how a number such as 1,234 was read, unless it has a plain decimal point."""
        cell, heading = excerpt(column.values[value]), excerpt(column.heading)
        if "," in cell + usual_mark:
            self._add(Phrase("file-note-number", heading=heading, cell=cell, number=f"{number:g}"))

    def _add(self, note: Phrase) -> None:
        self._made += 1
        if self._made <= _MOST_REMARKS:
            self.notes.append(note)
        elif self._made == _MOST_REMARKS + 1:
            self.notes.append(Phrase("file-note-more"))
