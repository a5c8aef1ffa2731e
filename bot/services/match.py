"""The rules of a game: how each thing that a player can do changes the session."""

from dataclasses import replace
from typing import Any, NamedTuple

from bot import limits, text
from bot.errors import Refusal
from bot.services.edition import Edition
from bot.storage.games import Move, Phase, Session, Step
from data import Item, Question
from engine import Answer, Ask, Game, Guess

EXTRA_TURNS = 15
EXTRA_GUESSES = 3


class Disagreement(NamedTuple):
    question: Question
    answer: float
    truth: float


class Position(NamedTuple):
    """All that is needed to show a game."""

    session: Session
    edition: Edition

    @property
    def can_keep_going(self) -> bool:
        return self.session.confidence > 0 and len(self.session.steps) < limits.GAME_TURNS

    def answered(self) -> list[tuple[Question, float]]:
        answers = self.edition.by_column(self.session.answers)
        return [(self.edition.table.questions[q], answer) for q, answer in answers.items()]

    def disagreements(self) -> list[Disagreement]:
        """Where the player and the deck lean opposite ways about the item, widest gap first."""
        row = self.edition.index.rows.get(self.session.item or "")
        if row is None:
            return []
        deck = self.edition.table
        [truth] = deck.rows([row])
        found = [
            Disagreement(deck.questions[column], answer, float(truth[column]))
            for column, answer in self.edition.by_column(self.session.answers).items()
            if answer * truth[column] < 0 and abs(truth[column]) > 0.35
        ]
        return sorted(found, key=lambda gap: -abs(gap.answer - gap.truth))


class Match:
    """A session together with the engine's game. It keeps the edition that it was built on."""

    def __init__(self, session: Session, edition: Edition) -> None:
        self.session = session
        self.edition = edition
        self._game = self._replayed()
        if session.phase is Phase.PLAYING and not self._engine_move(session.move):
            self._advance()  # a new game, or its move has been removed from the deck
            self._set(version=session.version + 1)

    @property
    def position(self) -> Position:
        return Position(self.session, self.edition)

    def answer(self, answer: Answer) -> None:
        self._require(Phase.PLAYING)
        move = self.session.move
        played = self._engine_move(move)
        assert move and played
        if move.is_guess and answer not in (Answer.YES, Answer.NO):
            raise Refusal("game-guess-needs-yes-or-no")
        self._game.record(played, answer)
        self._set(steps=(*self.session.steps, Step(move, answer.value)))
        if move.is_guess and answer is Answer.YES:
            self._set(phase=Phase.WON, item=move.id, move=None)
        else:
            self._advance()

    def back(self) -> None:
        session = self.session
        if session.phase is Phase.NAMING:
            self._set(phase=Phase.STUMPED, typed=None, candidates=())
        elif session.hurried:
            self._advance()
        elif session.steps:
            self._set(steps=session.steps[:-1])
            self._game = self._replayed()
            self._advance(self._engine_move(session.steps[-1].move))
        else:
            raise Refusal("game-nothing-to-undo")

    def guess_now(self) -> None:
        self._require(Phase.PLAYING)
        self._advance(self._game.best_guess)
        self._set(hurried=True)

    def keep_going(self) -> None:
        self._require(Phase.STUMPED)
        steps = self.session.steps
        self._set(
            max_turns=min(len(steps) + EXTRA_TURNS, limits.GAME_TURNS),
            max_guesses=sum(step.move.is_guess for step in steps) + EXTRA_GUESSES,
        )
        self._game = self._replayed()
        self._advance()

    def name(self, typed: str) -> None:
        """The player says what it was."""
        self._require(Phase.STUMPED)
        typed = text.item_name(typed)
        found = self.edition.index.names.find(typed)
        items = self.edition.deck.items
        if found.index is not None:
            self._set(phase=Phase.LOST, item=items[found.index].id)
        else:
            candidates = tuple(items[row].id for row in found.suggestions)
            phase = Phase.NAMING if candidates else Phase.LOST
            self._set(phase=phase, typed=typed, candidates=candidates)

    def pick(self, candidate: int | None) -> None:
        """The player says which of the near matches they meant, or None for none of them."""
        self._require(Phase.NAMING)
        if candidate is not None:
            self._set(item=self.session.candidates[candidate], typed=None)
        self._set(phase=Phase.LOST, candidates=())

    def _advance(self, to: Ask | Guess | None = None) -> None:
        move, best = to or self._game.move, self._game.best_guess
        deck = self.edition.table
        stored = None
        if isinstance(move, Ask):
            stored = Move(False, deck.questions[move.question].id)
        elif isinstance(move, Guess):
            stored = Move(True, deck.items[move.item].id)
        self._set(
            phase=Phase.PLAYING if move else Phase.STUMPED,
            move=stored,
            hurried=False,
            confidence=best.confidence if best else 0.0,
        )

    def _replayed(self) -> Game:
        session, deck = self.session, self.edition.table
        wanted = session.setup.generations
        among = [_is_from(item, wanted) for item in deck.items] if wanted else None
        game = Game(deck, session.max_turns, session.max_guesses, session.seed, among=among)
        for step in session.steps:
            if move := self._engine_move(step.move):
                game.record(move, Answer(step.answer))
            else:  # since removed from the deck: the turn is spent, but tells nothing
                game.max_turns -= 1
                game.max_guesses -= step.move.is_guess
        return game

    def _engine_move(self, move: Move | None) -> Ask | Guess | None:
        if move is None:
            return None
        index = self.edition.index
        position = (index.rows if move.is_guess else index.columns).get(move.id)
        if position is None:
            return None
        return Guess(position, self.session.confidence) if move.is_guess else Ask(position)

    def _require(self, phase: Phase) -> None:
        if self.session.phase is not phase:
            raise Refusal("game-moved-on")

    def _set(self, **fields: Any) -> None:
        self.session = replace(self.session, **fields)


def _is_from(item: Item, generations: tuple[int, ...]) -> bool:
    return item.generation is None or item.generation in generations  # a server's own have none
