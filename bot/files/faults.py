"""Saying where in a file something is wrong, for several cells at once."""

from collections.abc import Callable
from functools import reduce
from typing import TypeVar

from bot.errors import Phrase, Refusal
from bot.text import excerpt

MOST_FAULTS = 8  # as many as fit one chat message

Value = TypeVar("Value")


def column_letters(column: int) -> str:
    """A spreadsheet's name for a column counted from 0: A, B, ... Z, AA."""
    before, last = divmod(column, 26)
    return (column_letters(before - 1) if before else "") + chr(ord("A") + last)


def located(row: int, column: int, cause: Phrase, heading: str = "") -> Phrase:
    """The cause, preceded by its place. Rows count from 1 and columns from 0."""
    key = "file-at-heading" if heading.strip() else "file-at"
    letters = column_letters(column)
    return Phrase(key, row=str(row), column=letters, heading=excerpt(heading), cause=cause)


def refusal(*lines: Phrase) -> Refusal:
    """A refusal that says each phrase on a line of its own."""
    whole = reduce(lambda first, rest: Phrase("file-lines", first=first, rest=rest), lines)
    return Refusal(whole.key, **whole.values)


def check_size(size: int, limit: int, key: str = "file-too-large") -> None:
    if size > limit:
        raise Refusal(key, megabytes=limit // 2**20)


class Faults:
    """Collects faulty cells, and refuses the file as soon as there are more than can be shown."""

    def __init__(self, headings: list[str]) -> None:
        self._headings = headings
        self._found: list[Phrase] = []

    def locate(self, row: int, column: int, cause: Phrase) -> Phrase:
        heading = self._headings[column] if column < len(self._headings) else ""
        return located(row, column, cause, heading)

    def add(self, row: int, column: int, cause: Phrase) -> None:
        if len(self._found) == MOST_FAULTS:
            self._found.append(Phrase("file-more-faults"))
            self.refuse_if_any()
        self._found.append(self.locate(row, column, cause))

    def attempt(
        self, parse: Callable[[str], Value], cell: str, row: int, column: int
    ) -> Value | None:
        """The parsed cell, or None after recording why it was refused."""
        try:
            return parse(cell)
        except Refusal as refused:
            self.add(row, column, refused.phrase)
            return None

    def refuse_if_any(self) -> None:
        if self._found:
            raise refusal(*self._found)
