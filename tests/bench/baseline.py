"""The plain model over a precomputed float64 table: the yardstick for accuracy and for speed."""

import numpy as np
from scipy.special import entr, softmax

from engine import Answer, Ask, Guess

ANSWERS = list(Answer)


class Table:
    """p(answer | item, question) for a whole deck, and the entropy of each cell."""

    def __init__(self, truth, beta=0.75, threshold=0.8):
        values = np.array([answer.value for answer in ANSWERS])
        self.chances = np.empty((*truth.shape, len(values)))
        self.entropy = np.empty(truth.shape)
        for item, row in enumerate(truth):
            distance = np.nan_to_num(row)[:, None] - values
            self.chances[item] = softmax(-beta * distance**2, axis=1)
            self.entropy[item] = entr(self.chances[item]).sum(axis=1)
        self.threshold = threshold

    def game(self, seed=None):
        return TableGame(self)


class TableGame:
    """A standard game, with as much of `Game`'s interface as the benchmarks use."""

    def __init__(self, table):
        self.table = table
        self.posterior = np.full(len(table.entropy), 1 / len(table.entropy))
        self.history, self.asked, self.guesses, self.won = [], [], 3, False
        self.move = self._choose()

    def answer(self, answer):
        self.history.append((self.move, answer))
        if isinstance(self.move, Ask):
            self.asked.append(self.move.question)
            self.posterior *= self.table.chances[:, self.move.question, ANSWERS.index(answer)]
        else:
            self.guesses -= 1
            self.won = answer is Answer.YES
            self.posterior[self.move.item] = 0
        self.move = self._choose() if self.guesses and not self.won else None

    def _choose(self):
        self.posterior /= self.posterior.sum()
        best = int(self.posterior.argmax())
        if self.posterior[best] > self.table.threshold or 25 - len(self.history) <= self.guesses:
            return Guess(best, float(self.posterior[best]))
        answers = np.tensordot(self.posterior, self.table.chances, 1)
        information = entr(answers).sum(axis=1) - self.posterior @ self.table.entropy
        information[self.asked] = -np.inf
        return Ask(int(information.argmax()))
