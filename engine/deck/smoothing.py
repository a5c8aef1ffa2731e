"""Works out each cell's leaning. A cell is a few people's opinion, so the whole deck has a say.

Here a `share` is truth rescaled to run from 0 (no) to 1 (yes), and NaN where none is stated.
"""

import numpy as np

from engine.arrays import Codes, Floats, Indices
from engine.deck.codes import STATED_SUPPORT, encode, encode_alone, soft_logit
from engine.tuning import Tuning

USUAL_SHARE = 0.3  # expected of a cell that nothing is known about
_SAMPLE_ROWS = 256  # the principal components are those of this many rows
_RANK = 96
_BLOCK_CELLS = 2**17  # a block and its temporaries fit in the processor's cache


class Smoother:
    """What a deck's cells have in common.

    coverage: (questions,) the share of cells that are stated.
    mean: (questions,) the mean share.
    """

    def __init__(self, truth: Floats, support: Floats, tuning: Tuning) -> None:
        self._truth, self._support, self._tuning = truth, support, tuning
        step = max(_BLOCK_CELLS // max(truth.shape[1], 1), 1)
        self._blocks = [slice(start, start + step) for start in range(0, len(truth), step)]
        sums = np.zeros((3, truth.shape[1]), np.float32)
        for block in self._blocks:
            share = self._share(block)
            filled = np.fmax(share, 0)
            sums[0] += (share == share).sum(axis=0, dtype=np.float32)
            sums[1] += filled.sum(axis=0)
            sums[2] += np.einsum("iq,iq->q", filled, filled)
        count, total, squares = sums
        self.coverage: Floats = count / max(len(truth), 1)
        self.mean: Floats = (total + USUAL_SHARE) / (count + 1)
        # Agreement is 1 if a question's cells are all clear, and 0 if all are equally in doubt.
        doubt = (total - squares) / (count + 1)
        agreement = np.clip(1 - doubt / (self.mean * (1 - self.mean)), 0, 1)
        self.doubt = float((1 - agreement).sum()) / max(len(agreement), 1)
        self._agreement = agreement - (1 - self.doubt)
        self._rarity = -np.log(np.minimum(self.mean, 1 - self.mean))
        self._axes, self._shrunk_axes = self._components()

    def codes(self) -> Codes:
        """(items, questions) the code of every cell."""
        tuning, codes = self._tuning, np.empty(self._truth.shape, np.uint8)
        bias = tuning.bias + tuning.bias_per_agreement * self._agreement
        usual = tuning.trend + tuning.trend_per_doubt * self.doubt
        per_trend = usual + tuning.trend_per_agreement * self._agreement
        per_exception = tuning.exception_per_rarity * self._rarity
        for block in self._blocks:
            share = self._share(block)
            trend = self._trend(share)
            leaning = bias + per_trend * soft_logit(trend) + per_exception * (share - trend)
            gaps = np.isnan(share)
            if gaps.any():
                # Authors leave out noes more than yeses: a thin column says little about its gaps.
                coverage = np.broadcast_to(self.coverage, gaps.shape)[gaps]
                leaning[gaps] = soft_logit(USUAL_SHARE + coverage * (trend[gaps] - USUAL_SHARE))
            codes[block] = encode(2 * share - 1, leaning)
            weak = gaps & ~np.isnan(self._truth[block])
            if weak.any():
                codes[block][weak] = encode_alone(self._truth[block][weak], np.zeros(1))
        return codes

    def terms(self) -> Floats:
        """(6, items, questions) what the coefficients of a stated cell's leaning multiply."""
        share = self._share(slice(None))
        trend = self._trend(share)
        odds, exception, agreement = soft_logit(trend), share - trend, self._agreement
        terms = 1, agreement, odds, agreement * odds, self.doubt * odds, self._rarity * exception
        return np.array(np.broadcast_arrays(*terms))

    def _share(self, rows: slice | Indices) -> Floats:
        share: Floats = (1 + self._truth[rows].astype(np.float32, copy=False)) / 2
        support = self._support if self._support.ndim == 1 else self._support[rows]
        if (support < STATED_SUPPORT).any():
            np.copyto(share, np.nan, where=support < STATED_SUPPORT)
        return share

    def _centred(self, share: Floats) -> Floats:
        centred = share - self.mean
        centred[np.isnan(centred)] = 0
        return centred

    def _trend(self, share: Floats) -> Floats:
        """These rows as the principal components predict them."""
        return self.mean + self._centred(share) @ self._axes @ self._shrunk_axes

    def _components(self) -> tuple[Floats, Floats]:
        """The principal axes as columns, and as rows shrunk the more the weaker they are."""
        sample = np.random.default_rng(0).permutation(len(self._truth))[:_SAMPLE_ROWS]
        _, values, axes = np.linalg.svd(self._centred(self._share(sample)), full_matrices=False)
        variances, rank = values**2, min(_RANK, len(sample) // 2)
        usual = variances.sum() / max(len(variances), 1)
        kept = variances / (variances + self._tuning.shrinkage * usual + 1e-6)
        return axes[:rank].T.copy(), (kept[:, None] * axes)[:rank]
