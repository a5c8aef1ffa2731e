"""Games in progress, and those that ended recently enough for their message to be pressed."""

from pydantic import TypeAdapter

from bot.model.games import AnyGame
from bot.storage.database import Database, Statement

_GAME: TypeAdapter[AnyGame] = TypeAdapter(AnyGame)


def add(game: AnyGame) -> Statement:
    """Conflicts if the channel has a running game."""
    where = (game.id, game.space, game.channel, game.player, game.setup.deck)
    return Statement(
        "INSERT OR IGNORE INTO games"
        " (id, space, channel, member, deck, running, at, version, state)"
        " VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
        (*where, *_state(game)),
        must_apply=True,
    )


def update(game: AnyGame, over_version: int) -> Statement:
    """Conflicts if the game has been erased, or saved since it was read."""
    return Statement(
        "UPDATE games SET running = ?, at = ?, version = ?, state = ? WHERE id = ? AND version = ?",
        (*_state(game), game.id, over_version),
        must_apply=True,
    )


def purge_ended(before: float) -> Statement:
    return Statement("DELETE FROM games WHERE NOT running AND at < ?", (before,))


def parse(state: str) -> AnyGame:
    return _GAME.validate_json(state)


async def by_id(db: Database, space: str, game: str) -> AnyGame | None:
    return next(iter(await _where(db, "id = ? AND space = ?", game, space)), None)


async def version(db: Database, game: str) -> int | None:
    rows = await db.rows("SELECT version FROM games WHERE id = ?", game)
    return rows[0][0] if rows else None


async def running_in(db: Database, space: str, channel: str) -> AnyGame | None:
    found = await _where(db, "running AND space = ? AND channel = ?", space, channel)
    return next(iter(found), None)


async def latest_in(db: Database, space: str, channel: str) -> AnyGame | None:
    found = await _where(
        db, "channel = ? AND space = ? ORDER BY rowid DESC LIMIT 1", channel, space
    )
    return next(iter(found), None)


async def idle(db: Database, before: float) -> list[AnyGame]:
    return await _where(db, "running AND at < ? LIMIT 500", before)


def _state(game: AnyGame) -> tuple[bool, float, int, str]:
    return game.phase.running, game.touched, game.version, _GAME.dump_json(game).decode()


async def _where(db: Database, condition: str, *values: object) -> list[AnyGame]:
    rows = await db.rows(f"SELECT state FROM games WHERE {condition}", *values)
    return [parse(state) for (state,) in rows]
