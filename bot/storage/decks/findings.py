"""What picture services have said about shipped items. No row names a space or a member."""

from collections.abc import Mapping

from bot.model.pictures import Finding, Picture
from bot.storage.database import Database, Statement


def put(source: str, found: Mapping[str, Finding]) -> list[Statement]:
    return [
        Statement(
            "INSERT OR REPLACE INTO findings VALUES (?, ?, ?, ?, ?)",
            (source, key, picture and picture.url, picture and picture.link, expires),
        )
        for key, (picture, expires) in found.items()
    ]


def purge(now: float) -> Statement:
    return Statement("DELETE FROM findings WHERE expires <= ?", (now,))


async def of_source(db: Database, source: str) -> dict[str, Finding]:
    rows = await db.rows("SELECT key, url, link, expires FROM findings WHERE source = ?", source)
    return {
        key: Finding(Picture(url, source, link) if url else None, expires)
        for key, url, link, expires in rows
    }
