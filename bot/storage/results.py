"""How finished games came out, for statistics."""

from typing import NamedTuple

from bot.storage.database import Database, Statement


class Tally(NamedTuple):
    games: int
    won: int
    turns_to_win: float


def add(space: str, deck: str, member: str, won: bool, turns: int, item: str | None) -> Statement:
    return Statement(
        "INSERT INTO results VALUES (?, ?, ?, ?, ?, ?)", (space, deck, member, won, turns, item)
    )


async def tally(db: Database, space: str, member: str | None = None) -> Tally:
    [row] = await db.rows(
        "SELECT count(*), count(*) FILTER (WHERE won), coalesce(avg(turns) FILTER (WHERE won), 0)"
        " FROM results WHERE space = ? AND member = coalesce(?, member)",
        space,
        member,
    )
    return Tally(*row)


async def stumpers(db: Database, space: str, limit: int) -> list[tuple[str, int]]:
    """(member, games that the bot lost), most first."""
    return await db.rows(
        "SELECT member, count(*) FROM results WHERE space = ? AND NOT won"
        " GROUP BY member ORDER BY 2 DESC, min(rowid) LIMIT ?",
        space,
        limit,
    )


async def favourites(db: Database, space: str, limit: int) -> list[tuple[str, str, int]]:
    """(deck, item, games), most first."""
    return await db.rows(
        "SELECT deck, item, count(*) FROM results WHERE space = ? AND item IS NOT NULL"
        " GROUP BY deck, item ORDER BY 3 DESC, min(rowid) LIMIT ?",
        space,
        limit,
    )
