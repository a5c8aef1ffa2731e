"""The leaning of a cell, against a slow transcription of its formula."""

from math import log

import numpy as np
import pytest

from engine.deck.codes import LEANING_OF, TRUTH_OF, is_no, is_yes
from engine.deck.smoothing import Smoother
from engine.tuning import TUNING as T
from tests.engine.tables import deck_of


def soft_logit(chance):
    chance = 0.02 + 0.96 * min(max(chance, 0), 1)
    return log(chance / (1 - chance))


def slow_leanings(truth):
    shares = (1 + truth) / 2
    columns = [column[~np.isnan(column)] for column in shares.T]
    means = [(column.sum() + 0.3) / (len(column) + 1) for column in columns]
    agreements = [
        1 - sum(x * (1 - x) for x in column) / (len(column) + 1) / (m * (1 - m))
        for column, m in zip(columns, means, strict=True)
    ]
    centred = np.nan_to_num(shares - means)
    variances, axes = np.linalg.eigh(centred.T @ centred)
    kept = variances / (variances + T.shrinkage * variances.mean())
    trends = means + centred @ axes @ np.diag(kept) @ axes.T
    leanings = np.empty(truth.shape)
    for (item, question), x in np.ndenumerate(shares):
        trend, m = trends[item, question], means[question]
        g, doubt = agreements[question] - np.mean(agreements), 1 - np.mean(agreements)
        leanings[item, question] = (
            soft_logit(0.3 + len(columns[question]) / len(truth) * (trend - 0.3))
            if np.isnan(x)
            else T.bias
            + T.bias_per_agreement * g
            + (T.trend + T.trend_per_agreement * g + T.trend_per_doubt * doubt) * soft_logit(trend)
            - T.exception_per_rarity * log(min(m, 1 - m)) * (x - trend)
        )
    return leanings


@pytest.mark.parametrize("seed", range(10))
def test_codes_hold_the_truth_and_the_leaning_of_the_formula(seed):
    truth = np.random.default_rng(seed).choice([-1, -1, -0.5, 0, 0.75, 1, np.nan], (30, 8))
    codes = deck_of(truth).cells.codes.whole()
    np.testing.assert_array_equal(TRUTH_OF[codes], truth)
    np.testing.assert_array_equal([is_yes(codes), is_no(codes)], [truth == 1, truth == -1])
    np.testing.assert_allclose(LEANING_OF[codes], slow_leanings(truth), atol=0.201)


def test_the_terms_that_are_fitted_are_those_of_the_formula():
    truth = np.random.default_rng(0).choice([-1, -0.5, 1], (30, 8))
    bias, trend = (
        (T.bias, T.bias_per_agreement),
        (T.trend, T.trend_per_agreement, T.trend_per_doubt),
    )
    terms = Smoother(truth, np.full(8, 2), T).terms()
    leanings = np.tensordot([*bias, *trend, T.exception_per_rarity], terms, 1)
    np.testing.assert_allclose(leanings, slow_leanings(truth), atol=1e-3)


def test_a_prediction_states_nothing_and_leans_its_own_way():
    codes = deck_of([[0.8, -0.8]], support=0.3).cells.codes.whole()
    assert np.isnan(TRUTH_OF[codes]).all()
    assert LEANING_OF[codes][0] == pytest.approx([2, -2])
