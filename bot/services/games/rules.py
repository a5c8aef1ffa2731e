"""What a mode of game must provide. `Games` does the rest: turns, saving, restarts and results."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import replace
from typing import Any, Generic, NamedTuple, TypeVar

from bot.errors import Refusal
from bot.model.games.base import Action, GameRecord
from bot.model.outcomes import Outcome
from bot.services.decks.edition import PlayableEdition
from data import Item

Record = TypeVar("Record", bound=GameRecord)


class GameView(NamedTuple, Generic[Record]):
    """All that is needed to show a game."""

    game: Record
    edition: PlayableEdition


class Rules(ABC, Generic[Record]):
    """One game in play, on the edition that it was built on. It is synchronous, and has no I/O.

    Building it may change `game`: to make the first move, or to get past a change to the deck.
    """

    def __init__(self, game: Record, edition: PlayableEdition) -> None:
        self.game = game
        self.edition = edition

    @property
    def view(self) -> GameView[Record]:
        return GameView(self.game, self.edition)

    @property
    def leading(self) -> Sequence[Item]:
        """Items that may be shown soon, and are no secret."""
        return ()

    def take(self, member: str, action: Action) -> None:
        """Raises Refusal if the action is not one for now, or not for this member."""
        before = self.game
        if not before.accepts(action):
            raise Refusal("game-moved-on")
        self._apply(member, action)
        assert self.game.phase in before.TRANSITIONS[before.phase][type(action)]

    def is_quick(self, action: Action) -> bool:
        """Whether the action, and any outcome, cost less than handing them to a thread would."""
        return False

    @abstractmethod
    def outcome(self, member: str) -> Outcome:
        """What the game leaves behind, now that this member's action has ended it."""

    @staticmethod
    def forfeit(game: Record) -> Outcome:
        """What the game leaves behind if it is stopped as it stands. Its deck may be gone."""
        return Outcome()

    @abstractmethod
    def _apply(self, member: str, action: Action) -> None: ...

    def _set(self, **fields: Any) -> None:
        self.game = replace(self.game, **fields)
