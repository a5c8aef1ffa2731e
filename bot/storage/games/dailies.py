"""Each day's secret in each space, whether its morning post was made, and who solved it."""

from typing import NamedTuple

from pydantic import TypeAdapter

from bot.model.actor import Actor
from bot.model.games.riddle import Puzzle
from bot.storage.database import Database, Statement

_PUZZLE = TypeAdapter(Puzzle)


class Drawn(NamedTuple):
    deck: str
    puzzle: Puzzle


def put(space: str, day: int, deck: str, puzzle: Puzzle) -> Statement:
    """A second secret for a day does not bring a second post."""
    return Statement(
        "INSERT INTO dailies (space, day, deck, puzzle) VALUES (?, ?, ?, ?)"
        " ON CONFLICT DO UPDATE SET deck = excluded.deck, puzzle = excluded.puzzle",
        (space, day, deck, _PUZZLE.dump_json(puzzle).decode()),
    )


def purge(space: str, before: int) -> Statement:
    return Statement("DELETE FROM dailies WHERE space = ? AND day < ?", (space, before))


def claim_post(space: str, day: int) -> Statement:
    """Conflicts if the day's post has been tried."""
    return Statement(
        "UPDATE dailies SET post = 'tried' WHERE space = ? AND day = ? AND post IS NULL",
        (space, day),
        must_apply=True,
    )


def fail_post(space: str, day: int) -> Statement:
    return Statement("UPDATE dailies SET post = 'failed' WHERE space = ? AND day = ?", (space, day))


async def last_post_failed(db: Database, space: str) -> bool:
    rows = await db.rows(
        "SELECT post FROM dailies WHERE space = ? AND post NOT NULL ORDER BY day DESC LIMIT 1",
        space,
    )
    return rows == [("failed",)]


async def on(db: Database, space: str, day: int) -> Drawn | None:
    rows = await db.rows("SELECT deck, puzzle FROM dailies WHERE space = ? AND day = ?", space, day)
    return next((Drawn(deck, _PUZZLE.validate_json(puzzle)) for deck, puzzle in rows), None)


async def latest_day(db: Database, space: str, first: int, last: int) -> int | None:
    [(day,)] = await db.rows(
        "SELECT max(day) FROM dailies WHERE space = ? AND day BETWEEN ? AND ?", space, first, last
    )
    return None if day is None else int(day)


async def secrets(db: Database, space: str, deck: str) -> list[str]:
    """Their ids, latest first."""
    rows = await db.rows(
        "SELECT json_extract(puzzle, '$[0]') FROM dailies WHERE space = ? AND deck = ?"
        " ORDER BY day DESC",
        *(space, deck),
    )
    return [item for (item,) in rows]


async def has_played(db: Database, actor: Actor, day: int) -> bool:
    return bool(
        await db.rows(
            "SELECT 1 FROM results WHERE space = ? AND member = ? AND day = ?", *actor, day
        )
    )


async def results_on(db: Database, space: str, day: int) -> list[tuple[str, bool, int]]:
    """(member, won, turns), by turns and then by time."""
    return await db.rows(
        "SELECT member, won, turns FROM results WHERE space = ? AND day = ? ORDER BY turns, at",
        *(space, day),
    )
