import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine import Answer, Ask, Game, Guess, turn_limit
from tests.bench.answerers import play
from tests.engine.tables import asked, coin_truth, deck_of, played

TRUTH = coin_truth()
DECK = deck_of(TRUTH, support=8)


def test_a_truthful_player_is_always_found_with_a_confident_first_guess():
    for item, row in enumerate(TRUTH):
        game = played(DECK, item, row, seed=item)
        assert game.won
        assert game.turns == len(set(asked(game))) + 1 <= 13
        assert game.history[-1][0].confidence > DECK.tuning.sure
        assert game.posterior[item] == 1


def test_an_item_comes_back_from_wrong_answers_in_a_deck_larger_than_the_sample():
    truth = coin_truth(2000, 120)
    deck, wins = deck_of(truth), 0
    for item in range(30):
        game = Game(deck, max_turns=30, seed=item)
        for _ in range(2):
            game.answer(Answer(-truth[item, game.move.question]))
        while move := game.move:
            right = truth[item, move.question] > 0 if isinstance(move, Ask) else move.item == item
            game.answer(Answer.YES if right else Answer.NO)
        wins += game.won
    assert wins == 30


@settings(derandomize=True, max_examples=30, deadline=None)
@given(st.lists(st.sampled_from(Answer), min_size=25, max_size=25), st.integers(-5, 2**70))
def test_any_game_keeps_its_limits_and_can_be_rebuilt_and_undone(replies, seed):
    game, moves = Game(DECK, seed=seed), []
    while move := game.move:
        moves.append(move)
        game.answer(replies[game.turns] if isinstance(move, Ask) else Answer.NO)
        assert game.posterior.sum() == pytest.approx(1)
    struck = {move.item for move in moves if isinstance(move, Guess)}
    assert len(struck) == 3
    assert set(np.flatnonzero(game.posterior == 0)) == struck
    assert len(set(asked(game))) == len(moves) - 3

    rebuilt = Game(DECK, seed=seed)
    for turn in game.history[:5]:
        rebuilt.record(*turn)
    assert rebuilt.move == moves[5]
    for move in reversed(moves):
        game.undo()
        assert game.move == move


def test_raising_the_limits_carries_on_a_lost_game():
    game = played(DECK, None, np.zeros(40), max_turns=4, max_guesses=1)
    assert (game.move, game.won, game.turns) == (None, False, 4)
    game.max_turns, game.max_guesses = 10, 2
    assert isinstance(game.move, Ask)


def test_only_items_among_those_in_play_are_guessed():
    game = played(DECK, 9, TRUTH[9], among=np.arange(64) < 2)
    assert {move.item for move, _ in game.history if isinstance(move, Guess)} == {0, 1}
    assert (game.best_guess, game.move, game.posterior.sum()) == (None, None, 0)


def test_popularity_is_the_prior():
    game = Game(deck_of([[1], [-1]], popularity=[1, 3]))
    assert game.best_guess == Guess(1, pytest.approx(0.75))


def test_openings_vary_with_the_seed():
    assert len({Game(DECK, seed=seed).move for seed in range(30)}) >= 8


def test_a_question_that_an_earlier_answer_settles_is_not_asked():
    regions = np.where(np.arange(64)[:, None] % 2 == [0, 1], 1, -1)
    truth = np.hstack([regions, TRUTH[:, :8]])
    deck = deck_of(truth, support=8)
    assert not any({0, 1} <= set(asked(played(deck, i, row, i))) for i, row in enumerate(truth))


@pytest.mark.parametrize("rate", ["dont_know", "slip"])
def test_questions_that_people_cannot_answer_are_passed_over(rate):
    deck = deck_of(TRUTH, **{rate: np.where(np.arange(40) < 20, 0.45, np.nan)})
    assert all(Game(deck, seed=seed).move.question >= 20 for seed in range(20))


