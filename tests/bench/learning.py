"""One rater makes a deck, others teach it in ten games an item, and the last one plays."""

from functools import partial

import numpy as np

from engine import Deck, Game, learn
from tests.bench.answerers import liar, play, transcript
from tests.bench.baseline import PlainTable
from tests.bench.scores import Score

ROUNDS = 10


class Hunch:
    def __init__(self, truth, tuning):
        self.deck = Deck(range(len(truth)), range(truth.shape[1]), truth, tuning=tuning)

    def games(self):
        return partial(Game, self.deck)

    def learn(self, games):
        self.deck = learn(self.deck, games)


class Counting:
    """The plain model, on the mean of each cell's answers and its given value."""

    def __init__(self, truth, support=1):
        self.total, self.count = support * truth, np.full(truth.shape, support)

    def games(self):
        height, width = self.total.shape
        return PlainTable(Deck(range(height), range(width), self.total / self.count)).game

    def learn(self, games):
        for item, answers in games:
            for question, answer in answers:
                self.total[item, question] += answer.value
                self.count[item, question] += 1


def score(new_learner, raters, rounds=ROUNDS, lies=0):
    """Each rater in turn is the author, and the next one the player. `lies` is a share of games."""
    rng, finished, items = np.random.default_rng(0), [], range(raters.shape[1])
    for turn in range(len(raters)):
        author, player, *teachers = np.roll(raters, -turn, axis=0)
        learner = new_learner(author)
        for number in range(rounds):
            new_game, sheets, played = learner.games(), teachers[number % len(teachers)], []
            for item in items:
                said = liar(sheets, item, rng) if rng.random() < lies else sheets[item]
                game = play(new_game(seed=rng.integers(2**32)), item, said)
                played.append((item, transcript(game)))
            learner.learn(played)
        new_game = learner.games()
        finished += [play(new_game(seed=item), item, player[item]) for item in items]
    return Score.of(finished)
