"""Each space's settings, and whether the bot is still in it."""

from pydantic import TypeAdapter

from bot.model.spaces import Settings
from bot.storage.database import Database, Statement

_SETTINGS = TypeAdapter(Settings)


def put(space: str, settings: Settings) -> Statement:
    return Statement(
        "INSERT INTO spaces (space, settings) VALUES (?, ?)"
        " ON CONFLICT DO UPDATE SET settings = excluded.settings",
        (space, _SETTINGS.dump_json(settings).decode()),
    )


def mark_left(space: str, erase_at: float) -> Statement:
    return Statement(
        "INSERT INTO spaces (space, erase_at) VALUES (?, ?)"
        " ON CONFLICT DO UPDATE SET erase_at = coalesce(erase_at, excluded.erase_at)",
        (space, erase_at),
    )


def mark_present(space: str) -> Statement:
    return Statement("UPDATE spaces SET erase_at = NULL WHERE space = ?", (space,))


def postpone_erasure(space: str, until: float) -> Statement:
    return Statement(
        "UPDATE spaces SET erase_at = ? WHERE space = ? AND erase_at < ?", (until, space, until)
    )


async def settings(db: Database, space: str) -> Settings:
    rows = await db.rows("SELECT settings FROM spaces WHERE space = ?", space)
    return _SETTINGS.validate_json(rows[0][0]) if rows else Settings()


async def due_for_erasure(db: Database, now: float) -> list[str]:
    rows = await db.rows("SELECT space FROM spaces WHERE erase_at < ?", now)
    return [space for (space,) in rows]
