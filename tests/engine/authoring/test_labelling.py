import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays

from engine import describe, predict, twin_question
from tests.engine.tables import deck_of

FAMILY = np.arange(120) // 20


@pytest.fixture(scope="module")
def deck():
    """Six families of twenty; question q is true of family q % 6, but for a few stray cells."""
    truth = np.where(FAMILY[:, None] == np.arange(36) % 6, 1, -1)
    return deck_of(truth * np.random.default_rng(0).choice([1, -1], truth.shape, p=[0.97, 0.03]))


def test_chosen_pages_uncover_what_the_examples_missed(deck):
    hidden = np.where(np.isin(FAMILY, [0, 4]), 1, -1)
    labels = {0: 1, 1: 1, 20: -1, 40: -1}
    for _ in range(2):
        page = predict(deck, labels).ask_next(10)
        assert len(set(page) - set(labels)) == 10
        labels |= {item: hidden[item] for item in page}
    assert (np.sign(predict(deck, labels).truth) == hidden).mean() > 0.97


def test_yeses_alone_spread_only_to_their_own_kind(deck):
    truth = predict(deck, dict.fromkeys(range(5), 1)).truth
    assert ((truth > 0) == (FAMILY == 0)).mean() > 0.97


def test_the_first_page_samples_every_family(deck):
    assert set(FAMILY[predict(deck, {}).ask_next(6)]) == set(range(6))


def test_the_better_known_of_two_equal_items_is_asked():
    deck = deck_of([[1], [-1], [0], [0]], popularity=[1, 1, 1, 5])
    assert predict(deck, {0: 1, 1: -1}).ask_next(1) == [3]


def test_without_hides_a_column(deck):
    labels, smaller = {0: 1, 30: -1}, deck_of(deck.truth[:, 1:])
    assert predict(deck, labels, without=0).truth == pytest.approx(predict(smaller, labels).truth)


def test_a_deck_without_questions_predicts_nothing():
    prediction = predict(deck_of(np.empty((3, 0)), popularity=[1, 2, 3]), {0: 1})
    np.testing.assert_array_equal(prediction.truth, [1, np.nan, np.nan])
    assert prediction.ask_next(10) == [2, 1]


def test_very_many_labels_keep_their_few_yeses():
    truth = np.where(np.arange(2000)[:, None] % 400 == np.arange(3), 1, -1)
    labels = {item: truth[item, 0] for item in range(1600)}
    assert np.flatnonzero(predict(deck_of(truth), labels).truth[1600:] > 0).tolist() == [0]


CELLS = st.sampled_from([-1, -0.5, 0, 0.5, 1, np.nan])


@settings(derandomize=True, max_examples=60, deadline=None)
@given(arrays(float, (6, 6), elements=CELLS), st.dictionaries(st.integers(0, 5), CELLS))
def test_given_cells_are_kept_and_never_asked_again(truth, cells):
    prediction, description = predict(deck_of(truth), cells), describe(deck_of(truth), cells)
    rest = set(range(6)) - set(cells)
    assert sorted(prediction.ask_next(10)) == sorted(rest)
    assert description.next_question in (rest or {None})
    for found in (prediction.truth, description.truth):
        assert not (np.abs(found) > 1).any()
        assert all(found[place] == value or np.isnan(value) for place, value in cells.items())


@pytest.mark.parametrize("function", [predict, twin_question, describe])
@pytest.mark.parametrize(("cells", "cause"), [({-1: 1}, "there is no"), ({0: 5}, "between")])
def test_bad_cells_are_refused(deck, function, cells, cause):
    with pytest.raises(ValueError, match=cause):
        function(deck, cells)


def test_a_twin_needs_enough_agreeing_labels():
    deck = deck_of(np.random.default_rng(0).choice([-1, 1], (100, 30)))
    labels = dict(enumerate(deck.truth[:24, 7]))
    assert twin_question(deck, labels) == 7
    assert twin_question(deck, labels, without=7) is None
    assert twin_question(deck, {item: labels[item] for item in range(8)}) is None
    assert twin_question(deck, labels | {item: -labels[item] for item in range(4)}) is None


def test_a_few_answers_describe_a_new_item(deck):
    row, answers = np.where(np.arange(36) % 6 == 3, 1, -1), {}
    for _ in range(6):
        question = describe(deck, answers).next_question
        answers[question] = row[question]
    np.testing.assert_array_equal(np.sign(describe(deck, answers).truth), row)


def test_last_resorts_are_neither_asked_nor_predicted():
    description = describe(deck_of([[1, 1], [-1, -1]], last_resort=[False, True]), {0: 1})
    assert description.next_question is None
    assert np.isnan(description.truth[1])


def test_the_first_item_of_a_deck_is_asked_everything():
    description = describe(deck_of(np.empty((0, 2))), {0: 1})
    assert description.next_question == 1
    np.testing.assert_array_equal(description.truth, [1, np.nan])


def test_without_hides_a_row(deck):
    answers, smaller = {0: 1, 1: -1}, deck_of(deck.truth[1:])
    assert describe(deck, answers, without=0).truth == pytest.approx(
        describe(smaller, answers).truth, abs=1e-5
    )
    assert np.isnan(describe(deck_of([[1, 1], [-1, np.nan]]), {}, without=0).truth[1])


def test_a_prediction_is_the_gaussian_process_of_its_kernel():
    truth, labels = np.random.default_rng(0).uniform(-1, 1, (12, 1)), {0: 1, 3: -1, 4: 0.5}
    x, level = truth[:, 0], truth.mean()
    kernel = np.exp(-(np.subtract.outer(x, x) ** 2) / (2 * 0.8 * x.var())) + 0.1
    across = kernel[:, list(labels)]
    gain = across @ np.linalg.inv(across[list(labels)] + 0.5 * np.eye(3))
    mean = level + gain @ (np.array(list(labels.values())) - level)
    expected = np.tanh(1.9 * mean / np.sqrt(1.1 - (gain * across).sum(axis=1) + 0.5))
    expected[list(labels)] = list(labels.values())
    assert predict(deck_of(truth), labels).truth == pytest.approx(expected, abs=1e-4)


def test_a_description_is_a_gaussian_conditioned_on_the_answers():
    truth = np.random.default_rng(0).uniform(-1, 1, (30, 5))
    weights = np.exp(-((truth[:, :2] - [1, -0.5]) ** 2).sum(axis=1) / np.sqrt(2))
    mean, covariance = np.average(truth, 0, weights), np.cov(truth.T, aweights=weights, ddof=0)
    gain = covariance[2:, :2] @ np.linalg.inv(covariance[:2, :2] + 0.4 * np.eye(2))
    expected = mean[2:] + gain @ ([1, -0.5] - mean[:2])
    assert describe(deck_of(truth), {0: 1, 1: -0.5}).truth[2:] == pytest.approx(expected, abs=1e-5)
