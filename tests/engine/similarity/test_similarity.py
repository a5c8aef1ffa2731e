import gc
import tracemalloc
import weakref
from math import log

import numpy as np
import pytest
from bayessets import BernoulliBayesianSet
from hypothesis import given, settings
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays
from scipy.sparse import csr_matrix

from engine import Answer, SparseDeck, Trait, explain, learn, similar
from tests.engine.tables import deck_of


def scores_of(deck, query):
    return dict(similar(deck, query, k=len(deck.items)))


def slow_score(truth, query, item):
    """log p(item | query) / p(item), a feature at a time."""
    score = 0
    for column in (1 + np.asarray(truth, float).T) / 2:
        known = column[~np.isnan(column)]
        if len(set(known)) > 1:
            mean = known.mean()
            seen = [column[member] for member in query if not np.isnan(column[member])]
            chance = (2 * mean + sum(seen)) / (2 + len(seen))
            x = mean if np.isnan(column[item]) else column[item]
            score += x * log(chance / mean) + (1 - x) * log((1 - chance) / (1 - mean))
    return score


CELLS = st.sampled_from([-1, -0.5, 0, 0.5, 1, np.nan])


@settings(derandomize=True, max_examples=60, deadline=None)
@given(arrays(float, (7, 5), elements=CELLS), st.sets(st.integers(0, 6), min_size=1))
def test_scores_follow_the_formula_for_graded_and_unknown_truth(truth, query):
    expected = {item: slow_score(truth, query, item) for item in range(7) if item not in query}
    scores = scores_of(deck_of(truth), query)
    assert scores == pytest.approx(expected)
    assert list(scores.values()) == sorted(scores.values(), reverse=True)


@pytest.mark.parametrize("query", [[0], [1, 2, 3], [399], [397, 398], [0, 200, 201, 398, 399]])
def test_both_kinds_of_deck_match_bayessets(query):
    rng = np.random.default_rng(0)
    likes = rng.random((400, 300)) < np.geomspace(0.7, 0.005, 400)[:, None]
    expected = BernoulliBayesianSet(csr_matrix(likes, dtype=float)).query(query)
    best = np.sort(np.delete(expected, query))[::-1][:10]
    likes = np.column_stack([likes, np.ones(400), np.zeros(400)])  # constants count for nothing
    for deck in (deck_of(2 * likes - 1), SparseDeck(range(400), csr_matrix(likes))):
        items, scores = zip(*similar(deck, query), strict=True)
        assert scores == pytest.approx(best, abs=1e-9)
        assert scores == pytest.approx(expected[list(items)], abs=1e-9)


@pytest.mark.parametrize("size", [1, 2, 5])
def test_passing_over_unpopular_films_changes_no_match(size):
    rng = np.random.default_rng(size)
    likes = csr_matrix(rng.random((900, 200)) < 0.9 * 0.995 ** np.arange(900)[:, None], dtype=float)
    deck, query = SparseDeck(range(900), likes), list(range(size))
    assert np.isneginf(deck.scoring(query, best=10).rough).any()
    expected = np.sort(BernoulliBayesianSet(likes).query(query)[size:])[::-1]
    for k in (1, 10, 250, 400, 800):
        scores = [match.score for match in similar(deck, query, k)]
        np.testing.assert_allclose(scores, expected[:k], atol=1e-3)


def test_last_resorts_and_repeats_change_nothing():
    truth = np.random.default_rng(0).choice([-1, 1], (20, 8))
    spelled = deck_of(truth, last_resort=np.arange(8) >= 6)
    assert scores_of(spelled, [3, 1, 3]) == pytest.approx(scores_of(deck_of(truth[:, :6]), [1, 3]))


def test_ties_go_to_the_earlier_item():
    deck = deck_of([[1], [-1]] * 20)
    assert [match.item for match in similar(deck, [2], k=3)] == [0, 4, 6]


