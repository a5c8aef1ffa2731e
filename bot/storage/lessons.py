"""The answers of games whose item is known. A space's learning is replayed from these."""

from typing import NamedTuple

from pydantic_core import to_json

from bot import limits
from bot.storage.database import Database, Statement


class Lesson(NamedTuple):
    id: int
    item: str
    answers: str  # JSON, question id to answer; left for a worker thread to parse


def add(space: str, deck: str, member: str, item: str, answers: dict[str, float]) -> Statement:
    """Keeps nothing once the member has had their share of influence."""
    return Statement(
        "INSERT INTO lessons (space, deck, member, item, answers)"
        " SELECT :space, :deck, :member, :item, :answers WHERE ("
        "   SELECT count(*) < :per_deck AND total(item = :item) < :per_item FROM lessons"
        "   WHERE member = :member AND space = :space AND deck = :deck)",
        {
            "space": space,
            "deck": deck,
            "member": member,
            "item": item,
            "answers": to_json(answers).decode(),
            "per_deck": limits.LESSONS_PER_MEMBER,
            "per_item": limits.LESSONS_PER_MEMBER_AND_ITEM,
        },
    )


def drop(space: str, deck: str | None, member: str | None) -> Statement:
    """None stands for every deck, or every member."""
    return Statement(
        "DELETE FROM lessons"
        " WHERE space = ? AND deck = coalesce(?, deck) AND member = coalesce(?, member)",
        (space, deck, member),
    )


def overrule(space: str, deck: str, item: str, question: str) -> Statement:
    """Strike what earlier games said about one cell."""
    return Statement(
        "UPDATE lessons SET answers = json_remove(answers, ?)"
        " WHERE space = ? AND deck = ? AND item = ?",
        (f'$."{question}"', space, deck, item),
    )


async def after(db: Database, space: str, deck: str, last_seen: int) -> list[Lesson]:
    rows = await db.rows(
        "SELECT id, item, answers FROM lessons WHERE space = ? AND deck = ? AND id > ? ORDER BY id",
        space,
        deck,
        last_seen,
    )
    return [Lesson(*row) for row in rows]
