"""What a riddle's turns were worth, and what the riddle counts for."""

from bisect import bisect_right
from enum import IntEnum
from math import log
from typing import NamedTuple

from bot import limits
from bot.model.games.base import Phase
from bot.model.games.riddle import Clue, DailyRiddle, Riddle
from bot.model.outcomes import Result

WASTED = 0.1  # a question that rules out a smaller share of the candidates did next to nothing
STRONG = 0.4
_WARMTH_BOUNDS = (0.25, 0.5, 0.7, 0.85)  # of the rank's logarithm, as a share of the last rank's


class Warmth(IntEnum):
    BURNING = 0
    HOT = 1
    WARM = 2
    COOL = 3
    COLD = 4


class Turn(NamedTuple):
    clue: Clue
    before: int  # candidates

    @property
    def ruled_out(self) -> float:
        return 1 - self.clue.left / self.before


def turns(game: Riddle) -> list[Turn]:
    before = (game.in_play, *(clue.left for clue in game.clues))
    return list(map(Turn, game.clues, before))


def best_question(game: Riddle) -> Turn | None:
    useful = (turn for turn in _questions(game) if turn.ruled_out >= WASTED)
    return max(useful, key=lambda turn: turn.ruled_out, default=None)


def wasted_question(game: Riddle) -> Turn | None:
    useless = (turn for turn in _questions(game) if turn.ruled_out < WASTED)
    return min(useless, key=lambda turn: turn.ruled_out, default=None)


def warmth(game: Riddle, guess: Clue) -> Warmth:
    return Warmth(bisect_right(_WARMTH_BOUNDS, log(guess.rank) / log(max(game.in_play, 2))))


def result(game: Riddle, member: str) -> Result:
    """A riddle that nobody solved goes down to the member who started it."""
    won = game.phase is Phase.WON
    day = game.day if isinstance(game, DailyRiddle) else None
    who = member if won else game.player
    return Result(who, won, len(game.clues), game.puzzle.item, won and _was_played(game), day)


def _was_played(game: Riddle) -> bool:
    """There was a real field, and questions narrowed it: not luck, a tip-off or names in turn."""
    telling = sum(turn.ruled_out > 0 for turn in _questions(game))
    return game.in_play >= limits.EARNING_ITEMS and telling >= limits.EARNING_QUESTIONS


def _questions(game: Riddle) -> list[Turn]:
    return [turn for turn in turns(game) if not turn.clue.prompt.is_guess]
