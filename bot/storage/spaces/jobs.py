"""Work that is waiting for its time."""

from bot.model.spaces import Job
from bot.storage.database import Database, Statement

_UNCHANGED = "space = ? AND key = ? AND due = ? AND action = ?"  # not one put in its place since


def put(job: Job) -> Statement:
    """Replaces the space's job with the same key."""
    return Statement(
        "REPLACE INTO jobs (space, key, due, action, channel, language) VALUES (?, ?, ?, ?, ?, ?)",
        job,
    )


def finish(job: Job) -> Statement:
    return Statement(f"DELETE FROM jobs WHERE {_UNCHANGED}", job[:4])


def postpone(job: Job, until: float) -> Statement:
    return Statement(f"UPDATE jobs SET due = ? WHERE {_UNCHANGED}", (until, *job[:4]))


async def due(db: Database, space_prefix: str, now: float, limit: int) -> list[Job]:
    """The oldest `limit` for each dialog, so that the morning's posts cannot hold up a vote."""
    rows = await db.rows(
        "SELECT space, key, due, action, channel, language FROM (SELECT *, row_number() OVER"
        " (PARTITION BY substr(action, 1, instr(action || ':', ':')) ORDER BY due) AS place"
        " FROM jobs WHERE due <= ? AND instr(space, ?) = 1) WHERE place <= ? ORDER BY due",
        *(now, space_prefix, limit),
    )
    return [Job(*row) for row in rows]
