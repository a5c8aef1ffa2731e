"""Small seeded decks whose right answers are plain to see."""

import numpy as np

from engine import Ask, Deck, Game
from tests.bench.answerers import play


def deck_of(truth, **details):
    items, questions = np.shape(truth)
    return Deck(range(items), range(questions), truth, **details)


def coin_truth(items=64, questions=40, seed=0):
    return np.random.default_rng(seed).choice([-1.0, 1.0], (items, questions))


def played(deck, item, answers, seed=0, **options):
    return play(Game(deck, seed=seed, **options), item, answers)


def asked(game):
    return [move.question for move, _ in game.history if isinstance(move, Ask)]
