"""Which way a person leans who has their own view of an item, and has never seen the deck.

A cell is only a few people's opinion, so the rest of the deck has a say in it. A leaning is the
log-odds of a yes; a `share` is truth rescaled to run from 0 (no) to 1 (yes), NaN where unstated.
"""

import numpy as np
from scipy.special import expit

from engine.lessons import Floats, Indices

RANK = 160  # the most patterns that inform a cell, given two items for each
SMOOTHING = 0.7  # a pattern of this strength, relative to the mean, is kept by half
USUAL_SHARE = 0.3  # expected of a question with no labels, and worth one label
TRAITS = 24  # how many patterns a thinly labelled question is fitted to
RIDGE = 1.0

# The terms of a leaning, rounded from a fit to how people answered decks made by other people.
BIAS, BIAS_PER_AGREEMENT = -0.4, 1.3
TREND, TREND_PER_AGREEMENT = 0.8, 0.9
EXCEPTION, EXCEPTION_PER_RARITY = 0.8, 0.75


class Patterns:
    """What a sample of a deck's rows shows: typical answers, agreement and main patterns.

    A question's agreement is 1 if its cells are all clear, and 0 if they are all alike in doubt.
    """

    def __init__(self, share: Floats) -> None:
        counts = (~np.isnan(share)).sum(axis=0, dtype=np.float32) + 1
        self.mean: Floats = (np.nansum(share, axis=0) + USUAL_SHARE) / counts
        doubt = np.nansum(share * (1 - share), axis=0) / counts
        agreement = np.clip(1 - doubt / (self.mean * (1 - self.mean)), 0, 1)
        self.agreement = float(agreement.mean()) if agreement.size else 1.0
        rarity = -np.log(np.minimum(self.mean, 1 - self.mean).clip(0.005))
        self._bias = BIAS + BIAS_PER_AGREEMENT * (agreement - self.agreement)
        self._trend = TREND + TREND_PER_AGREEMENT * (agreement - self.agreement)
        self._exception = EXCEPTION + EXCEPTION_PER_RARITY * rarity

        centred = np.nan_to_num(share - self.mean)
        strengths, self._axes = _main_axes(centred)
        usual = np.square(centred).sum() / max(min(share.shape), 1)
        self._kept = strengths / (strengths + SMOOTHING * usual + 1e-6)
        self._trait_scale = np.sqrt(len(share) / (strengths[:1].sum() + 1e-6))

    def read(self, share: Floats) -> tuple[Floats, Floats]:
        """The leaning of each cell of these rows, and each row's traits, of variance up to 1."""
        centred = np.nan_to_num(share - self.mean)
        scores = centred @ self._axes.T
        trend = self.mean + (scores * self._kept) @ self._axes
        exception = np.nan_to_num(share - trend)
        leaning = self._bias + self._trend * log_odds(trend) + self._exception * exception
        return leaning, scores[:, :TRAITS] * self._trait_scale


def log_odds(share: Floats) -> Floats:
    """The logit, softened so that a unanimous cell is still finite."""
    softened = 0.02 + 0.96 * share.clip(0, 1)
    odds: Floats = np.log(softened / (1 - softened))
    return odds


def generalise(leaning: Floats, traits: Floats, items: Indices, share: Floats) -> Floats:
    """One question's leanings, corrected by logistic regression on the `share` of some `items`."""
    design = np.column_stack([np.ones(len(traits), np.float32), traits])
    labelled, slopes = design[items], np.zeros(design.shape[1])
    for _ in range(4):
        chance = expit(leaning[items] + labelled @ slopes)
        # The floor keeps Newton's steps short where a confident leaning is plainly wrong.
        curvature = (labelled.T * np.maximum(chance * (1 - chance), 0.1)) @ labelled
        gradient = labelled.T @ (share - chance) - RIDGE * slopes
        slopes += np.linalg.solve(curvature + RIDGE * np.eye(len(slopes)), gradient)
    corrected: Floats = leaning + design @ slopes
    return corrected


def _main_axes(centred: Floats) -> tuple[Floats, Floats]:
    """The leading squared singular values and right vectors, by randomised power iteration."""
    rng = np.random.default_rng(0)
    rank = min(RANK, len(centred) // 2, centred.shape[1])
    basis: Floats = rng.standard_normal((len(centred), rank), np.float32)
    for _ in range(2):
        basis = np.linalg.qr(centred @ (centred.T @ basis)).Q
    _, values, axes = np.linalg.svd(basis.T @ centred, full_matrices=False)
    return values**2, axes
