"""The rules of the guessing game: how each thing that a player can do changes its record."""

from collections.abc import Sequence

from bot import limits, text
from bot.errors import Refusal
from bot.model.decks import cell_count
from bot.model.games.base import Action, Phase
from bot.model.games.guessing import (
    Back,
    GuessingGame,
    GuessNow,
    KeepGoing,
    Name,
    Pick,
    Prompt,
    Reply,
    Step,
)
from bot.model.outcomes import Outcome
from bot.services.decks.edition import PlayableEdition
from bot.services.games import judging
from bot.services.games.rules import Rules
from data import Item
from engine import SHORTLIST, Answer, Ask, Game, Guess, Move, turn_limit

EXTRA_TURNS = 15
EXTRA_GUESSES = 3
LEADING_SHARE = 0.1  # of the belief, from which an item's picture is worth fetching


class GuessingRules(Rules[GuessingGame]):
    def __init__(self, game: GuessingGame, edition: PlayableEdition) -> None:
        super().__init__(game, edition)
        self._among = edition.among(game.setup.tags)
        if game.version == 0:
            in_play = len(edition.deck.items) if self._among is None else int(self._among.sum())
            self._set(max_turns=turn_limit(in_play))
        self._engine = self._replayed()
        if game.phase is Phase.PLAYING and not self._move(game.prompt):
            self._advance()  # a new game, or its prompt has been removed from the deck

    def is_quick(self, action: Action) -> bool:
        return isinstance(action, Reply) and cell_count(self.edition.deck) <= limits.QUICK_CELLS

    @property
    def leading(self) -> Sequence[Item]:
        belief = self._engine.belief
        if belief is None or self.game.confidence < LEADING_SHARE:
            return ()
        rows = (row for row in belief.best(SHORTLIST) if belief.items[row] >= LEADING_SHARE)
        return [self.edition.deck.items[row] for row in rows]

    def outcome(self, member: str) -> Outcome:
        return judging.outcome(self.game, self.edition, self._among, member)

    forfeit = staticmethod(judging.forfeit)

    def _apply(self, member: str, action: Action) -> None:
        if self._cuts_short(action) and member != self.game.player:
            raise Refusal("game-not-yours-to-hurry")
        match action:
            case Reply(answer):
                self._reply(member, answer)
            case Back():
                self._back()
            case GuessNow():
                self._advance(self._engine.best_guess)
                self._set(hurried=True)
            case KeepGoing():
                self._keep_going()
            case Name(typed):
                self._name(text.item_name(typed))
            case Pick(candidate) if self.game.phase is Phase.STUMPED:
                self._pick_nearest(member, candidate)
            case Pick(candidate):
                if candidate is not None:
                    self._set(item=self.game.candidates[candidate], typed=None)
                self._set(phase=Phase.LOST, candidates=())

    def _cuts_short(self, action: Action) -> bool:
        return isinstance(action, GuessNow) or (self.game.hurried and isinstance(action, Reply))

    def _reply(self, member: str, answer: Answer) -> None:
        prompt, move = self.game.prompt, self._move(self.game.prompt)
        assert prompt and move
        self._engine.record(move, answer)
        self._set(steps=(*self.game.steps, Step(prompt, answer.value, member, self.game.hurried)))
        if prompt.is_guess and answer is Answer.YES:
            self._set(phase=Phase.WON, item=prompt.id, prompt=None)
        else:
            self._advance()

    def _back(self) -> None:
        game = self.game
        if game.phase is Phase.NAMING:
            self._set(phase=Phase.STUMPED, typed=None, candidates=())
        elif game.hurried:
            self._advance()
        elif game.steps:
            *steps, last = game.steps
            self._set(steps=tuple(steps))
            self._engine = self._replayed()
            self._advance(self._move(last.prompt))
            self._set(hurried=last.hurried)
        else:
            raise Refusal("game-nothing-to-undo")

    def _keep_going(self) -> None:
        game = self.game
        self._set(
            max_turns=min(max(len(game.steps) + EXTRA_TURNS, game.max_turns), limits.GAME_TURNS),
            max_guesses=len(game.guesses) + EXTRA_GUESSES,
            kept_going=True,
        )
        self._engine = self._replayed()
        self._advance()

    def _name(self, typed: str) -> None:
        found, items = self.edition.names.find(typed), self.edition.deck.items
        if found.index is not None:
            self._set(phase=Phase.LOST, item=items[found.index].id)
        else:
            candidates = tuple(items[row].id for row in found.suggestions)
            phase = Phase.NAMING if candidates else Phase.LOST
            self._set(phase=phase, typed=typed, candidates=candidates)

    def _pick_nearest(self, member: str, candidate: int | None) -> None:
        """Offering the nearest items together was one last guess."""
        if candidate not in range(len(self.game.nearest)):
            raise Refusal("game-moved-on")
        assert candidate is not None
        step = Step(Prompt(True, self.game.nearest[candidate]), Answer.YES.value, member)
        self._set(phase=Phase.WON, item=step.prompt.id, steps=(*self.game.steps, step))

    def _advance(self, to: Move | None = None) -> None:
        engine, deck = self._engine, self.edition.deck
        gives_in = to is None and not self.game.kept_going and engine.may_not_know
        move, best = None if gives_in else to or engine.move, engine.best_guess
        prompt = None
        if isinstance(move, Ask):
            prompt = Prompt(False, deck.questions[move.question].id)
        elif isinstance(move, Guess):
            prompt = Prompt(True, deck.items[move.item].id)
        nearest = engine.nearest(SHORTLIST) if gives_in else []
        self._set(
            phase=Phase.PLAYING if move else Phase.STUMPED,
            prompt=prompt,
            hurried=False,
            rechecking=isinstance(move, Ask) and move.rechecking,
            confidence=best.confidence if best else 0.0,
            nearest=tuple(deck.items[guess.item].id for guess in nearest),
        )

    def _replayed(self) -> Game:
        game = self.game
        engine = Game(
            self.edition.deck, game.max_turns, game.max_guesses, game.seed, among=self._among
        )
        for step in game.steps:
            if move := self._move(step.prompt):
                engine.record(move, Answer(step.answer))
            else:  # since removed from the deck: the turn is spent, but tells nothing
                engine.max_turns -= 1
                engine.max_guesses -= step.prompt.is_guess
        return engine

    def _move(self, prompt: Prompt | None) -> Move | None:
        if prompt is None:
            return None
        positions = self.edition.rows if prompt.is_guess else self.edition.questions.columns
        position = positions.get(prompt.id)
        if position is None:
            return None
        return Guess(position, self.game.confidence) if prompt.is_guess else Ask(position)
