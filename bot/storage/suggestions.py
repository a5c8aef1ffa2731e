"""The review queue: things that players named and the deck lacks."""

import json
from typing import NamedTuple

from bot import limits
from bot.storage.database import Database, Statement


class Suggestion(NamedTuple):
    id: int
    deck: str
    member: str
    name: str
    answers: dict[str, float]


def add(
    space: str, deck: str, member: str, name: str, answers: dict[str, float], at: float
) -> list[Statement]:
    """Only a member's latest few are kept, so that nobody can fill the queue."""
    return [
        Statement(
            "INSERT INTO suggestions (space, deck, member, name, answers, at)"
            " VALUES (?, ?, ?, ?, ?, ?)",
            (space, deck, member, name, json.dumps(answers), at),
        ),
        Statement(
            "DELETE FROM suggestions WHERE id IN (SELECT id FROM suggestions"
            " WHERE space = ? AND member = ? ORDER BY id DESC LIMIT -1 OFFSET ?)",
            (space, member, limits.SUGGESTIONS_PER_MEMBER),
        ),
    ]


def delete(space: str, suggestion: int) -> Statement:
    return Statement("DELETE FROM suggestions WHERE space = ? AND id = ?", (space, suggestion))


def purge(before: float) -> Statement:
    return Statement("DELETE FROM suggestions WHERE at < ?", (before,))


async def first(db: Database, space: str, starting_at: int = 0) -> Suggestion | None:
    rows = await db.rows(
        "SELECT id, deck, member, name, answers FROM suggestions"
        " WHERE space = ? AND id >= ? ORDER BY id LIMIT 1",
        space,
        starting_at,
    )
    for number, deck, member, name, answers in rows:
        return Suggestion(number, deck, member, name, json.loads(answers))
    return None


async def count(db: Database, space: str) -> int:
    [(waiting,)] = await db.rows("SELECT count(*) FROM suggestions WHERE space = ?", space)
    return int(waiting)
