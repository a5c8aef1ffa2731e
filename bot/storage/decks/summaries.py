"""What each item's lessons add up to. Triggers blank a row when its lessons change."""

from typing import NamedTuple

from bot.storage.database import Database, Statement


class SummaryRow(NamedTuple):
    id: int
    item: str
    format: int | None  # None while it is blank, as are the rest
    plays: float
    questions: bytes
    sums: bytes


def fill(row: SummaryRow) -> Statement:
    """Does nothing if the lessons have changed since the row was read."""
    return Statement(
        "UPDATE summaries SET format = :format, plays = :plays, questions = :questions,"
        " sums = :sums WHERE id = :id",
        row._asdict(),
    )


def blank_mentioning(space: str, deck: str, question: str) -> Statement:
    """For a question that comes back, since summaries made meanwhile left it out."""
    return Statement(
        "REPLACE INTO summaries (space, deck, item) SELECT DISTINCT space, deck, item FROM lessons"
        " WHERE space = ? AND deck = ? AND instr(answers, json_quote(?))",
        (space, deck, question),
    )


def blank_all(space: str, deck: str) -> Statement:
    return Statement(
        "REPLACE INTO summaries (space, deck, item)"
        " SELECT space, deck, item FROM summaries WHERE space = ? AND deck = ?",
        (space, deck),
    )


async def newer(db: Database, space: str, deck: str, than: int) -> list[SummaryRow]:
    rows = await db.rows(
        "SELECT id, item, format, plays, questions, sums FROM summaries"
        " WHERE space = ? AND deck = ? AND id > ?",
        *(space, deck, than),
    )
    return [SummaryRow(*row) for row in rows]
