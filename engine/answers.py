"""What passes between a game and its player: moves one way, answers the other."""

from dataclasses import dataclass, field
from enum import Enum


class Answer(Enum):
    """A player's reply, valued on the same scale as a deck's truth."""

    YES = 1.0
    PROBABLY = 0.5
    DONT_KNOW = 0.0
    PROBABLY_NOT = -0.5
    NO = -1.0


@dataclass(frozen=True, slots=True)
class Ask:
    """Put the deck's question with this index to the player.

    `rechecking` is true when earlier answers all but settled it, and one may have been a slip.
    """

    question: int
    rechecking: bool = field(default=False, compare=False)


@dataclass(frozen=True, slots=True)
class Guess:
    """Name the deck's item with this index; `confidence` is the chance that it is right."""

    item: int
    confidence: float


Move = Ask | Guess
