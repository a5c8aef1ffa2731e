"""What spreadsheets are read into and written from."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any

import numpy as np
from numpy.typing import NDArray

from bot.errors import Phrase, Refusal
from data import Item, Question

Truth = NDArray[np.float32]
"""From -1 (no) to 1 (yes), with NaN for unknown."""


class Scale(StrEnum):
    """What numbers mean as answers. Words mean the same on every scale."""

    WORDS = "words"
    ZERO_TO_ONE = "0-1"
    SIGNED = "signed"
    ONE_TO_FIVE = "1-5"

    @property
    def phrase(self) -> Phrase:
        return Phrase(f"file-scale-{self}")


class AmbiguousScale(Refusal):
    """The file is sound, but reads differently on each of `scales`: the user must pick one."""

    def __init__(self, scales: tuple[Scale, ...]) -> None:
        super().__init__("file-ambiguous-scale", first=scales[0].phrase, second=scales[1].phrase)
        self.scales = scales

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self.scales,)


class ColumnKind(StrEnum):
    """The ways in which a column can be read."""

    NAME = "name"
    ANSWERS = "answers"
    CATEGORY = "category"
    LIST = "list"
    COUNT = "count"
    MEASURE = "measure"
    DATE = "date"
    ALIASES = "aliases"
    PICTURE = "picture"
    POPULARITY = "popularity"
    DESCRIPTION = "description"
    SKIP = "skip"

    @property
    def phrase(self) -> Phrase:
        return Phrase(f"file-kind-{self}")


class SkipReason(StrEnum):
    CHOSEN = "chosen"
    ID = "id"
    LINK = "link"
    TIMESTAMP = "timestamp"
    PROSE = "prose"
    TOTAL = "total"
    EMPTY = "empty"
    UNHEADED = "unheaded"
    ALL_SAME = "all-same"
    ALL_DIFFERENT = "all-different"
    UNREADABLE = "unreadable"


@dataclass(frozen=True, slots=True)
class Choices:
    """What a moderator has decided about a file. Headings that it lacks are passed over.

    kinds: how to read columns, by heading.
    wordings: their questions, by heading, with {} where the value goes.
    swap: whether the items are in columns; None to judge that from the file.
    scale: what numbers mean as answers, should two scales be as likely.
    """

    kinds: Mapping[str, ColumnKind] = field(default_factory=dict)
    wordings: Mapping[str, str] = field(default_factory=dict)
    swap: bool | None = None
    scale: Scale | None = None


@dataclass(frozen=True, slots=True, eq=False, repr=False)
class Sheet:
    """A deck's content, with the meanings that `engine.Deck` gives them. None and NaN are defaults.

    truth: (items, questions). popularity: (items,). support: (questions,) or as truth.
    dont_know, slip, last_resort: (questions,).
    """

    items: tuple[Item, ...]
    questions: tuple[Question, ...]
    truth: Truth
    popularity: NDArray[np.floating] | None = None
    support: NDArray[np.floating] | None = None
    dont_know: NDArray[np.floating] | None = None
    slip: NDArray[np.floating] | None = None
    last_resort: NDArray[np.bool_] | None = None


@dataclass(frozen=True, slots=True)
class ColumnReading:
    """How a column was read, and its questions' places in the sheet, which siblings share."""

    heading: str
    kind: ColumnKind
    reason: SkipReason | None = None
    questions: range = range(0)

    @property
    def phrase(self) -> Phrase:
        return Phrase(f"file-skipped-{self.reason}") if self.reason else self.kind.phrase


@dataclass(frozen=True, slots=True)
class SheetReading:
    """A sheet, how the file was read to get it, and further remarks for the import's summary."""

    sheet: Sheet
    columns: tuple[ColumnReading, ...]
    scale: Scale
    is_swapped: bool
    notes: list[Phrase]
