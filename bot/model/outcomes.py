"""What finished games leave behind. Answers go by question id."""

from enum import StrEnum
from typing import NamedTuple


class Feat(StrEnum):
    """What an earned result is, the first time that a member has it with an item."""

    STUMP = "stump"
    FIND = "find"
    RIDDLE = "riddle"


class Result(NamedTuple):
    """How a game came out. Only one that was `earned` counts toward a member's standing."""

    member: str
    won: bool  # the secret was found
    turns: int
    item: str | None
    earned: bool = False
    day: int | None = None  # of a daily


class Lesson(NamedTuple):
    """A game to learn from. `member` ended it and answers for it, and `starter` began it."""

    member: str
    starter: str
    item: str
    answers: dict[str, float]


class Suggestion(NamedTuple):
    """Something that a player named and the deck lacks."""

    deck: str
    member: str
    starter: str
    name: str
    answers: dict[str, float]
    game: str | None = None  # whose result is earned, once a moderator accepts the name
    id: int = 0


class Outcome(NamedTuple):
    result: Result | None = None
    lesson: Lesson | None = None
    suggestion: Suggestion | None = None


class Score(NamedTuple):
    games: int
    won: int
    turns_to_win: float
