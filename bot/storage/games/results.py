"""How finished games came out, for statistics."""

from bot.model.games.base import GameRecord
from bot.model.outcomes import Result, Score
from bot.storage.database import Database, Statement

_GUESSING = "mode IN ('guessing', 'voting')"  # word for word as in the indexes


def add(game: GameRecord, result: Result) -> Statement:
    return Statement(
        "INSERT INTO results (space, deck, mode, at, game, member, won, turns, item, earned, day)"
        " VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        (game.space, game.setup.deck, game.mode, game.touched, game.id, *result),
    )


def award(space: str, game: str | None, item: str) -> Statement:
    """The thing that the player named has turned out to be this item."""
    return Statement(
        "UPDATE results INDEXED BY unnamed_results SET item = ?, earned = TRUE"
        " WHERE space = ? AND game = ? AND item IS NULL",
        (item, space, game),
    )


async def score(db: Database, space: str, member: str | None = None) -> Score:
    """In guessing games, of one member or of all."""
    whose, values = ("AND member = ?", (space, member)) if member else ("", (space,))
    [row] = await db.survey(
        "SELECT count(*), coalesce(sum(won), 0), coalesce(avg(turns) FILTER (WHERE won), 0)"
        f" FROM results INDEXED BY guessing_scores WHERE space = ? AND {_GUESSING} {whose}",
        *values,
    )
    return Score(*row)


async def latest_items(db: Database, space: str, deck: str, mode: str, limit: int) -> list[str]:
    rows = await db.rows(
        "SELECT item FROM results WHERE space = ? AND deck = ? AND mode = ?"
        " ORDER BY rowid DESC LIMIT ?",
        *(space, deck, mode, limit),
    )
    return [item for (item,) in rows]


async def favourites(db: Database, space: str, limit: int) -> list[tuple[str, str, int]]:
    """(deck, item, games), most first."""
    return await db.survey(
        "SELECT deck, item, count(*) FROM results INDEXED BY guessing_items"
        f" WHERE space = ? AND {_GUESSING} AND item IS NOT NULL"
        " GROUP BY deck, item ORDER BY 3 DESC, min(rowid) LIMIT ?",
        *(space, limit),
    )
