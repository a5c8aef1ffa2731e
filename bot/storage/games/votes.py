"""The votes on what games now show. Triggers remove them when a game moves on or is erased."""

from collections import Counter

from bot.model.games.base import GameRecord
from bot.model.games.voting import Poll
from bot.storage.database import Database, Statement
from engine import Answer

_CLOSES = "SELECT closes FROM votes WHERE game = ?1 AND closes NOT NULL LIMIT 1"


def cast(game: GameRecord, member: str, answer: Answer, closes: float) -> Statement:
    """Does nothing if the game has moved on. `closes` holds unless the clock is running."""
    return Statement(
        "REPLACE INTO votes (game, space, member, answer, closes)"
        f" SELECT id, space, ?2, ?3, coalesce(({_CLOSES}), ?4)"
        " FROM games WHERE id = ?1 AND version = ?5",
        (game.id, member, answer.value, closes, game.version),
    )


def stop_clock(game: GameRecord, now: float) -> Statement:
    return Statement(
        "UPDATE votes SET closes = NULL WHERE game = ? AND closes <= ?", (game.id, now)
    )


async def closes(db: Database, game: GameRecord) -> float | None:
    return next((float(moment) for (moment,) in await db.rows(_CLOSES, game.id)), None)


async def poll(db: Database, game: GameRecord) -> Poll:
    rows = await db.rows(
        "SELECT answer, count(*), max(votes.member = games.member), max(closes)"
        " FROM votes JOIN games ON id = game WHERE id = ? AND version = ? GROUP BY answer",
        *(game.id, game.version),
    )
    return Poll(
        Counter({Answer(answer): count for answer, count, _, _ in rows}),
        next((Answer(answer) for answer, _, is_starters, _ in rows if is_starters), None),
        max((moment for *_, moment in rows if moment), default=None),
    )
