"""What games of every mode have in common."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from typing import ClassVar


class Phase(StrEnum):
    PLAYING = "playing"
    STUMPED = "stumped"  # Hunch has given in: the player may have it go on, or say what it was
    NAMING = "naming"  # the player's name for it matched several items
    WON = "won"  # the secret was found
    LOST = "lost"
    QUIT = "quit"
    ABANDONED = "abandoned"

    @property
    def running(self) -> bool:
        return self in (Phase.PLAYING, Phase.STUMPED, Phase.NAMING)


@dataclass(frozen=True, slots=True)
class Action:
    """Something that a member does in a game. Each mode has its own kinds."""


Transitions = Mapping[Phase, Mapping[type[Action], set[Phase]]]
"""For each phase, the actions that it takes and the phases that they may lead to.

Besides these, any running game can be stopped, as QUIT or ABANDONED.
"""


@dataclass(frozen=True, slots=True)
class Setup:
    """What the player chose at the start."""

    deck: str
    anyone: bool = False
    reactions: bool = False
    tags: tuple[str, ...] = ()  # the keys of those that narrow the deck
    vote: bool = False


@dataclass(frozen=True, slots=True, kw_only=True)
class GameRecord:
    TRANSITIONS: ClassVar[Transitions]
    NOT_ADMITTED: ClassVar[str] = "game-not-yours"  # the refusal

    mode: str
    id: str
    space: str
    channel: str
    player: str  # who started it
    language: str
    setup: Setup
    seed: int
    touched: float
    message: str | None = None
    version: int = 0  # rises with each change, so that a press names the screen it was made on
    phase: Phase = Phase.PLAYING

    def admits(self, member: str) -> bool:
        return self.setup.anyone or self.player == member

    def accepts(self, action: Action) -> bool:
        return type(action) in self.TRANSITIONS.get(self.phase, ())
