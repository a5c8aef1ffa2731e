"""Games in progress, and those that ended recently enough for their message to be pressed."""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from pydantic import TypeAdapter

from bot.storage.database import Database, Statement


class Phase(StrEnum):
    PLAYING = "playing"
    STUMPED = "stumped"  # out of turns or guesses: the player may keep going or say what it was
    NAMING = "naming"  # the player's name for it matched several items
    WON = "won"
    LOST = "lost"
    QUIT = "quit"
    ABANDONED = "abandoned"

    @property
    def running(self) -> bool:
        return self in (Phase.PLAYING, Phase.STUMPED, Phase.NAMING)


class Move(NamedTuple):
    is_guess: bool
    id: str


class Step(NamedTuple):
    move: Move
    answer: float


@dataclass(frozen=True, slots=True)
class Setup:
    """What the player chose at the start. No generations means all of them."""

    deck: str
    anyone: bool = False
    reactions: bool = False
    generations: tuple[int, ...] = ()


@dataclass(frozen=True, slots=True)
class Session:
    """All of a game, by stable ids, so that it can be rebuilt on a deck that has since changed."""

    id: str
    space: str
    channel: str
    player: str
    language: str
    setup: Setup
    seed: int
    touched: float
    max_turns: int = 25
    max_guesses: int = 3
    message: str | None = None
    version: int = 0  # rises with each change, so that a press names the screen it was made on
    phase: Phase = Phase.PLAYING
    steps: tuple[Step, ...] = ()
    move: Move | None = None
    hurried: bool = False  # the move is a guess that the player asked for
    confidence: float = 0.0
    item: str | None = None
    typed: str | None = None  # a member's own words: for moderators' eyes only
    candidates: tuple[str, ...] = ()

    def admits(self, member: str) -> bool:
        return self.setup.anyone or self.player == member

    @property
    def answers(self) -> dict[str, float]:
        return {step.move.id: step.answer for step in self.steps if not step.move.is_guess}


_SESSION = TypeAdapter(Session)


def add(session: Session) -> Statement:
    return Statement(
        "INSERT INTO games VALUES (?, ?, ?, ?, ?, TRUE, ?, ?)",
        (
            session.id,
            session.space,
            session.channel,
            session.player,
            session.setup.deck,
            session.touched,
            _SESSION.dump_json(session).decode(),
        ),
    )


def update(session: Session) -> Statement:
    return Statement(
        "UPDATE games SET running = ?, at = ?, state = ? WHERE id = ?",
        (session.phase.running, session.touched, _SESSION.dump_json(session).decode(), session.id),
    )


def purge_ended(before: float) -> Statement:
    return Statement("DELETE FROM games WHERE NOT running AND at < ?", (before,))


async def by_id(db: Database, game: str) -> Session | None:
    return next(iter(await _where(db, "id = ?", game)), None)


async def running_in(db: Database, space: str, channel: str) -> Session | None:
    found = await _where(db, "running AND space = ? AND channel = ?", space, channel)
    return next(iter(found), None)


async def latest_in(db: Database, space: str, channel: str) -> Session | None:
    found = await _where(
        db, "channel = ? AND space = ? ORDER BY rowid DESC LIMIT 1", channel, space
    )
    return next(iter(found), None)


async def idle(db: Database, before: float) -> list[Session]:
    return await _where(db, "running AND at < ? LIMIT 500", before)


async def _where(db: Database, condition: str, *values: object) -> list[Session]:
    rows = await db.rows(f"SELECT state FROM games WHERE {condition}", *values)
    return [_SESSION.validate_json(state) for (state,) in rows]
