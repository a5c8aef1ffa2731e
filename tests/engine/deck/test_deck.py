import numpy as np
import pytest

from engine import Answer, Deck, Game, Guess, learn
from tests.engine.tables import coin_truth, deck_of


def test_everything_reads_back_with_defaults_filled_in():
    truth = [[1, np.nan], [-0.5, 0.25]]
    deck = Deck("ab", "xy", truth, popularity=[1, 3], slip=[0.2, np.nan], last_resort=[False, True])
    assert (deck.items, deck.questions) == (("a", "b"), ("x", "y"))
    np.testing.assert_array_equal(deck.truth, truth)
    assert deck.popularity.tolist() == [1, 3]
    assert deck.slip.tolist() == [0.2, deck_of(truth).slip[1]]
    assert deck.last_resort.tolist() == [False, True]


@pytest.mark.parametrize(
    ("support", "shape"), [(None, (2,)), (3, (2,)), ([[1, 2]], (2,)), ([[1], [2], [3]], (3, 2))]
)
def test_support_stays_small_unless_it_varies_by_item(support, shape):
    assert deck_of(np.ones((3, 2)), support=support).support.shape == shape


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("truth", [[1, 1]]),
        ("truth", [[1.5], [np.nan]]),
        ("truth", [[-np.inf], [0]]),
        ("popularity", [1, 0]),
        ("popularity", [1, np.nan]),
        ("popularity", [1, 2, 3]),
        ("slip", [1.1]),
        ("dont_know", [-0.1]),
        ("support", [np.inf]),
        ("last_resort", [True, False]),
    ],
)
def test_bad_input_is_refused_by_name(name, value):
    with pytest.raises(ValueError, match=name):
        Deck("ab", "x", **{"truth": [[1], [-1]], name: value})


def test_a_deck_cannot_be_changed_even_through_its_input():
    truth = np.ones((2, 2), np.float32)
    deck = deck_of(truth)
    truth[0, 0] = -1
    assert deck.truth[0, 0] == 1
    with pytest.raises(ValueError, match="read-only"):
        deck.truth[0, 0] = 0
    with pytest.raises(AttributeError):
        deck.items = ()


@pytest.mark.parametrize("shape", [(0, 0), (0, 2), (1, 0), (1, 1), (3, 0), (3, 2)])
@pytest.mark.parametrize("value", [np.nan, 1, 0])
def test_tiny_and_blank_decks_play_and_learn(shape, value):
    deck = deck_of(np.full(shape, value))
    for version in (deck, learn(deck, [(0, [])] if shape[0] else [])):
        game = Game(version, seed=0)
        while move := game.move:
            game.answer(Answer.NO if isinstance(move, Guess) else Answer.DONT_KNOW)
        assert sum(isinstance(move, Guess) for move, _ in game.history) == shape[0]


def test_rows_and_columns_agree_with_the_learned_truth():
    deck = deck_of(coin_truth(6, 5))
    learned = learn(deck, [(item, [(item % 5, Answer.PROBABLY)]) for item in (0, 2, 5)])
    assert (learned.truth != deck.truth).sum() == 3
    np.testing.assert_array_equal(learned.rows([5, 1, 5, -1, 2]), learned.truth[[5, 1, 5, -1, 2]])
    for question in range(-1, 5):
        np.testing.assert_array_equal(learned.column(question), learned.truth[:, question])
