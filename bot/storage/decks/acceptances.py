"""Suggestions that were accepted, until the members who made them have been told."""

from bot.storage.database import Database, Statement


def add(space: str, deck: str, member: str, item: str, at: float) -> Statement:
    return Statement(
        "REPLACE INTO acceptances VALUES (?, ?, ?, ?, ?)", (space, member, deck, item, at)
    )


def delete(space: str, member: str, deck: str, item: str) -> Statement:
    return Statement(
        "DELETE FROM acceptances WHERE space = ? AND member = ? AND deck = ? AND item = ?",
        (space, member, deck, item),
    )


def purge(before: float) -> Statement:
    return Statement("DELETE FROM acceptances WHERE at < ?", (before,))


async def of_member(db: Database, space: str, member: str) -> list[tuple[str, str]]:
    """(deck, item), oldest first."""
    return await db.rows(
        "SELECT deck, item FROM acceptances WHERE space = ? AND member = ? ORDER BY at LIMIT 10",
        *(space, member),
    )
