"""Who changed a space's content or settings, and when."""

from typing import NamedTuple

from bot.storage.database import Database, Statement

RUN_SECONDS = 10 * 60


class Change(NamedTuple):
    member: str | None  # None once the member has asked to be forgotten
    at: float
    action: str
    deck: str
    subject: str


def add(space: str, change: Change) -> list[Statement]:
    """A run of the same change, such as labelling page after page, is recorded as its last."""
    values = {"space": space, "run": RUN_SECONDS, **change._asdict()}
    return [
        Statement(
            "DELETE FROM changes WHERE id = (SELECT max(id) FROM changes WHERE space = :space)"
            " AND (member, action, deck, subject) = (:member, :action, :deck, :subject)"
            " AND subject != '' AND at > :at - :run",
            values,
        ),
        Statement(
            "INSERT INTO changes (space, member, at, action, deck, subject)"
            " VALUES (:space, :member, :at, :action, :deck, :subject)",
            values,
        ),
    ]


async def latest(db: Database, space: str, limit: int, skip: int) -> list[Change]:
    rows = await db.rows(
        "SELECT member, at, action, deck, subject FROM changes"
        " WHERE space = ? ORDER BY id DESC LIMIT ? OFFSET ?",
        space,
        limit,
        skip,
    )
    return [Change(*row) for row in rows]


async def newest_id_for(db: Database, space: str, deck: str) -> int:
    [(newest,)] = await db.rows(
        "SELECT coalesce(max(id), 0) FROM changes WHERE space = ? AND deck = ?", space, deck
    )
    return int(newest)


async def newest_id(db: Database) -> int:
    [(newest,)] = await db.rows("SELECT coalesce(max(id), 0) FROM changes")
    return int(newest)


async def after(db: Database, last_seen: int) -> list[tuple[int, str, str | None, str]]:
    """(id, space, member, deck) of every later change, in any space."""
    return await db.rows(
        "SELECT id, space, member, deck FROM changes WHERE id > ? ORDER BY id", last_seen
    )
