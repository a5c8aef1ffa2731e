"""The process's own notes, which outlive a restart."""

from bot.storage.database import Database, Statement


def put(key: str, value: str) -> Statement:
    return Statement("INSERT OR REPLACE INTO notes VALUES (?, ?)", (key, value))


async def get(db: Database, key: str) -> str | None:
    rows = await db.rows("SELECT value FROM notes WHERE key = ?", key)
    return rows[0][0] if rows else None
