"""The game in which a member thinks of something and Hunch guesses it."""

from dataclasses import dataclass
from typing import ClassVar, Literal, NamedTuple

from bot.model.games.base import Action, GameRecord, Phase, Transitions
from engine import Answer


@dataclass(frozen=True, slots=True)
class Reply(Action):
    answer: Answer


class Back(Action):
    pass


class GuessNow(Action):
    pass


class KeepGoing(Action):
    pass


@dataclass(frozen=True, slots=True)
class Name(Action):
    """The player says what it was."""

    typed: str


@dataclass(frozen=True, slots=True)
class Pick(Action):
    """The player chooses among the candidates on screen, or None of them."""

    candidate: int | None


class Prompt(NamedTuple):
    """A question or a guess, by the id of the question or the item."""

    is_guess: bool
    id: str


class Step(NamedTuple):
    prompt: Prompt
    answer: float
    member: str = ""  # who answered, where that is known
    hurried: bool = False


@dataclass(frozen=True, slots=True, kw_only=True)
class GuessingGame(GameRecord):
    TRANSITIONS: ClassVar[Transitions] = {
        Phase.PLAYING: {
            Reply: {Phase.PLAYING, Phase.STUMPED, Phase.WON},
            GuessNow: {Phase.PLAYING, Phase.STUMPED},
            Back: {Phase.PLAYING, Phase.STUMPED},
        },
        Phase.STUMPED: {
            KeepGoing: {Phase.PLAYING, Phase.STUMPED},
            Pick: {Phase.WON},
            Name: {Phase.NAMING, Phase.LOST},
            Back: {Phase.PLAYING, Phase.STUMPED},
        },
        Phase.NAMING: {
            Pick: {Phase.LOST},
            Back: {Phase.STUMPED},
        },
    }

    mode: Literal["guessing"] = "guessing"
    max_turns: int = 25
    max_guesses: int = 3
    kept_going: bool = False
    steps: tuple[Step, ...] = ()
    prompt: Prompt | None = None
    hurried: bool = False  # the prompt is a guess that the player asked for
    rechecking: bool = False  # the prompt asks again what earlier answers seemed to settle
    confidence: float = 0.0
    nearest: tuple[str, ...] = ()  # offered when the thing may not be in the deck
    typed: str | None = None  # a member's own words: for moderators' eyes only
    candidates: tuple[str, ...] = ()  # what `typed` may mean
    item: str | None = None
    is_feat: bool = False  # its result is earned, and new to the player

    @property
    def answers(self) -> dict[str, float]:
        return {step.prompt.id: step.answer for step in self.steps if not step.prompt.is_guess}

    @property
    def own_answers(self) -> dict[str, float]:
        """Those that the member who started the game gave, or voted for."""
        others = {step.prompt.id for step in self.steps if step.member != self.player}
        is_shared = self.setup.anyone or self.setup.vote
        return {q: value for q, value in self.answers.items() if not (is_shared and q in others)}

    @property
    def guesses(self) -> list[Step]:
        return [step for step in self.steps if step.prompt.is_guess]

    def accepts(self, action: Action) -> bool:
        if isinstance(action, Reply) and self.prompt and self.prompt.is_guess:
            return self.phase is Phase.PLAYING and action.answer in (Answer.YES, Answer.NO)
        return GameRecord.accepts(self, action)
