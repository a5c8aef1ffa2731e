"""The engine against a slow, obvious transcription of its formulas."""

from math import exp, log

import numpy as np
from hypothesis import given, settings
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays

from engine import Answer, AnswerModel, Ask, Game
from engine.guessing.belief import Belief
from tests.engine.tables import asked, deck_of

VALUES = [answer.value for answer in Answer]
SHAPES = st.tuples(st.integers(2, 6), st.integers(3, 5))
REPLIES = st.lists(st.sampled_from(Answer), min_size=3, max_size=3)
quick = settings(derandomize=True, max_examples=50, deadline=None)


def plain(value, truth, beta):
    truth = 0 if np.isnan(truth) else truth
    return exp(-beta * (value - truth) ** 2) / sum(exp(-beta * (a - truth) ** 2) for a in VALUES)


def entropy(chances):
    return -sum(chance * log(chance) for chance in chances if chance)


def information(posterior, table):
    """`table[item][answer]` is that answer's chance for that item."""
    pairs = list(zip(posterior, table, strict=True))
    mixture = [sum(p * row[a] for p, row in pairs) for a in range(5)]
    return entropy(mixture) - sum(p * entropy(row) for p, row in pairs)


def updated(posterior, likelihoods):
    weights = [p * likelihood for p, likelihood in zip(posterior, likelihoods, strict=True)]
    return [weight / sum(weights) for weight in weights]


@quick
@given(
    arrays(float, SHAPES, elements=st.floats(-1, 1, width=32) | st.just(np.nan)),
    st.floats(0, 4),
    REPLIES,
)
def test_the_plain_model_updates_and_asks_exactly_by_the_formulas(truth, beta, replies):
    game = Game(deck_of(truth), model=AnswerModel.plain(beta))
    posterior = [1 / len(truth)] * len(truth)
    for reply in replies:
        if not isinstance(game.move, Ask):
            assert max(posterior) > 0.79
            break
        gains = {
            question: information(posterior, [[plain(a, t, beta) for a in VALUES] for t in column])
            for question, column in enumerate(truth.T)
            if question not in asked(game)
        }
        assert gains[game.move.question] >= max(gains.values()) - 1e-9
        column = truth[:, game.move.question]
        posterior = updated(posterior, [plain(reply.value, t, beta) for t in column])
        game.answer(reply)
        np.testing.assert_allclose(game.posterior, posterior, rtol=1e-9)


def test_a_sample_stands_for_the_whole_belief():
    belief = Belief(np.random.default_rng(0).normal(0, 2, (1, 500)))
    total = np.zeros(500)
    for phase in np.linspace(0, 1, 400, endpoint=False):
        items, weights = belief.sample(32, phase)
        assert belief.leader in items
        total[items] += weights / 400
    assert abs(total - belief.items).sum() < 0.05
