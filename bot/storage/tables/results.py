"""How finished games came out, for statistics."""

from bot.model.games.base import GameRecord
from bot.model.outcomes import Result, Score
from bot.storage.database import Database, Statement


def add(game: GameRecord, result: Result) -> Statement:
    return Statement(
        "INSERT INTO results (space, deck, mode, at, game, member, won, turns, item, earned, day)"
        " VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        (game.space, game.setup.deck, game.mode, game.touched, game.id, *result),
    )


def award(space: str, game: str | None, item: str) -> Statement:
    """The thing that the player named has turned out to be this item."""
    return Statement(
        "UPDATE results SET item = ?, earned = TRUE WHERE space = ? AND game = ?",
        (item, space, game),
    )


async def score(db: Database, space: str, mode: str, member: str | None = None) -> Score:
    [row] = await db.rows(
        "SELECT count(*), count(*) FILTER (WHERE won), coalesce(avg(turns) FILTER (WHERE won), 0)"
        " FROM results WHERE space = ? AND mode = ? AND member = coalesce(?, member)",
        *(space, mode, member),
    )
    return Score(*row)


async def latest_items(db: Database, space: str, deck: str, mode: str, limit: int) -> list[str]:
    rows = await db.rows(
        "SELECT item FROM results WHERE space = ? AND deck = ? AND mode = ?"
        " ORDER BY rowid DESC LIMIT ?",
        *(space, deck, mode, limit),
    )
    return [item for (item,) in rows]


async def stumpers(db: Database, space: str, limit: int) -> list[tuple[str, int]]:
    """(member, different things that Hunch missed), most first."""
    return await db.rows(
        "SELECT member, count(DISTINCT coalesce(deck || ':' || item, rowid)) FROM results"
        " WHERE space = ? AND mode = 'guessing' AND earned AND NOT won"
        " GROUP BY member ORDER BY 2 DESC, min(rowid) LIMIT ?",
        *(space, limit),
    )


async def favourites(db: Database, space: str, limit: int) -> list[tuple[str, str, int]]:
    """(deck, item, games), most first."""
    return await db.rows(
        "SELECT deck, item, count(*) FROM results"
        " WHERE space = ? AND mode = 'guessing' AND item IS NOT NULL"
        " GROUP BY deck, item ORDER BY 3 DESC, min(rowid) LIMIT ?",
        *(space, limit),
    )
