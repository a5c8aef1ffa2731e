"""Simulated players. Each makes one answer sheet for each row of truth, fixed before play.

They share no code with the engine's answer model, and their rates are assumptions. No answer shows
that a cell is graded or unknown: a player has made up their mind, as a person would have.
"""

import numpy as np

from engine import Answer, Ask

TRIVIA = 0.2  # a deck that expects more shrugs than this calls the question trivia


def play(game, item, answers, stop=lambda game: False):
    """Play `game` to its end, thinking of `item`, with one answer's value for each question."""
    while (move := game.move) and not stop(game):
        if isinstance(move, Ask):
            game.answer(Answer(float(answers[move.question])))
        else:
            game.answer(Answer.YES if move.item == item else Answer.NO)
    return game


def transcript(game):
    """A game's questions and answers, as `learn` takes them."""
    return [(move.question, answer) for move, answer in game.history if isinstance(move, Ask)]


def truthful(deck, items, rng):
    """Tosses a coin weighted by the cell, or by its question's mean where it is unknown."""
    rows = deck.rows(items)
    rows = np.where(np.isnan(rows), deck.cells.truth.mean, rows)
    return np.where(rng.uniform(-1, 1, rows.shape) < rows, 1.0, -1.0)


def casual(deck, items, rng):
    """Truthful, but reverses 5%, softens 12%, and shrugs at 4%, or at 40% of trivia."""
    return _distracted(deck, items, rng, slips=0.05, hedges=0.12, shrugs=0.04)


def hasty(deck, items, rng):
    """Reverses 5% as a casual player does, but gives no sign of it: every answer is firm."""
    return truthful(deck, items, rng) * rng.choice(
        [-1, 1], (len(items), len(deck.questions)), p=[0.05, 0.95]
    )


def careless(deck, items, rng):
    """Truthful, but reverses 12%, softens 25%, and shrugs at 10%, or at 40% of trivia."""
    return _distracted(deck, items, rng, slips=0.12, hedges=0.25, shrugs=0.1)


def liar(answers, item, rng):
    """One game's answers: about another item, at random, or all reversed."""
    lies = [rng.choice(answers), rng.choice([-1.0, 1.0], answers.shape[1]), -answers[item]]
    return lies[rng.integers(len(lies))]


def _distracted(deck, items, rng, slips, hedges, shrugs):
    answers = truthful(deck, items, rng)
    answers[rng.random(answers.shape) < slips] *= -1
    answers[rng.random(answers.shape) < hedges] /= 2
    answers[rng.random(answers.shape) < np.where(deck.dont_know > TRIVIA, 0.4, shrugs)] = 0
    return answers
