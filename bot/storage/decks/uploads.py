"""Pictures that moderators uploaded. They go by the item's id, and so outlive a re-import."""

import hashlib
import json
from collections.abc import Sequence

from bot.storage.database import Database, Statement


def put(space: str, deck: str, item: str, content: bytes) -> Statement:
    name = f"{hashlib.blake2s(content, digest_size=8).hexdigest()}.webp"
    sql = "INSERT OR REPLACE INTO uploads VALUES (?, ?, ?, ?, ?)"
    return Statement(sql, (space, deck, item, name, content))


def delete(space: str, deck: str, item: str) -> Statement:
    sql = "DELETE FROM uploads WHERE space = ? AND deck = ? AND item = ?"
    return Statement(sql, (space, deck, item))


def keep_only(space: str, deck: str, items: Sequence[str]) -> Statement:
    return Statement(
        "DELETE FROM uploads WHERE space = ? AND deck = ?"
        " AND item NOT IN (SELECT value FROM json_each(?))",
        (space, deck, json.dumps(items)),
    )


async def names(db: Database, space: str, deck: str) -> dict[str, str]:
    """By item id."""
    sql = "SELECT item, name FROM uploads WHERE space = ? AND deck = ?"
    return dict(await db.rows(sql, space, deck))


async def count(db: Database, space: str) -> int:
    [(total,)] = await db.rows("SELECT count(*) FROM uploads WHERE space = ?", space)
    return int(total)


async def content(db: Database, space: str, name: str) -> bytes | None:
    rows = await db.rows("SELECT content FROM uploads WHERE space = ? AND name = ?", space, name)
    return rows[0][0] if rows else None
