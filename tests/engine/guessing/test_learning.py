import tracemalloc

import numpy as np
import pytest

from engine import Answer, Game, learn
from tests.bench.answerers import liar, transcript
from tests.engine.tables import asked, coin_truth, deck_of, played

TRUTH = coin_truth()
DECK = deck_of(TRUTH)


def game_of(item, row, questions=range(12)):
    return item, [(question, Answer(row[question])) for question in questions]


def test_a_wrong_cell_is_put_right_in_a_new_deck():
    row = TRUTH[3] * np.where(np.arange(40) == 5, -1, 1)
    learned = learn(DECK, [game_of(3, row)] * 10)
    assert learned.truth[3, 5] * row[5] > 0.5
    np.testing.assert_array_equal(np.sign(learned.truth[3]), row)
    np.testing.assert_array_equal(DECK.truth, TRUTH)


def test_rates_and_popularity_are_learned():
    rng = np.random.default_rng(0)
    rows = [(item, np.r_[0, rng.choice([-1, 1]), TRUTH[item, 2:]]) for item in [*range(32)] * 5]
    learned = learn(DECK, [game_of(item, row) for item, row in rows])
    assert learned.dont_know[0] > 0.8 > 0.02 > learned.dont_know[2]
    assert learned.slip[1] > 0.25 > 0.02 > learned.slip[2]
    assert learned.popularity[:32].min() > 2 * learned.popularity[32:].max()


def test_one_game_at_a_time_in_any_order_gives_the_same_deck():
    noisy = TRUTH * np.random.default_rng(0).choice(
        [1, 0.5, 0, -1], TRUTH.shape, p=[0.7] + [0.1] * 3
    )
    games = [game_of(item, noisy[item], range(item % 7, 20)) for item in [*range(30)] * 2]
    together, singly = learn(DECK, iter(games)), DECK
    for game in reversed(games):
        singly = learn(singly, [game])
    for name in ("truth", "popularity", "slip", "dont_know"):
        np.testing.assert_allclose(getattr(singly, name), getattr(together, name), atol=1e-6)


def test_two_hundred_lying_games_do_not_unseat_an_item():
    rng = np.random.default_rng(0)
    lies = [(7, transcript(played(DECK, 7, liar(TRUTH, 7, rng), seed))) for seed in range(200)]
    learned = learn(DECK, lies)
    assert learned.lessons.plays[7] < 30
    assert all(played(learned, 7, TRUTH[7], seed).won for seed in range(10))


def test_an_item_with_no_cells_can_be_taught():
    deck = deck_of(np.vstack([np.full(40, np.nan), TRUTH[1:]]))
    learned = learn(deck, [game_of(0, TRUTH[0], range(40))] * 3)
    np.testing.assert_array_equal(np.sign(learned.truth), TRUTH)
    assert played(learned, 0, TRUTH[0]).won


def test_learning_and_playing_do_not_copy_the_deck():
    truth = coin_truth(3000, 600)
    deck = deck_of(truth)
    tracemalloc.start()
    learned = learn(deck, [game_of(item, truth[item]) for item in range(50)])
    game = Game(learned)
    assert game.move
    held, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert held < truth.size / 4
    assert peak < 2 * truth.size


@pytest.mark.parametrize("game", [(64, []), (-1, []), (0, [(40, Answer.YES)])])
def test_an_index_outside_the_deck_is_refused(game):
    with pytest.raises(ValueError, match="the deck has no"):
        learn(DECK, [game])


def use_of_new_question(answer_for, weak):
    """Add question 0 with five examples; return how often it is asked in each 50 of 300 games."""
    rng = np.random.default_rng(0)
    traits = rng.normal(size=(100, 5))
    truth = np.sign(traits @ rng.normal(size=(5, 41)) + rng.normal(-1.5, 1, (100, 41)))
    useful = np.sign(traits[:, 0])
    truth[:, 0], support = (
        0.3 * rng.uniform(-1, 1, 100) if weak else np.nan,
        np.full((100, 41), 2.0),
    )
    truth[:5, 0], support[:5, 0], support[5:, 0] = useful[:5], 8, 0.3
    deck, uses = deck_of(truth, support=support), []
    for seed in range(300):
        item = rng.integers(100)
        game = played(deck, item, np.r_[answer_for(useful[item], rng), truth[item, 1:]], seed)
        deck = learn(deck, [(item, transcript(game))])
        uses.append(0 in asked(game))
    return np.reshape(uses, (-1, 50)).mean(axis=1)


@pytest.mark.parametrize("weak", [False, True])
def test_a_useful_new_question_comes_into_regular_use(weak):
    use = use_of_new_question(lambda truth, rng: truth, weak)
    assert use[0] > 0.2
    assert use[-3:].mean() > 1 / 3  # a game asks about a quarter of the deck's questions


@pytest.mark.parametrize("weak", [False, True])
@pytest.mark.parametrize("replies", [[0], [-1], [-1, 1]], ids=["shrugs", "always no", "coin"])
def test_a_useless_new_question_fades(replies, weak):
    use = use_of_new_question(lambda truth, rng: rng.choice(replies), weak)
    assert use[0] > 0.1 >= use[-1]


def test_many_new_questions_cost_at_most_one_turn_a_game():
    deck = deck_of(np.hstack([TRUTH, np.full((64, 20), np.nan)]))
    answers = np.hstack([TRUTH, coin_truth(64, 20, seed=1)])
    trials = [sum(q >= 40 for q in asked(played(deck, i, row, i))) for i, row in enumerate(answers)]
    assert set(trials) == {0, 1}
