"""What files are read into and written from."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import StrEnum
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import NDArray

from bot.errors import Phrase, Refusal

if TYPE_CHECKING:
    from scipy.sparse import csr_array

Progress = Callable[[float], None]
"""Told the share of the work that is done, rising to 1."""


class Scale(StrEnum):
    """What the numbers in a sheet mean. Words mean the same on every scale."""

    WORDS = "words"
    ZERO_TO_ONE = "0-1"
    SIGNED = "signed"
    ONE_TO_FIVE = "1-5"

    @property
    def phrase(self) -> Phrase:
        return Phrase(f"file-scale-{self}")


class AmbiguousScale(Refusal):
    """The file is sound, but reads differently on each of `choices`: the user must pick one."""

    def __init__(self, choices: tuple[Scale, ...]) -> None:
        super().__init__("file-ambiguous-scale", first=choices[0].phrase, second=choices[1].phrase)
        self.choices = choices


@dataclass(frozen=True, slots=True, eq=False, repr=False)
class Sheet:
    """A deck as a table. `truth` is items × questions in [-1, 1], with NaN for unknown.

    `aliases`, `images` and `popularity` (positive weights) have an entry for each item.
    """

    names: tuple[str, ...]
    questions: tuple[str, ...]
    truth: NDArray[np.float32]
    aliases: tuple[tuple[str, ...], ...]
    images: tuple[str | None, ...]
    popularity: NDArray[np.float64] | None = None


@dataclass(frozen=True, slots=True)
class Reading:
    """A sheet, the scale on which it was read, and the remarks for the import's summary."""

    sheet: Sheet
    scale: Scale
    notes: list[Phrase]


@dataclass(frozen=True, slots=True, eq=False, repr=False)
class Ratings:
    """Who liked what. `likes` is titles × people, 0 or 1; nothing ties a column to a user's id."""

    titles: tuple[str, ...]
    aliases: tuple[tuple[str, ...], ...]
    likes: "csr_array[np.int8, tuple[int, int]]"
    notes: list[Phrase]
