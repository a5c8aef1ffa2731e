"""The plain model over a precomputed float64 table: the yardstick for accuracy and for speed."""

import numpy as np
from scipy.sparse import csr_array
from scipy.special import entr, softmax

from engine import Answer, Ask, Guess

VALUES = np.array([answer.value for answer in Answer])
SURE, SURE_OF_LAST_GUESS = 0.8, 0.97
SPARSE = 0.2  # a table with fewer cells than this that are not a plain no is kept sparse


class PlainTable:
    """The five answers' chances and their entropy for every cell, less those of a plain no.

    It has the deck's popularity, and none of its last resorts. An unknown cell reads as 0.
    """

    def __init__(self, deck, beta=0.75):
        self.beta, self.popularity = beta, deck.popularity
        self.questions = np.flatnonzero(~deck.last_resort)
        self.truth = np.nan_to_num(deck.truth[:, self.questions])
        self.no = self.describe(np.array([-1.0]))[0]
        items, questions = np.nonzero(self.truth != -1)
        if len(items) < SPARSE * self.truth.size:
            values = self.describe(self.truth[items, questions]) - self.no
            places = items.repeat(6), (6 * questions[:, None] + np.arange(6)).ravel()
            self.table = csr_array(
                (values.ravel(), places), (len(self.truth), 6 * len(self.questions))
            )
        else:
            self.table = np.empty((len(self.truth), 6 * len(self.questions)))
            for item, row in enumerate(self.truth):
                self.table[item] = (self.describe(row) - self.no).ravel()

    def describe(self, truth):
        chances = softmax(-self.beta * (truth[:, None] - VALUES) ** 2, axis=1)
        return np.column_stack([chances, entr(chances).sum(axis=1)])

    def game(self, max_turns=25, seed=None):
        return PlainGame(self, max_turns)


class PlainGame:
    """A game with three guesses, and as much of `Game`'s interface as the benchmarks use."""

    def __init__(self, table, max_turns):
        self.table, self.max_turns = table, max_turns
        self.posterior = table.popularity.copy()
        self.history, self.asked, self.guesses, self.won = [], [], 3, False
        self.move = self._choose()

    def answer(self, answer):
        self.history.append((self.move, answer))
        if isinstance(self.move, Ask):
            column = self.table.truth[:, self.asked[-1]].astype(float)
            weights = np.exp(-self.table.beta * (column - VALUES[:, None]) ** 2)
            self.posterior *= weights[answer.value == VALUES][0] / weights.sum(axis=0)
        else:
            self.guesses -= 1
            self.won = answer is Answer.YES
            self.posterior[self.move.item] = 0
        self.move = self._choose() if self.guesses and not self.won else None

    def _choose(self):
        self.posterior /= self.posterior.sum()
        best, sure = int(self.posterior.argmax()), SURE if self.guesses > 1 else SURE_OF_LAST_GUESS
        out_of_turns = self.max_turns - len(self.history) <= self.guesses
        if (
            self.posterior[best] >= sure
            or out_of_turns
            or len(self.asked) == len(self.table.questions)
        ):
            return Guess(best, float(self.posterior[best]))
        means = (self.posterior @ self.table.table).reshape(-1, 6) + self.table.no
        information = entr(means[:, :5]).sum(axis=1) - means[:, 5]
        information[self.asked] = -np.inf
        self.asked.append(int(information.argmax()))
        return Ask(int(self.table.questions[self.asked[-1]]))
