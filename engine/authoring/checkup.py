"""How well a deck will play, and what its author could mend."""

from dataclasses import dataclass
from typing import Any

import numpy as np

from engine.answers import Answer, Guess
from engine.deck.codes import CLEAR
from engine.deck.deck import Deck
from engine.guessing.chooser import thin_questions
from engine.guessing.game import Game

_SHRUGS = 0.04
_SLIPS = 0.03
_WAVERING = 0.2  # standard deviation of the simulated player's idea of the truth
_MOST_GAMES = 100
_FEWEST_GAMES = 30
_CELLS_PLAYED = 30_000_000  # games × cells: larger decks get fewer games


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
    """Examine a deck, playing a bounded sample of standard games. The seed fixes the result."""
    rng, cells = np.random.default_rng(seed), len(deck.items) * len(deck.questions)
    count = np.clip(_CELLS_PLAYED // max(cells, 1), _FEWEST_GAMES, _MOST_GAMES)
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


def look_alikes(deck: Deck[Any, Any]) -> list[list[int]]:
    """Groups, largest first, in which no ordinary question is a yes for one and a no for another.

    Each question in turn splits the groups. An item that is neither yes nor no stays with the
    larger side; the best-labelled questions go first, so that this choice comes up late.
    """
    truth, questions = deck.truth, np.flatnonzero(~deck.last_resort).tolist()
    clear = ((truth > CLEAR) | (truth < -CLEAR)).sum(axis=0)
    items, groups = np.arange(len(truth)), np.zeros(len(truth), np.intp)
    for question in sorted(questions, key=lambda question: -clear[question]):
        column = truth[items, question]
        yes, no = column > CLEAR, column < -CLEAR
        mostly_yes = np.bincount(groups, yes) > np.bincount(groups, no)
        halves = 2 * groups + np.where(yes | no, yes, mostly_yes[groups])
        shared = np.bincount(halves) > 1
        kept = shared[halves]
        items, groups = items[kept], (shared.cumsum() - 1)[halves[kept]]
    members: dict[int, list[int]] = {}
    for item, group in zip(items.tolist(), groups.tolist(), strict=True):
        members.setdefault(group, []).append(item)
    return sorted((group for group in members.values() if len(group) > 1), key=len, reverse=True)


def _guesses(game: Game) -> int:
    return sum(isinstance(move, Guess) for move, _ in game.history)


def _play(deck: Deck[Any, Any], target: int, rng: np.random.Generator) -> Game:
    """One game against a player who knows what the deck knows, but wavers, shrugs and slips.

    Where the deck does not know, the player still has an answer. To shrug at exactly those cells
    would give the item away, as no real player does.
    """
    row = deck.rows([target])[0]
    row = np.where(np.isnan(row), rng.choice([-1, 1], len(row)), row)
    belief = row + rng.normal(0, _WAVERING, len(row))
    belief *= rng.choice([0, -1, 1], len(row), p=[_SHRUGS, _SLIPS, 1 - _SHRUGS - _SLIPS])
    replies = np.round(2 * belief.clip(-1, 1)) / 2
    game = Game(deck, seed=int(rng.integers(2**32)))
    while (move := game.move) is not None:
        if isinstance(move, Guess):
            game.answer(Answer.YES if move.item == target else Answer.NO)
        else:
            game.answer(Answer(float(replies[move.question])))
    return game
