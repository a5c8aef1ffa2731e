"""A file's cells in memory: each spelling once, and a matrix that points at them."""

from array import array
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import count

import numpy as np
from numpy.typing import ArrayLike, NDArray

from bot import limits
from bot.errors import Refusal
from bot.files.tables.cells import is_placeholder, plain

Row = tuple[int, list[str]]
"""A row's number as a spreadsheet shows it, and its cells."""

MOST_COLUMNS = 2**14  # all of a worksheet's
MOST_ROWS = 2**21
MOST_SPELLINGS = 5_000_000
_LONGEST_CELL = 8_000  # the rest is not read: no name or list is that long
_CELLS_SAMPLED = 200


class Column:
    """A heading and the cells below it. `values` are its distinct cells, which `codes` index."""

    def __init__(self, heading: str, spellings: Sequence[str], codes: NDArray[np.int32]) -> None:
        used, inverse, self.counts = np.unique(codes, return_inverse=True, return_counts=True)
        self.heading = heading
        self.values = [spellings[code] for code in used.tolist()]
        self.codes = inverse.astype(np.min_scalar_type(len(used)))

    def __len__(self) -> int:
        return len(self.codes)

    def cells(self) -> list[str]:
        return [self.values[code] for code in self.codes.tolist()]

    @cached_property
    def texts(self) -> list[str]:
        """Each value, made plain."""
        return list(map(plain, self.values))

    @cached_property
    def is_stated(self) -> NDArray[np.bool_]:
        """For each value, whether it is more than a blank or a placeholder."""
        return np.array([not is_placeholder(value) for value in self.values], bool)

    @cached_property
    def stated(self) -> int:
        """How many cells are more than a blank or a placeholder."""
        return int(self.counts[self.is_stated].sum())

    @property
    def variety(self) -> float:
        """Distinct values for each stated cell: 1 if all differ."""
        return int(self.is_stated.sum()) / max(self.stated, 1)

    @cached_property
    def sample(self) -> dict[str, int]:
        """Stated values from all over the column, with how often each came up."""
        codes = self.codes[self.is_stated[self.codes]]
        counts = np.bincount(codes[:: len(codes) // _CELLS_SAMPLED + 1])
        return {self.values[code]: int(counts[code]) for code in np.flatnonzero(counts).tolist()}

    def share(self, test: Callable[[str], object]) -> float:
        """About what share of the stated cells pass the test."""
        passed = sum(times for value, times in self.sample.items() if test(value))
        return passed / max(sum(self.sample.values()), 1)


@dataclass(frozen=True, slots=True, eq=False, repr=False)
class Table:
    """`codes` is rows × columns and indexes `spellings`, of which the first is the empty cell.

    `decimal_mark` is the usual one for this kind of file.
    """

    spellings: list[str]
    codes: NDArray[np.int32]
    row_numbers: NDArray[np.int32]
    decimal_mark: str = "."

    def __len__(self) -> int:
        return len(self.codes)

    def row(self, row: int) -> list[str]:
        return [self.spellings[code] for code in self.codes[row].tolist()]

    def column(self, column: int) -> Column:
        """A column headed by the first row."""
        return Column(self.spellings[self.codes[0, column]], self.spellings, self.codes[1:, column])

    def columns(self) -> list[Column]:
        return [self.column(column) for column in range(self.codes.shape[1])]

    def take(self, rows: ArrayLike) -> "Table":
        index = np.asarray(rows)
        return replace(self, codes=self.codes[index], row_numbers=self.row_numbers[index])

    def rearranged(self, codes: NDArray[np.int32]) -> "Table":
        return replace(self, codes=codes, row_numbers=np.arange(1, len(codes) + 1, dtype=np.int32))

    def code(self, spelling: str) -> int:
        """A code for text that the file did not hold."""
        self.spellings.append(spelling)
        return len(self.spellings) - 1


def check_area(height: int, width: int) -> None:
    if height * width > largest_area():
        raise Refusal("file-too-many-cells", limit=limits.DECK_CELLS)


def largest_area() -> int:
    return limits.DECK_CELLS * 5 // 4 + 1_000  # leaves room for names, titles and margins


def gather(rows: Iterable[Row], decimal_mark: str = ".") -> Table:
    """The rows that hold something, with their cells stripped. Refuses an absurd size."""
    code_of: defaultdict[str, int] = defaultdict(count(1).__next__, {"": 0})
    flat, widths, numbers = array("i"), array("i"), array("i")
    width = 0
    for number, cells in rows:
        if number > MOST_ROWS:
            raise Refusal("file-too-many-rows", limit=MOST_ROWS)
        if len(cells) > MOST_COLUMNS:
            raise Refusal("file-too-many-questions", limit=limits.DECK_QUESTIONS)
        if not any(map(str.strip, cells)):
            continue
        while not cells[-1]:
            cells.pop()
        flat.fromlist(list(map(code_of.__getitem__, cells)))
        widths.append(len(cells))
        numbers.append(number)
        width = max(width, len(cells))
        check_area(len(widths), width)
        if len(code_of) > MOST_SPELLINGS:
            raise Refusal("file-too-varied", limit=MOST_SPELLINGS)
    if not widths:
        raise Refusal("file-empty")

    stripped: defaultdict[str, int] = defaultdict(count().__next__)
    recode = np.array([stripped[cell.strip()[:_LONGEST_CELL]] for cell in code_of], np.int32)
    codes = np.zeros((len(widths), width), np.int32)
    codes[np.arange(width) < np.array(widths)[:, None]] = recode[np.asarray(flat)]
    return Table(list(stripped), codes, np.array(numbers, np.int32), decimal_mark)
