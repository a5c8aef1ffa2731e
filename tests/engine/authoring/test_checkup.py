from itertools import combinations

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays

from engine import Answer, Checkup, check, learn
from engine.authoring.look_alikes import look_alikes
from tests.engine.tables import deck_of

NAN = np.nan


def test_look_alikes_come_largest_first_and_see_past_gaps_and_spelling():
    truth = [[1, 1, 1], [1, 0.5, -1], [-1, 1, 1], [-1, NAN, -1], [-1, 1, 1], [1, -1, 1]]
    assert look_alikes(deck_of(truth, last_resort=[0, 0, 1])) == [[2, 3, 4], [0, 1]]


@settings(derandomize=True, max_examples=60, deadline=None)
@given(arrays(float, (10, 3), elements=st.sampled_from([-1, 1, NAN])))
def test_groups_hold_no_disagreement_and_miss_no_copy(truth):
    groups = look_alikes(deck_of(np.vstack([truth, truth[0]])))
    assert any({0, 10} <= set(group) for group in groups)
    alone = truth[[item for item in range(10) if not any(item in group for group in groups)]]
    assert all((a * b == -1).any() for a, b in combinations(alone, 2))
    for group in groups:
        rows = truth[np.mod(group, 10)]
        assert not ((rows == 1).any(axis=0) & (rows == -1).any(axis=0)).any()


def test_thin_questions_are_unknown_or_weak_until_play_fills_them():
    deck = deck_of([[1, 1, 1], [-1, NAN, -1], [1, NAN, -1]], support=[2, 2, 0.3])
    assert check(deck).thin_questions == [1, 2]
    games = [(1, [(0, Answer.NO), (1, Answer.YES)])] * 5
    assert check(learn(deck, games)).thin_questions == [2]


def test_a_deck_that_tells_items_apart_wins_more():
    truth = np.random.default_rng(0).choice([-1, 1], (30, 25))
    good, poor = check(deck_of(truth)), check(deck_of(truth[:, :1]))
    assert good.win_rate > 0.9
    assert poor.win_rate < 0.4
    assert good.mean_turns < 12 < poor.mean_turns
    assert (good.look_alikes, len(poor.look_alikes)) == ([], 2)


def test_a_deck_without_questions_is_won_only_by_luck_and_the_seed_fixes_it():
    deck = deck_of(np.empty((20, 0)))
    checkup = check(deck, seed=3)
    assert checkup == check(deck, seed=3)
    assert checkup.look_alikes == [list(range(20))]
    assert 0 < checkup.win_rate < 0.3


def test_an_empty_deck_plays_no_games():
    assert check(deck_of(np.empty((0, 0)))) == Checkup([], [], 0, 0, 0)


def test_three_guesses_at_three_look_alikes_always_win_but_seldom_at_first():
    checkup = check(deck_of(np.ones((3, 4))))
    assert checkup.win_rate == 1
    assert checkup.first_guess_rate < 0.5


@pytest.mark.parametrize("blank", [NAN, 0.75])
def test_gaps_and_grades_that_no_player_could_see_do_not_flatter_a_deck(blank):
    ticked = np.random.default_rng(0).random((24, 20)) < 0.4
    checkup = check(deck_of(np.where(ticked, 1, blank)))
    assert checkup.look_alikes == [list(range(24))]
    assert checkup.win_rate < (0.2 if np.isnan(blank) else 0.5)
    assert check(deck_of(np.where(ticked, 1, -1))).win_rate > 0.95
