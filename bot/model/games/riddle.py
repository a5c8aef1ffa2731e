"""The games in which Hunch thinks of something and members ask: a channel's, and the daily."""

from dataclasses import dataclass
from typing import ClassVar, Literal, NamedTuple

from bot import limits
from bot.model.games.base import Action, GameRecord, Phase, Transitions
from bot.model.games.guessing import Prompt, Step


@dataclass(frozen=True, slots=True)
class Put(Action):
    """A member puts a question or a guess."""

    prompt: Prompt


class LineUp(Action):
    pass


class GiveUp(Action):
    pass


class Puzzle(NamedTuple):
    """The secret's id, and the way that Hunch itself would find it."""

    item: str
    route: tuple[Step, ...]

    @property
    def par(self) -> int:
        return len(self.route)


class Clue(NamedTuple):
    prompt: Prompt
    answer: float
    member: str  # blank once they have asked to be forgotten
    left: int  # the candidates that remained
    rank: int = 0  # of a wrong guess, by likeness to the secret


class Streak(NamedTuple):
    """Days in a row on which a member solved the daily."""

    current: int = 0
    best: int = 0


class Dispute(NamedTuple):
    """Members' word that a riddle's answer was wrong."""

    deck: str
    item: str
    question: str
    answer: float
    members: tuple[str, ...]
    id: int = 0


@dataclass(frozen=True, slots=True, kw_only=True)
class Riddle(GameRecord):
    """No press names a version: each means the same on any screen, and a repeat changes nothing."""

    TRANSITIONS: ClassVar[Transitions] = {
        Phase.PLAYING: {
            Put: {Phase.PLAYING, Phase.WON, Phase.LOST},
            LineUp: {Phase.PLAYING},
            GiveUp: {Phase.LOST},
        }
    }

    puzzle: Puzzle
    secret_name: str = ""  # for when the deck no longer has it
    in_play: int = 0
    clues: tuple[Clue, ...] = ()
    offers: tuple[Prompt, ...] = ()  # all that buttons have offered; a button names its place here
    suggested: tuple[int, ...] = ()  # places in `offers`
    lined_up: tuple[int, ...] = ()

    @property
    def left(self) -> int:
        return self.clues[-1].left if self.clues else self.in_play

    @property
    def is_last_guess(self) -> bool:
        """The questions are spent, and one more guess is all that remains."""
        return len(self.clues) >= limits.RIDDLE_TURNS

    @property
    def can_line_up(self) -> bool:
        return self.left <= limits.LINE_UP_CANDIDATES or not self.suggested


@dataclass(frozen=True, slots=True, kw_only=True)
class ChannelRiddle(Riddle):
    mode: Literal["riddle"] = "riddle"


@dataclass(frozen=True, slots=True, kw_only=True)
class DailyRiddle(Riddle):
    """It is played in private, so its `channel` is a name for the member's day."""

    mode: Literal["daily"] = "daily"
    day: int  # the date's ordinal, in the space's time zone