def test_a_last_resort_only_breaks_the_last_tie():
    spelling = np.where(np.arange(64)[:, None] >> np.arange(2) & 1, 1, -1)
    truth = np.hstack([spelling, TRUTH[np.arange(64) // 4]])
    deck = deck_of(truth, last_resort=np.arange(42) < 2)
    for item, row in enumerate(truth):
        game = played(deck, item, row, item)
        assert game.won
        assert min(asked(game)[:4]) >= 2


def test_a_player_who_has_slipped_is_trusted_less():
    deck = deck_of(np.hstack([TRUTH, np.ones((64, 6))]))
    confidences = []
    for obvious in (Answer.YES, Answer.NO):
        game = Game(deck)
        for question in range(40, 46):
            game.record(Ask(question), obvious if question % 2 else Answer.YES)
        for question in range(8):
            game.record(Ask(question), Answer(TRUTH[0, question]))
        confidences.append(game.posterior[0])
    assert confidences[0] > confidences[1] + 0.1


@pytest.mark.parametrize(
    ("move", "answer", "reason"),
    [
        (Ask(40), Answer.YES, "no question 40"),
        (Guess(-1, 0), Answer.NO, "no item -1"),
        (Guess(0, 0), Answer.PROBABLY, "yes or no"),
    ],
)
def test_an_impossible_turn_is_refused_and_changes_nothing(move, answer, reason):
    game = Game(DECK)
    with pytest.raises(ValueError, match=reason):
        game.record(move, answer)
    with pytest.raises(ValueError, match="no answer"):
        game.undo()


def test_a_finished_game_takes_no_answer():
    with pytest.raises(ValueError, match="over"):
        played(DECK, 0, TRUTH[0]).answer(Answer.YES)


def hear(game, row, questions):
    for question in questions:
        game.record(Ask(question), Answer(row[question]))
    return game


def test_a_settled_question_is_asked_again_only_on_suspicion_of_a_slip_and_says_so():
    halves = np.where(np.arange(64)[:, None] % 2 == [0, 1], 1, -1)
    truth = np.hstack([halves, TRUTH[:, :10]])
    deck, slipped = deck_of(truth, support=8), truth * np.r_[-1, np.ones(11)]
    games = [play(hear(Game(deck, seed=i), row, [0]), i, truth[i]) for i, row in enumerate(slipped)]
    again = [move for game in games for move, _ in game.history if move == Ask(1)]
    assert len(again) > 16
    assert all(move.rechecking for move in again)
    assert not any(game.history[1][0] == Ask(1) for game in games)


def test_a_question_that_three_answers_settle_together_is_dropped_or_marked():
    kinds = np.arange(256)[:, None] % 4
    truth = np.hstack([kinds < 3, kinds == [0, 1, 2], coin_truth(256, 12) > 0]) * 2.0 - 1
    deck, third = deck_of(truth, support=8), range(2, 256, 4)
    games = [play(hear(Game(deck, seed=i), truth[i], [0, 1, 2]), i, truth[i]) for i in third]
    slipped = [
        play(hear(Game(deck, seed=i), truth[i], [0, 1, 2]), i - 1, truth[i - 1]) for i in third
    ]
    again = [move for game in games + slipped for move, _ in game.history if move == Ask(3)]
    assert again
    assert all(move.rechecking for move in again)
    assert not any(game.history[3][0] == Ask(3) for game in games)


def test_a_game_opens_with_what_anyone_can_answer():
    easy = np.random.default_rng(0).choice([-1.0, 1.0], (64, 20), p=[0.68, 0.32])
    rates = np.repeat([0.1, 0.02], [40, 20])
    deck = deck_of(np.hstack([TRUTH, easy]), dont_know=rates, slip=rates / 2, support=8)
    assert all(Game(deck, seed=seed).move.question >= 40 for seed in range(20))


def test_it_gives_up_on_an_absent_item_soon_and_never_on_a_truthful_player_of_its_own():
    def stop(game):
        return game.may_not_know

    ordinary = [play(Game(DECK, seed=i), i, row, stop) for i, row in enumerate(TRUTH)]
    strangers = coin_truth(seed=1)
    absent = [play(Game(DECK, seed=i), None, row, stop) for i, row in enumerate(strangers)]
    assert all(game.won and not game.may_not_know for game in ordinary)
    assert all(game.may_not_know for game in absent)
    assert np.mean([a.turns - b.turns for a, b in zip(absent, ordinary, strict=True)]) < 5


@pytest.mark.parametrize(("aside", "stops"), [(Answer.YES, True), (Answer.DONT_KNOW, False)])
def test_a_player_who_has_been_unsure_is_forgiven_a_second_slip(aside, stops):
    game = Game(deck_of(np.hstack([TRUTH, np.ones((64, 1))]), support=8), max_turns=60)
    hear(game, TRUTH[0] * np.where(np.arange(40) < 2, -1, 1), range(40)).record(Ask(40), aside)
    assert game.move == game.best_guess
    assert (game.move.item, game.may_not_know) == (0, stops)


def test_the_nearest_come_best_first_without_rejected_guesses():
    game = Game(deck_of(np.ones((4, 1)), popularity=[1, 4, 2, 3]))
    game.record(Guess(1, 0), Answer.NO)
    assert [guess.item for guess in game.nearest(9)] == [3, 2, 0]
    assert (game.nearest(1), game.nearest(0)) == ([game.best_guess], [])


def test_the_turn_limit_grows_with_the_deck():
    assert [turn_limit(size) for size in (0, 1025, 2000, 8000)] == [25, 25, 28, 34]
