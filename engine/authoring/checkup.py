"""How well a deck will play, and what its author could mend."""

from dataclasses import dataclass
from typing import Any

import numpy as np

from engine.answers import Answer, Guess
from engine.authoring.look_alikes import look_alikes
from engine.deck.deck import Deck
from engine.guessing.chooser import thin_questions
from engine.guessing.game import Game
from engine.similarity.features import features_of

_SHRUGS = 0.04
_SLIPS = 0.03
_GAMES = 100
_LARGE_DECK = 2**22  # cells; such a deck plays half as many games, since an import waits for them


@dataclass(frozen=True, slots=True)
class Checkup:
    """A deck's weak points, and its record against a simulated player.

    A lost game counts as all its turns. With no games, the rates and `mean_turns` are 0.
    """

    look_alikes: list[list[int]]
    thin_questions: list[int]
    games: int
    win_rate: float
    mean_turns: float
    first_guess_rate: float = 0


def check(deck: Deck[Any, Any], seed: int = 0) -> Checkup:
    """Examine a deck, playing up to a hundred standard games. The seed fixes the result."""
    rng = np.random.default_rng(seed)
    count = _GAMES // 2 if len(deck.items) * len(deck.questions) > _LARGE_DECK else _GAMES
    targets = np.resize(rng.permutation(len(deck.items)), count if deck.items else 0)
    games = [_play(deck, int(target), rng) for target in targets]
    turns = sum(game.turns if game.won else game.max_turns for game in games)
    return Checkup(
        look_alikes=look_alikes(deck),
        thin_questions=thin_questions(deck).tolist(),
        games=len(games),
        win_rate=sum(game.won for game in games) / max(len(games), 1),
        mean_turns=turns / max(len(games), 1),
        first_guess_rate=sum(game.won and _guesses(game) == 1 for game in games)
        / max(len(games), 1),
    )


def _guesses(game: Game) -> int:
    return sum(isinstance(move, Guess) for move, _ in game.history)


def _play(deck: Deck[Any, Any], target: int, rng: np.random.Generator) -> Game:
    """One game against a player who has made up their mind on every cell, but shrugs and slips.

    An unknown cell is answered like its question's known ones, so that gaps tell nothing apart.
    """
    truth = features_of(deck).rows(np.array([target]))[0]
    replies = np.where(rng.uniform(-1, 1, len(truth)) < truth, 1, -1)
    replies *= rng.choice([0, -1, 1], len(truth), p=[_SHRUGS, _SLIPS, 1 - _SHRUGS - _SLIPS])
    game = Game(deck, seed=int(rng.integers(2**32)))
    while (move := game.move) is not None:
        if isinstance(move, Guess):
            game.answer(Answer.YES if move.item == target else Answer.NO)
        else:
            game.answer(Answer(float(replies[move.question])))
    return game
