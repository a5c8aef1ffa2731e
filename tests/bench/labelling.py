"""Hide one question, or one item, and predict it: python -m tests.bench.labelling RATINGS.csv

The file has a header, then a row for each item: its name and ratings from 1 (no) to 5 (yes).
"""

import csv
import sys
from pathlib import Path

import numpy as np
from scipy.stats import mannwhitneyu

from engine import Deck, describe, predict

SEEDS = 1
PAGE = 10
PAGES = 3
FEWEST = 20  # clear yeses, and clear noes, for a question to be tried


def deck_of(truth):
    return Deck(range(truth.shape[0]), range(truth.shape[1]), truth)


def ridge(deck, labels, without):
    """The baseline: ridge regression, asking where it is least sure."""
    columns = np.delete(deck.truth, without, axis=1)
    columns = columns - columns.mean(axis=0)
    items = [item for item, label in labels.items() if label]
    kernel = columns @ columns[items].T / columns.var(axis=0).sum() + 0.5
    scores = kernel @ np.linalg.solve(
        kernel[items] + 0.4 * np.eye(len(items)), [labels[item] for item in items]
    )
    return scores, lambda k: [i for i in np.argsort(abs(scores)) if i not in labels][:k]


def hunch(deck, labels, without):
    prediction = predict(deck, labels, without)
    return prediction.truth, prediction.ask_next


def label(method, deck, question, answers, rng):
    """Predictions for the unlabelled items that have an answer, and those answers."""
    column = deck.column(question)
    sides = (np.flatnonzero(column > 0), np.flatnonzero(column < 0))
    labels = {int(i): answers[i] for side in sides for i in rng.choice(side, 5, replace=False)}
    for _ in range(PAGES):
        labels |= {item: answers[item] for item in method(deck, labels, question)[1](PAGE)}
    rest = np.setdiff1d(np.flatnonzero(answers), list(labels))
    return method(deck, labels, question)[0][rest], answers[rest] > 0


def report_questions(truth):
    deck = deck_of(truth)
    usable = np.flatnonzero(np.minimum((truth > 0).sum(0), (truth < 0).sum(0)) >= FEWEST)
    print(f"{len(usable)} questions × {SEEDS} seeds, {10 + PAGE * PAGES} items shown")
    for name, answers in [
        ("3 is skipped, but uses up a label", np.sign(truth)),
        ("3 is a yes", np.where(truth >= 0, 1, -1)),
        ("3 is a no", np.where(truth > 0, 1, -1)),
    ]:
        for method in (ridge, hunch):
            runs = [
                label(method, deck, q, answers[:, q], np.random.default_rng([seed, q]))
                for q in usable
                for seed in range(SEEDS)
            ]
            areas = [
                mannwhitneyu(scores[yes], scores[~yes]).statistic / yes.sum() / (~yes).sum()
                for scores, yes in runs
                if 0 < yes.sum() < len(yes)
            ]
            print(f"{name:36} {method.__name__:6} mean AUC {np.mean(areas):.3f}")
        scores, yes = map(np.concatenate, zip(*runs, strict=True))
        chances = (1 + scores) / 2
        gap = abs(np.bincount((10 * chances).astype(int), chances - yes)).sum() / len(yes)
        print(f"{'':36} hunch  calibration error {100 * gap:.1f} points")


def report_items(truth, asked=15):
    hidden = np.random.default_rng(0).permutation(len(truth))[: len(truth) // 10]
    deck = deck_of(np.delete(truth, hidden, axis=0))
    errors = []
    for row in truth[hidden]:
        answers = {}
        for _ in range(asked):
            question = describe(deck, answers).next_question
            answers[question] = row[question]
        guesses = np.array([deck.truth.mean(axis=0), describe(deck, answers).truth])
        errors.append((np.delete(guesses - row, list(answers), axis=1) ** 2).mean(axis=1))
    means, ours = np.sqrt(np.mean(errors, axis=0))
    print(f"a new item from {asked} answers: RMS error {ours:.3f}, questions' means {means:.3f}")


if __name__ == "__main__":
    with Path(sys.argv[1]).open(encoding="utf-8", newline="") as file:
        ratings = np.array([row[1:] for row in list(csv.reader(file))[1:]], float)
    report_questions((ratings - 3) / 2)
    report_items((ratings - 3) / 2)
