"""The guessing game in which a channel votes on each answer."""

from collections import Counter
from dataclasses import dataclass, field
from typing import ClassVar, Literal

from bot.model.games.base import Action, Phase, Transitions
from bot.model.games.guessing import GuessingGame, Reply
from engine import Answer

FIRM, LEANING = 0.6, 0.15  # of the mean vote: about four to one, and three to two


@dataclass(frozen=True, slots=True)
class Poll:
    """The votes on one question or guess."""

    votes: Counter[Answer] = field(default_factory=Counter)
    starter: Answer | None = None  # the vote of the member who started the game
    closes: float | None = None  # None while it waits for a vote

    @property
    def counts(self) -> tuple[int, ...]:
        return tuple(self.votes[answer] for answer in Answer)

    def on_question(self) -> Answer:
        """The more the vote is split or hedged, the softer the answer."""
        mean = sum(answer.value * n for answer, n in self.votes.items()) / self.votes.total()
        strength = 1 if abs(mean) >= FIRM else 0.5 if abs(mean) >= LEANING else 0
        return Answer(strength if mean > 0 else -strength)

    def on_guess(self) -> Answer | None:
        """The majority's answer, or in a tie the starter's. None if it is one other member's."""
        yes, no = self.votes[Answer.YES], self.votes[Answer.NO]
        if yes == no or yes + no == 1:
            return self.starter
        return Answer.YES if yes > no else Answer.NO


@dataclass(frozen=True, slots=True)
class Decide(Action):
    """A poll has closed with this answer."""

    answer: Answer
    poll: Poll


@dataclass(frozen=True, slots=True, kw_only=True)
class VotingGame(GuessingGame):
    """Votes are no actions, and are kept apart. All that is not voted on is for the starter.

    A step names the starter if they voted its way, and otherwise nobody.
    """

    TRANSITIONS: ClassVar[Transitions] = {
        **GuessingGame.TRANSITIONS,
        Phase.PLAYING: {
            Decide if action is Reply else action: phases
            for action, phases in GuessingGame.TRANSITIONS[Phase.PLAYING].items()
        },
    }
    NOT_ADMITTED: ClassVar[str] = "vote-starter-only"

    mode: Literal["voting"] = "voting"  # type: ignore[assignment]
    counts: tuple[int, ...] = ()  # of the poll that led to this screen, as in `Poll.counts`

    @property
    def takes_votes(self) -> bool:
        return self.phase is Phase.PLAYING and self.prompt is not None

    @property
    def is_on_guess(self) -> bool:
        return self.prompt is not None and self.prompt.is_guess
