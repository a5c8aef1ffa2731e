"""A deck as play reads it: a code for each cell, and a few facts about each question."""

from copy import copy
from typing import Self

import numpy as np
from scipy.special import expit, logit

from engine.codes import LEANING_OF, TRUTH_OF, Codes, encode
from engine.leaning import Patterns, generalise, log_odds
from engine.lessons import Floats, Indices
from engine.patched import Patched

BLOCK_CELLS, LEAST_BLOCK_ROWS = 2**20, 512  # a deck is surveyed on one block, and encoded by blocks
SOLID = 0.75  # a cell with less support than this states nothing, and only leans
OVERRULED = 0.7  # so does one that learning has moved further than this
CONVINCED = 2.0  # until votes give it this much of a leaning
WEAK_DISCOUNT = 0.9  # keeps the boldest weak belief short of a label
LABEL_LEANING = 2.5  # of a thin question's own labels
EVEN_SUPPORT = 4.0  # how many answers it takes to show that a question is lopsided
LEAST_EXCEPTIONS = 4.0  # a rule is no accident if chance alone would have broken it this often
DISSENT_WEIGHT = 1.5  # puts players' dissent from a deck on the scale of its makers' agreement
AGREEMENT_SUPPORT = 100.0  # how many answers it takes to show that players differ from the deck


class Cells:
    """Derived from a deck's arrays, and never changed.

    codes: (items, questions); `sample` holds the unlearned codes of a random block of rows.
    agreement: from 0 to 1, how far those who made the deck agreed, or players with it if less.
    coverage: (questions,) the share of cells that are stated, or that a player has answered.
    yes_rate: (questions,) among players' answers.
    thin: the questions that began with less than half the usual coverage.
    """

    def __init__(self, truth: Floats, support: Floats) -> None:
        height, width = truth.shape
        support = np.broadcast_to(support, truth.shape)
        step = max(BLOCK_CELLS // max(width, 1), LEAST_BLOCK_ROWS)
        sample = np.random.default_rng(0).permutation(height)[:step]
        patterns = Patterns(_share(truth[sample], support[sample]))
        codes, traits, stated = np.empty(truth.shape, np.uint8), [], np.zeros(width)
        for start in range(0, max(height, 1), step):
            block = slice(start, start + step)
            share = _share(truth[block], support[block])
            leaning, block_traits = patterns.read(share)
            weak = np.isnan(share) & ~np.isnan(truth[block])
            leaning[weak] = log_odds((1 + WEAK_DISCOUNT * truth[block][weak]) / 2)
            codes[block] = encode(2 * share - 1, leaning)
            traits.append(block_traits)
            stated += (~np.isnan(share)).sum(axis=0)

        self.sample: Codes = codes[sample]
        self.agreement = patterns.agreement
        self.coverage: Floats = stated / max(height, 1)
        self.yes_rate: Floats = np.full(width, 0.5)
        self.thin: Indices = np.flatnonzero(stated < (np.median(stated) / 2 if width else 0))
        self._mean = patterns.mean
        self._traits = np.concatenate(traits)
        self._settled: dict[tuple[int, bool], Indices] = {}
        self.codes = Patched(codes)
        for question in self.thin.tolist():
            self.codes.columns[question] = self._fitted(question, sample[:0], np.empty(0))

    def amended(self, learned: Patched[np.floating], votes: Floats, support: Floats) -> Self:
        """These cells after learning: `votes` are those on the cells that `learned` patches."""
        assert learned.cells is not None
        items, questions, truth = learned.cells
        weight, total, firmness = votes
        share = (1 + total / weight) / 2
        codes, columns = self.codes.shared[items, questions], dict(self.codes.columns)
        for question in self.thin[np.isin(self.thin, questions)].tolist():
            own = questions == question
            columns[question] = self._fitted(question, items[own], share[own])
            codes[own] = columns[question][items[own]]

        stated = TRUTH_OF[codes]
        support = np.broadcast_to(support, learned.shared.shape)[items, questions]
        support = np.where(np.isnan(stated), 1, support)
        leaning = logit((support * expit(LEANING_OF[codes]) + weight * share) / (support + weight))
        shown = np.where(abs(leaning) >= CONVINCED, np.sign(leaning), np.nan)
        codes = encode(np.where(abs(truth - stated) <= OVERRULED, stated, shown), leaning)
        filled, answered, said = (
            np.bincount(questions, counts, len(self.coverage))
            for counts in (np.isnan(stated), weight, total)
        )
        clear = abs(stated) == 1
        dissent = (firmness - stated * total)[clear].sum() / (
            firmness[clear].sum() + AGREEMENT_SUPPORT
        )
        amended = copy(self)
        amended.agreement = min(self.agreement, 1 - DISSENT_WEIGHT * float(dissent))
        amended.codes = Patched(self.codes.shared, (items, questions, codes), columns)
        amended.coverage = self.coverage + filled / max(len(self._traits), 1)
        amended.yes_rate = (1 + said / (answered + EVEN_SUPPORT)) / 2
        return amended

    def settled_by(self, question: int, yes: bool) -> Indices:
        """The questions with one clear answer for every item that could have this answer."""
        if (question, yes) not in self._settled:
            truth = TRUTH_OF[self.sample[:, question]]
            group = self.sample[~(truth < 0 if yes else truth > 0)]
            all_yes = TRUTH_OF[group.min(axis=0, initial=len(TRUTH_OF) - 1)] == 1
            all_no = TRUTH_OF[group.max(axis=0, initial=0)] == -1
            exceptions = len(group) * (all_yes * (1 - self._mean) + all_no * self._mean)
            self._settled[question, yes] = np.flatnonzero(exceptions >= LEAST_EXCEPTIONS)
        return self._settled[question, yes]

    def _fitted(self, question: int, items: Indices, share: Floats) -> Codes:
        """A thin question's codes, with its labels and these votes spread to similar items."""
        codes = self.codes.shared[:, question]
        truth, leaning = TRUTH_OF[codes], LEANING_OF[codes]
        labelled = np.flatnonzero(~np.isnan(truth))
        leaning[labelled] = 0
        shares = np.concatenate([(1 + truth[labelled]) / 2, share])
        leaning = generalise(leaning, self._traits, np.concatenate([labelled, items]), shares)
        leaning[labelled] = LABEL_LEANING * truth[labelled]
        return encode(truth, leaning)


def _share(truth: Floats, support: Floats) -> Floats:
    """Solid cells on a scale of 0 to 1, and NaN for the rest."""
    return np.where(support < SOLID, np.nan, (1 + truth.astype(np.float32)) / 2)