def test_a_learned_deck_scores_as_its_truth_does():
    rng = np.random.default_rng(0)
    truth = rng.choice([-1, 1, np.nan], (60, 6))
    truth[:, 0] = np.nan
    games = [(i, [(q, Answer(rng.choice([-1, 1]))) for q in (0, 1)]) for i in range(0, 60, 2)]
    learned = learn(deck_of(truth), games)
    rebuilt = deck_of(learned.truth)
    for item in range(10):
        found, expected = ([m.score for m in similar(d, [item], 5)] for d in (learned, rebuilt))
        assert found == pytest.approx(expected, abs=1e-5)


def test_learned_decks_keep_nothing_deck_sized_and_can_be_freed():
    base = deck_of(np.random.default_rng(0).choice([-1, 1, np.nan], (1000, 300)))
    learned = learn(base, [(0, [(0, Answer.YES)])])
    similar(base, [0])
    tracemalloc.start()
    similar(learned, [0])
    kept, _ = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert kept < base.truth.nbytes / 20
    watcher = weakref.ref(base)
    del base, learned
    gc.collect()
    assert watcher() is None


@pytest.mark.parametrize(
    ("query", "k", "cause"),
    [([], 1, "at least one"), ([2], 1, "no item 2"), ([-1], 1, "no item -1"), ([0], -1, "k must")],
)
def test_bad_queries_are_refused(query, k, cause):
    with pytest.raises(ValueError, match=cause):
        similar(deck_of([[1], [-1]]), query, k)


@pytest.mark.parametrize(("likes", "cause"), [([[1], [4]], "only 0 and 1"), ([[1]], "a row for")])
def test_bad_likes_are_refused(likes, cause):
    with pytest.raises(ValueError, match=cause):
        SparseDeck("ab", csr_matrix(likes))


def test_a_film_that_nobody_liked_can_be_asked_about():
    deck = SparseDeck("abc", csr_matrix([[0, 0], [1, 1], [1, 0]]))
    assert deck.popularity.tolist() == [0, 2, 1]
    assert [match.item for match in similar(deck, [0])] == [2, 1]


def test_among_leaves_items_out_and_changes_no_score():
    deck = deck_of(np.sign(np.random.default_rng(0).normal(size=(30, 12))))
    among = np.arange(30) % 3 == 0
    expected = [match for match in similar(deck, [0, 1], k=30) if among[match.item]]
    found = similar(deck, [0, 1], k=30, among=among)
    assert [match.item for match in found] == [match.item for match in expected]
    assert [match.score for match in found] == pytest.approx([match.score for match in expected])
    with pytest.raises(ValueError, match="each of 30"):
        similar(deck, [0], among=among[1:])


def families():
    """Ten families of ten items, with three features of their own each."""
    return np.kron(np.eye(10), np.ones((10, 3)))


def test_explanations_give_rare_traits_once():
    item = np.arange(200)
    rare, twin, wider, other, usual = item < 40, item < 41, item < 100, item % 4 == 0, item != 199
    deck = deck_of(2 * np.column_stack([wider, twin, rare, other, usual]) - 1)
    matches = similar(deck, [0, 4], k=9)
    explanation = explain(deck, [0, 4], matches)
    assert explanation.common == [Trait(2, True), Trait(3, True)]
    assert explanation.reasons[0] == explanation.common
    for match, reasons in zip(matches, explanation.reasons, strict=True):
        assert reasons
        assert all(deck.truth[match.item, trait.question] == 1 for trait in reasons)


def test_an_unusual_no_is_a_trait():
    deck = deck_of([[-1]] * 3 + [[1]] * 27)
    assert explain(deck, [0, 1], []).common == [Trait(0, False)]


@pytest.mark.parametrize(("query", "little"), [([0], False), ([0, 5], False), ([0, 55], True)])
def test_strangers_share_little(query, little):
    likes = np.column_stack([families(), np.random.default_rng(1).random((100, 60)) < 0.4])
    for deck in (deck_of(2 * likes - 1), SparseDeck(range(100), csr_matrix(likes))):
        assert explain(deck, query, []).share_little is little


def test_people_are_never_given_as_reasons():
    deck = SparseDeck(range(100), csr_matrix(families()))
    explanation = explain(deck, [0, 1], similar(deck, [0, 1], k=2))
    assert (explanation.common, explanation.reasons) == ([], [[], []])
