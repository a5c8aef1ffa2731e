"""One game: what to ask, when to guess, and when to concede."""

from typing import Any

import numpy as np
from numpy.typing import ArrayLike
from scipy.special import entr

from engine.answers import Answer, Ask, Guess, Move
from engine.deck import Deck
from engine.lessons import Floats
from engine.model import AnswerModel


class Game:
    """A game in progress. Its move depends only on the deck, seed, history and limits."""

    def __init__(
        self,
        deck: Deck[Any, Any],
        max_turns: int = 25,
        max_guesses: int = 3,
        seed: int | None = None,
        *,
        model: AnswerModel | None = None,
        among: ArrayLike | None = None,
    ) -> None:
        self.deck = deck
        self.max_turns = max_turns
        self.max_guesses = max_guesses
        self.seed = int(np.random.default_rng().integers(2**63)) if seed is None else seed
        self.model = model or AnswerModel()
        self._prior = deck.popularity * (True if among is None else np.asarray(among, bool))
        self._weights = self._prior.copy()
        self.history: tuple[tuple[Move, Answer], ...] = ()
        self._cached: tuple[object, Move | None] = (None, None)

    @property
    def turns(self) -> int:
        """How many questions and guesses have been answered."""
        return len(self.history)

    @property
    def won(self) -> bool:
        """Whether a guess has been accepted."""
        return any(isinstance(m, Guess) and a is Answer.YES for m, a in self.history[-1:])

    @property
    def posterior(self) -> Floats:
        """(items,) the chance of each item."""
        posterior: Floats = self._weights / (self._weights.sum() or 1)
        return posterior

    @property
    def best_guess(self) -> Guess | None:
        """The guess that it would make now, or None if no item is left."""
        posterior = self.posterior
        return Guess(int(posterior.argmax()), float(posterior.max())) if posterior.any() else None

    @property
    def move(self) -> Move | None:
        """What to put to the player next, or None when the game is over."""
        key = (self.history, self.max_turns, self.max_guesses)
        if self._cached[0] != key:
            self._cached = (key, self._choose())
        return self._cached[1]

    def answer(self, answer: Answer) -> None:
        """Answer the current move."""
        if self.move is None:
            raise ValueError("the game is over")
        self.record(self.move, answer)

    def record(self, move: Move, answer: Answer) -> None:
        """Apply `answer` as if `move` had been the current move."""
        if isinstance(move, Ask):
            chances = self.model.chances(self.deck, self.deck.column(move.question), move.question)
            self._weights = self.posterior * chances[:, list(Answer).index(answer)]
        elif answer is Answer.NO:
            self._weights[move.item] = 0
        elif answer is Answer.YES:
            self._weights = (np.arange(len(self._weights)) == move.item).astype(float)
        else:
            raise ValueError("a guess takes yes or no")
        self.history += ((move, answer),)

    def undo(self) -> None:
        """Take back the last answer."""
        if not self.history:
            raise ValueError("there is no answer to take back")
        kept, self.history, self._weights = self.history[:-1], (), self._prior.copy()
        for move, answer in kept:
            self.record(move, answer)

    def _choose(self) -> Move | None:
        guesses = self.max_guesses - sum(isinstance(move, Guess) for move, _ in self.history)
        turns, guess = self.max_turns - self.turns, self.best_guess
        if self.won or guess is None or min(guesses, turns) <= 0:
            return None
        if guess.confidence > 0.8 or turns <= guesses or not self.deck.questions:
            return guess
        rng = np.random.default_rng([self.seed, self.turns])
        sample = rng.choice(len(self._weights), 64, p=self.posterior)
        chances = self.model.chances(self.deck, self.deck.rows(sample), slice(None))
        gain = entr(chances.mean(0)).sum(-1) - entr(chances).sum(-1).mean(0)
        gain[self.deck.last_resort] *= 0.01
        gain[[move.question for move, _ in self.history if isinstance(move, Ask)]] = 0
        return Ask(int(gain.argmax())) if gain.max() > 1e-6 else guess
