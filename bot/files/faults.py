"""Saying what is wrong with a file, and where."""

from bot.errors import Phrase, Refusal


def column_letters(column: int) -> str:
    """A spreadsheet's name for a column counted from 0: A, B, ... Z, AA."""
    before, last = divmod(column, 26)
    return (column_letters(before - 1) if before else "") + chr(ord("A") + last)


def refusal_at(row: int, column: int, cause: Phrase) -> Refusal:
    """Rows count from 1 and columns from 0."""
    return Refusal("file-at", row=str(row), column=column_letters(column), cause=cause)


def check_size(size: int, limit: int, key: str = "file-too-large") -> None:
    if size > limit:
        raise Refusal(key, megabytes=limit // 2**20)
