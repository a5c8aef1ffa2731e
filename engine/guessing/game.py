"""One game: when to ask, when to guess, and when to concede."""

from math import log2
from random import getrandbits
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from engine.answers import Answer, Ask, Guess, Move
from engine.arrays import Floats
from engine.deck.deck import Deck
from engine.guessing.belief import Belief
from engine.guessing.chooser import Chooser
from engine.guessing.model import DEFAULT_MODEL, AnswerModel
from engine.guessing.transcript import Transcript

SURE_OF_LAST_GUESS = 0.97  # a miss would end the game, so spare turns go on making sure
SPARE_TURNS = 15  # with fewer left, none goes on trying out a new question
SHORTLIST = 4  # how many of the nearest items to offer on giving up
_HOPELESS = 3  # misses, beyond those forgiven as slips


def turn_limit(item_count: int) -> int:
    """How many turns a game on a deck of this size deserves: three more for each doubling."""
    return 25 + max(round(3 * log2(max(item_count, 1) / 1024)), 0)


class Game:
    """A game in progress. Its move depends only on the deck, seed, history and limits.

    A turn is a question or a guess. `max_turns` and `max_guesses` may be raised at any time.
    `among` is an (items,) mask of the items in play; without a `seed`, one is drawn.
    """

    _belief: Belief | None
    _move: Move | None
    _move_limits: tuple[int, int] | None  # those that it was chosen under, if it has been

    def __init__(
        self,
        deck: Deck[Any, Any],
        max_turns: int = 25,
        max_guesses: int = 3,
        seed: int | None = None,
        *,
        model: AnswerModel = DEFAULT_MODEL,
        among: ArrayLike | None = None,
    ) -> None:
        if min(max_turns, max_guesses) < 1:
            raise ValueError("a game needs at least one turn and one guess")
        self._among = np.ones(len(deck.items), bool) if among is None else np.array(among, bool)
        if self._among.shape != (len(deck.items),):
            raise ValueError(f"among must have one flag for each of {len(deck.items)} items")
        self.deck = deck
        self.model = model
        self.max_turns = max_turns
        self.max_guesses = max_guesses
        self.seed = getrandbits(63) if seed is None else int(seed)
        self._start()

    @property
    def history(self) -> tuple[tuple[Move, Answer], ...]:
        """Every move so far with its answer, oldest first."""
        return tuple(zip(self._moves, self._answers, strict=True))

    @property
    def turns(self) -> int:
        """How many questions and guesses have been answered."""
        return len(self._moves)

    @property
    def won(self) -> bool:
        """Whether a guess has been accepted."""
        return self._won

    @property
    def posterior(self) -> Floats:
        """(items,) the chance of each item; all zero if none is left."""
        belief = self.belief
        return belief.items if belief else np.zeros(len(self.deck.items))

    @property
    def belief(self) -> Belief | None:
        """What it believes of the item and the player, or None if no item is left."""
        if self._belief is None and self._items_left:
            self._belief = Belief(self._log_weights)
        return self._belief

    @property
    def best_guess(self) -> Guess | None:
        """The guess that it would make now, or None if no item is left."""
        belief = self.belief
        return self._guess(belief, belief.leader) if belief else None

    @property
    def move(self) -> Move | None:
        """What to put to the player next, or None when the game is over."""
        limits = self.max_turns, self.max_guesses
        if self._move_limits != limits:
            self._move, self._move_limits = self._choose(), limits
        return self._move

    @property
    def may_not_know(self) -> bool:
        """Whether to stop, and say that the player's item may not be in the deck.

        A miss is a rejected guess, or a firm answer that the leader contradicts. One is forgiven,
        or two if the player has ever been unsure. Past that it is true in place of a guess that so
        many answers contradict; once `nearest(SHORTLIST)` is likely enough to hold the item, should
        it be in the deck after all; and after a few more misses. It is false once the game is over.
        """
        belief = self.belief
        if self.move is None or belief is None:
            return False
        forgiven = 1 + any(answer not in (Answer.YES, Answer.NO) for answer in self._answers)
        contradictions = self._transcript.contradictions(belief.leader)
        if isinstance(self.move, Guess):
            return contradictions > forgiven
        misses = contradictions + self._guesses - forgiven
        if not 0 < misses < _HOPELESS:
            return misses > 0
        shortlisted = float(belief.items[belief.best(SHORTLIST)].sum())
        return shortlisted * self.turns > self.deck.tuning.shortlist_turns

    def nearest(self, k: int) -> list[Guess]:
        """Up to k of the likeliest items that are still in play, best first."""
        belief = self.belief
        return [self._guess(belief, item) for item in belief.best(k).tolist()] if belief else []

    def answer(self, answer: Answer) -> None:
        """Answer the current move. Raises ValueError if the game is over, or as `record` does."""
        move = self.move
        if move is None:
            raise ValueError("the game is over")
        self.record(move, answer)

    def record(self, move: Move, answer: Answer) -> None:
        """Apply `answer` as if `move` had been the current move, whatever the limits.

        Raises ValueError, changing nothing, if the game is won, the deck has no such question or
        item, or a guess is answered with anything but yes or no.
        """
        answer = Answer(answer)
        if self._won:
            raise ValueError("the game is over")
        if isinstance(move, Ask):
            self._hear(move.question, answer)
        else:
            self._judge(move.item, answer)
        self._moves.append(move)
        self._answers.append(answer)
        self._belief = self._move_limits = None

    def undo(self) -> None:
        """Take back the last answer. Raises ValueError if there is none."""
        if not self._moves:
            raise ValueError("there is no answer to take back")
        kept = self.history[:-1]
        self._start()
        for move, answer in kept:
            self.record(move, answer)

    def _start(self) -> None:
        kinds = self.model.log_prior(self.deck)
        items = np.where(self._among, np.log(self.deck.popularity), -np.inf)
        self._log_weights = kinds[:, None] + items.astype(kinds.dtype)
        self._chooser = Chooser(self.deck, self.model, self.seed)
        self._transcript = Transcript(self.deck)
        self._items_left = int(self._among.sum())
        self._guesses = 0
        self._won = False
        self._moves: list[Move] = []
        self._answers: list[Answer] = []
        self._belief = self._move_limits = None

    def _hear(self, question: int, answer: Answer) -> None:
        if not 0 <= question < len(self.deck.questions):
            raise ValueError(f"the deck has no question {question}")
        self._log_weights += self.model.log_likelihood(self.deck, question, answer)
        self._chooser.strike(question)
        self._transcript.add(question, answer)

    def _judge(self, item: int, answer: Answer) -> None:
        if not 0 <= item < len(self.deck.items):
            raise ValueError(f"the deck has no item {item}")
        if answer not in (Answer.YES, Answer.NO):
            raise ValueError("a guess takes yes or no")
        self._guesses += 1
        self._won = answer is Answer.YES
        if self._won:
            self._log_weights[:] = -np.inf
        self._log_weights[:, item] = 0 if self._won else -np.inf
        self._items_left = int(np.isfinite(self._log_weights[0]).sum())

    def _guess(self, belief: Belief, item: int) -> Guess:
        return Guess(item, self.model.confidence(self.deck, belief, item, self.turns))

    def _choose(self) -> Move | None:
        turns, guesses = self.max_turns - self.turns, self.max_guesses - self._guesses
        belief = self.belief
        if self._won or belief is None or min(turns, guesses) < 1:
            return None
        sure = self.model.sure(self.deck, belief, turns) if guesses > 1 else SURE_OF_LAST_GUESS
        if belief.items[belief.leader] >= sure or turns <= guesses:
            return self.best_guess
        spare = turns >= SPARE_TURNS
        return self._chooser.choose(belief, self._transcript, self.turns, spare) or self.best_guess
