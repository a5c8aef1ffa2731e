"""Players for benchmarks. Each is a sheet of answers, items × questions, fixed before play.

The simulated ones share no code or formula with the engine's answer model, and their rates are
assumptions. Of the deck's rates they use only which questions it marks as trivia.
"""

import csv

import numpy as np

from engine import Answer, Ask

TRIVIA = 0.2  # a deck that expects more shrugs than this calls the question trivia
LAST_KNOWN_GENERATION = 3


def play(game, item, answers):
    """Play `game` to its end, thinking of `item`, with one answer's value for each question."""
    while move := game.move:
        if isinstance(move, Ask):
            game.answer(Answer(float(answers[move.question])))
        else:
            game.answer(Answer.YES if move.item == item else Answer.NO)
    return game


def transcript(game):
    """A game's questions and answers, as `learn` takes them."""
    return [(move.question, answer) for move, answer in game.history if isinstance(move, Ask)]


def truthful(deck, rng=None):
    """Gives the answer nearest to each cell."""
    return np.rint(2 * np.nan_to_num(deck.truth)) / 2


def blunt(deck, rng=None):
    """Truthful, but never says "probably"."""
    return np.sign(np.nan_to_num(deck.truth))


def casual(deck, rng):
    """Truthful, but reverses 5% of answers and shrugs at 60% of trivia and 5% of the rest."""
    return _distracted(truthful(deck), deck, rng, slips=0.05, shrugs=0.05)


def casual_blunt(deck, rng):
    """Casual, but never says "probably"."""
    return _distracted(blunt(deck), deck, rng, slips=0.05, shrugs=0.05)


def careless(deck, rng):
    """Tosses a weighted coin on graded cells, reverses 12%, hedges 25% and shrugs at 10%."""
    answers = np.sign(np.nan_to_num(deck.truth) + rng.uniform(-1, 1, deck.truth.shape))
    answers[rng.random(answers.shape) < 0.25] /= 2
    return _distracted(answers, deck, rng, slips=0.12, shrugs=0.1)


def early_fan(deck, rng):
    """Casual on the first generations; half remembers later ones, and mixes them up."""
    answers = casual(deck, rng)
    late = ~known_to_early_fan(deck)[:, None]
    answers = np.where(late & (rng.random(answers.shape) < 0.1), rng.permutation(answers), answers)
    return np.where(late & (rng.random(answers.shape) < 0.3), 0, answers)


def known_to_early_fan(deck):
    return np.array([item.generation <= LAST_KNOWN_GENERATION for item in deck.items])


def liar(answers, item, rng):
    """One game's answers: about another item, at random, or all reversed."""
    lies = [rng.choice(answers), rng.choice([-1.0, 1.0], answers.shape[1]), -answers[item]]
    return lies[rng.integers(len(lies))]


def read_raters(folder):
    """(raters, items, questions) of ±1, from a folder with one CSV file of 0s and 1s a rater."""
    return np.array(
        [np.where(read_ratings(path) > 0, 1, -1) for path in sorted(folder.glob("*.csv"))]
    )


def read_ratings(path):
    """The numbers of a CSV file that has a header row and a first column of names."""
    with path.open(encoding="utf-8", newline="") as file:
        return np.array([row[1:] for row in list(csv.reader(file))[1:]], float)


def simulated_raters(ratings, rng):
    """Four raters who see graded ratings through noise, with their own bias on each question."""
    truth = 2 * (ratings - ratings.min()) / np.ptp(ratings) - 1
    noise = rng.normal(0, 0.5, (4, *truth.shape))
    bias = rng.normal(np.linspace(-0.2, 0.15, 4)[:, None, None], 0.25, (4, 1, truth.shape[1]))
    return np.sign(truth + noise + bias)


def _distracted(answers, deck, rng, slips, shrugs):
    answers = np.where(rng.random(answers.shape) < slips, -answers, answers)
    shrugs = np.where(deck.dont_know > TRIVIA, 0.6, shrugs)
    return np.where(rng.random(answers.shape) < shrugs, 0, answers)
