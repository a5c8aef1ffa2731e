"""The engine against a slow, obvious transcription of its formulas."""

from math import exp, log, prod

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays

from engine import Answer, AnswerModel, Ask, Game, learn
from engine.deck.codes import LEANING_OF
from engine.guessing.belief import Belief
from engine.guessing.learning import trust
from engine.tuning import TUNING as T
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


CELLS = arrays(float, SHAPES, elements=st.sampled_from([*VALUES, np.nan]))


def sigmoid(log_odds):
    return 1 / (1 + exp(-log_odds))


def priors(deck):
    faithful = 1 - deck.independence
    return [faithful * T.careful_share, faithful * (1 - T.careful_share), deck.independence]


def slips(deck, question):
    rate = deck.slip[question]
    return [0.002, 0.002 + (T.casual_slip + rate) / 2, 0.002 + rate / 2]


def yes_chances(deck, item, question):
    """For a careful, a casual and an independent player, before any slip."""
    own_view = sigmoid(LEANING_OF[deck.cells.codes.whole()[item, question]])
    truth = deck.truth[item, question]
    stated = own_view if np.isnan(truth) else (1 + truth) / 2
    return [stated, stated, own_view]


def likelihood(deck, kind, item, question, answer):
    yes, slip = yes_chances(deck, item, question)[kind], slips(deck, question)[kind]
    yes = yes * (1 - slip) + (1 - yes) * slip
    if abs(answer.value) == 0.5:
        yes = yes * (1 - T.hedged_slip) + (1 - yes) * T.hedged_slip
    return 1 if answer is Answer.DONT_KNOW else yes if answer.value > 0 else 1 - yes


def fits(deck, answers):
    """(kinds, items) the likelihood of all the answers."""
    return np.array(
        [
            [prod(likelihood(deck, kind, item, *pair) for pair in answers) for item in deck.items]
            for kind in range(3)
        ]
    )


@quick
@given(CELLS, REPLIES, st.floats(0, 0.3))
def test_the_default_model_updates_scores_and_states_by_the_formulas(truth, replies, rate):
    deck = deck_of(truth, slip=rate, dont_know=rate, popularity=range(1, len(truth) + 1))
    game = Game(deck)
    for question, reply in enumerate(replies):
        game.record(Ask(question), reply)
    joint = np.outer(priors(deck), deck.popularity) * fits(deck, list(enumerate(replies)))
    kinds, posterior = joint.sum(axis=1) / joint.sum(), joint.sum(axis=0) / joint.sum()
    np.testing.assert_allclose(game.posterior, posterior, rtol=1e-3)

    flattened = updated(posterior ** (T.breadth + kinds[2] * (1 - T.breadth)), [1] * len(truth))
    for question, gain in enumerate(game.model.information(deck, game.belief, 0.5)):
        slip = kinds @ slips(deck, question)
        yeses = [
            slip + (1 - 2 * slip) * (kinds @ yes_chances(deck, i, question)) for i in deck.items
        ]
        expected = information(flattened, [[yes, 0, 0, 0, 1 - yes] for yes in yeses]) * (1 - rate)
        assert gain == pytest.approx(expected, abs=1e-5)

    doubt = deck.cells.doubt
    unchecked = T.confidence_per_doubt * doubt + T.confidence_if_one_author * (doubt < 0.05)
    shift = 3 * (kinds[0] * T.confidence_if_careful + kinds[1] * deck.independence * unchecked)
    stated = sigmoid(log(posterior.max() / (1 - posterior.max())) + shift)
    assert game.best_guess.confidence == pytest.approx(stated, abs=1e-4)


@quick
@given(CELLS, REPLIES)
def test_a_game_is_trusted_and_counted_by_the_formulas(truth, replies):
    deck = deck_of(truth)
    heard = [(q, a) for q, a in enumerate(replies) if a.value and not np.isnan(truth[0, q])]
    careful, mixed = fits(deck, heard)[0], priors(deck) @ fits(deck, heard)
    lie = max(
        max(mixed.mean(), 0.5 ** len(heard)) / exp(T.benefit_of_doubt),
        careful[1:].max() / exp(T.benefit_against_rival),
    )
    contradicts = any(truth[0, q] * a.value < 0 for q, a in heard)
    weight = mixed[0] / (mixed[0] + lie) if contradicts else 1
    assert trust(deck, 0, dict(enumerate(replies))) == pytest.approx(weight, abs=1e-4)

    voices, learned = 4 * weight * (weight >= 0.1), learn(deck, [(0, list(enumerate(replies)))] * 4)
    assert learned.popularity[0] == pytest.approx(1 + voices / 2, abs=1e-3)
    for question, reply in enumerate(replies):
        given_, support = truth[0, question], 2
        if np.isnan(given_) and reply.value and voices:
            given_, support = 0, 0.25
        counted = voices * (reply.value != 0)
        cell = (support * given_ + counted * reply.value) / (support + counted)
        assert learned.truth[0, question] == pytest.approx(cell, abs=1e-4, nan_ok=True)
        worth = 20 * max(np.mean(~np.isnan(truth[:, question])), 0.1)
        shrugs = (worth * 0.03 + voices - counted) / (worth + voices)
        assert learned.dont_know[question] == pytest.approx(shrugs, abs=1e-4)


def test_slips_and_independence_are_learned_from_cells_with_several_voices():
    deck, yes, no = deck_of([[1, 1]]), Answer.YES, Answer.NO
    weight = trust(deck, 0, {0: no})
    learned = learn(deck, [(0, [(0, yes)])] * 5 + [(0, [(0, no)]), (0, [(1, no)])])
    assert learned.slip == pytest.approx([(20 * 0.04 + weight) / (25 + weight), 0.04])
    expected = (20 * deck.independence + weight) / (20 + (5 + weight) * T.usual_dissent)
    assert learned.independence == pytest.approx(expected)


def test_a_sample_stands_for_the_whole_belief():
    belief = Belief(np.random.default_rng(0).normal(0, 2, (1, 500)))
    total = np.zeros(500)
    for phase in np.linspace(0, 1, 400, endpoint=False):
        items, weights = belief.sample(32, phase)
        assert belief.leader in items
        total[items] += weights / 400
    assert abs(total - belief.items).sum() < 0.05
