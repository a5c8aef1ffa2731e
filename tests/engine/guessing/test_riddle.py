import numpy as np
import pytest

from engine import (
    Answer,
    Ask,
    Clues,
    Guess,
    answer_about,
    likeness_rank,
    similar,
    solve,
    well_known,
)
from tests.engine.tables import coin_truth, deck_of


def graded_truth(seed):
    return np.random.default_rng(seed).choice([-1, -0.5, 0, 0.5, 1, np.nan], (60, 30))


def test_an_answer_is_the_nearest_grade_and_a_prediction_is_only_probable():
    truth = [[1, 0.6, 0.2, np.nan, -0.4, -0.9, 1]]
    deck = deck_of(truth, support=[2, 2, 2, 2, 2, 2, 0.5])
    answers = [answer_about(deck, 0, question).value for question in range(7)]
    assert answers == [1, 0.5, 0, 0, -0.5, -1, 0.5]


@pytest.mark.parametrize("seed", range(5))
def test_candidates_are_the_items_that_no_answer_goes_against(seed):
    truth = graded_truth(seed)
    deck, among = deck_of(truth), np.arange(60) % 3 < 2
    clues, said = Clues(deck, among), {}
    for question in range(8):
        said[question] = answer_about(deck, 0, question)
        clues.hear(question, said[question])
        fitting = [
            item
            for item in np.flatnonzero(among)
            if not any(answer.value * truth[item, asked] < 0 for asked, answer in said.items())
        ]
        assert clues.candidates.tolist() == fitting
        assert 0 in fitting


def test_suggestions_are_good_varied_and_never_two_of_a_kind():
    truth = coin_truth(200, 20)
    truth[:, 1] = -truth[:, 0]
    truth[:, 10:] = np.where(np.arange(200)[:, None] == np.arange(10), 1, -1)  # one item each
    clues = Clues(deck_of(truth))
    clues.hear(2, Answer.YES)
    drawn = [set(clues.suggestions(3, np.random.default_rng(seed))) for seed in range(40)]
    assert {len(each) for each in drawn} == {3}
    assert set().union(*drawn) == set(range(10)) - {2}
    assert not any({0, 1} <= each for each in drawn)


def test_a_last_resort_is_suggested_only_when_nothing_else_would_tell():
    deck = deck_of([[1, 1], [1, -1], [-1, 1], [-1, -1]], last_resort=[False, True])
    clues, rng = Clues(deck), np.random.default_rng(0)
    assert clues.suggestions(3, rng) == [0]
    clues.hear(0, Answer.YES)
    assert clues.suggestions(3, rng) == [1]
    clues.hear(1, Answer.YES)
    assert clues.suggestions(3, rng) == []


def test_a_line_up_has_the_candidates_and_then_the_near_misses():
    clues = Clues(deck_of([[-1, -1], [1, -1], [1, 1], [1, 1], [1, 1]], popularity=[9, 9, 1, 2, 9]))
    clues.hear(0, Answer.YES)
    clues.hear(1, Answer.YES)
    clues.rule_out(4)
    assert clues.line_up(3) == [3, 2, 1]


def test_hunchs_route_is_a_binary_search_where_the_deck_allows_one():
    bits = np.where(np.arange(64)[:, None] >> np.arange(6) & 1, 1, -1)
    deck = deck_of(bits)
    routes = [solve(deck, secret, 20) for secret in range(64)]
    assert {len(route) for route in routes} == {6, 7}  # five questions, and one of the last two
    for secret, (*steps, (guess, answer)) in enumerate(routes):
        assert isinstance(guess, Guess) and (guess.item, answer) == (secret, Answer.YES)
        assert all(a.value == bits[secret, m.question] for m, a in steps if isinstance(m, Ask))


def test_a_route_among_twins_is_cut_off():
    assert len(solve(deck_of(np.ones((50, 2))), 49, 20)) == 20


def test_the_rank_of_a_guess_is_its_place_among_similar_items():
    deck = deck_of(coin_truth(40, 200))
    places = [likeness_rank(deck, 7, match.item) for match in similar(deck, [7], k=39)]
    assert places == list(range(1, 40))
    last = similar(deck, [7], k=39)[-1].item
    assert likeness_rank(deck, 7, last, among=np.isin(np.arange(40), [7, last])) == 1


def test_the_well_known_are_the_most_popular_quarter_or_all_that_tie():
    truth = coin_truth(200, 4)
    assert well_known(deck_of(truth, popularity=np.arange(1, 201))).tolist() == [*range(150, 200)]
    assert len(well_known(deck_of(truth))) == 200
    assert well_known(deck_of(truth), among=np.arange(200) < 3).tolist() == [0, 1, 2]
