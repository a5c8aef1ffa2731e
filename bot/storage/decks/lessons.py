"""The answers of games whose item is known. All of a space's learning derives from these."""

from collections.abc import Sequence

from pydantic_core import to_json

from bot.model.outcomes import Lesson
from bot.storage.database import Database, Statement


def add(space: str, deck: str, lesson: Lesson) -> Statement:
    member, starter, item, answers = lesson
    return Statement(
        "INSERT INTO lessons (space, deck, member, starter, item, answers)"
        " VALUES (?, ?, ?, ?, ?, ?)",
        (space, deck, member, starter, item, to_json(answers).decode()),
    )


def drop(space: str, deck: str | None, member: str | None) -> Statement:
    """None stands for every deck, or every member."""
    return Statement(
        "DELETE FROM lessons WHERE space = ? AND deck = coalesce(?, deck)"
        " AND coalesce(?, member) IN (member, starter)",
        (space, deck, member),
    )


def overrule(space: str, deck: str, item: str, question: str) -> Statement:
    """Strike what earlier games said about one cell."""
    return Statement(
        "UPDATE lessons SET answers = json_remove(answers, :path) WHERE space = :space"
        " AND deck = :deck AND item = :item AND json_type(answers, :path) IS NOT NULL",
        {"path": f'$."{question}"', "space": space, "deck": deck, "item": item},
    )


async def count(db: Database, space: str, deck: str, member: str, item: str) -> tuple[int, int]:
    """How many lessons the member has given in the deck, and how many of them on the item."""
    [(in_deck, on_item)] = await db.rows(
        "SELECT count(*), count(*) FILTER (WHERE item = ?) FROM lessons"
        " WHERE member = ? AND space = ? AND deck = ?",
        *(item, member, space, deck),
    )
    return in_deck, on_item


async def about(
    db: Database, space: str, deck: str, items: Sequence[str]
) -> list[tuple[str, str, str]]:
    """(item, member, answers as JSON), each item's oldest first."""
    return await db.rows(
        "SELECT item, member, answers FROM lessons INDEXED BY lessons_by_item"
        " WHERE space = ? AND deck = ? AND item IN (SELECT value FROM json_each(?))"
        " ORDER BY item, id",
        *(space, deck, to_json(items).decode()),
    )
