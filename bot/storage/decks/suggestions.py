"""The review queue: things that players named and the deck lacks."""

import json

from bot.model.outcomes import Suggestion
from bot.storage.database import Database, Statement


def add(space: str, suggestion: Suggestion, at: float, kept: int) -> list[Statement]:
    """Leaves the member with only their latest `kept`."""
    deck, member, starter, name, answers, game, _ = suggestion
    return [
        Statement(
            "INSERT INTO suggestions (space, deck, member, starter, name, answers, game, at)"
            " VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
            (space, deck, member, starter, name, json.dumps(answers), game, at),
        ),
        Statement(
            "DELETE FROM suggestions WHERE id IN (SELECT id FROM suggestions"
            " WHERE space = ? AND member = ? ORDER BY id DESC LIMIT -1 OFFSET ?)",
            (space, member, kept),
        ),
    ]


def delete(space: str, suggestion: int) -> Statement:
    return Statement("DELETE FROM suggestions WHERE space = ? AND id = ?", (space, suggestion))


def take(space: str, suggestion: int) -> Statement:
    """Like `delete`, but conflicts if it has been settled or erased since it was read."""
    return delete(space, suggestion)._replace(must_apply=True)


def purge(before: float) -> Statement:
    return Statement("DELETE FROM suggestions WHERE at < ?", (before,))


async def oldest(db: Database, space: str, starting_at: int, limit: int) -> list[Suggestion]:
    rows = await db.rows(
        "SELECT deck, member, starter, name, answers, game, id FROM suggestions"
        " WHERE space = ? AND id >= ? ORDER BY id LIMIT ?",
        *(space, starting_at, limit),
    )
    return [Suggestion(*row)._replace(answers=json.loads(row[4])) for row in rows]


async def first(db: Database, space: str, starting_at: int = 0) -> Suggestion | None:
    return next(iter(await oldest(db, space, starting_at, 1)), None)


async def count(db: Database, space: str) -> int:
    [(waiting,)] = await db.rows("SELECT count(*) FROM suggestions WHERE space = ?", space)
    return int(waiting)
