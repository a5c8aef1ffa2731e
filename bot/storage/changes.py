"""Who changed a space's content or settings, and when."""

from typing import NamedTuple

from bot.storage.database import Database, Statement


class Change(NamedTuple):
    member: str | None  # None once the member has asked to be forgotten
    at: float
    action: str
    deck: str
    subject: str


def add(space: str, change: Change) -> Statement:
    return Statement(
        "INSERT INTO changes (space, member, at, action, deck, subject) VALUES (?, ?, ?, ?, ?, ?)",
        (space, *change),
    )


async def latest(db: Database, space: str, limit: int, skip: int) -> list[Change]:
    rows = await db.rows(
        "SELECT member, at, action, deck, subject FROM changes"
        " WHERE space = ? ORDER BY id DESC LIMIT ? OFFSET ?",
        space,
        limit,
        skip,
    )
    return [Change(*row) for row in rows]


async def newest_id(db: Database) -> int:
    [(newest,)] = await db.rows("SELECT coalesce(max(id), 0) FROM changes")
    return int(newest)


async def after(db: Database, last_seen: int) -> list[tuple[int, str, str | None, str]]:
    """(id, space, member, deck) of every later change, in any space."""
    return await db.rows(
        "SELECT id, space, member, deck FROM changes WHERE id > ? ORDER BY id", last_seen
    )
