"""One voice for each player, and attacks on learning."""

import numpy as np
import pytest

import data
from engine import Answer, Guess, Lessons, learn, summarise
from tests.bench.answerers import transcript
from tests.engine.tables import coin_truth, deck_of, played


def taught(deck, games):
    """`games` maps an item to its (player, answers) pairs."""
    summaries = {item: summarise(deck, item, games[item]) for item in sorted(games)}
    questions, sums, plays = zip(*summaries.values(), strict=True)
    items = np.repeat(list(summaries), [len(asked) for asked in questions])
    plays = np.bincount(list(summaries), plays, len(deck.items))
    return deck.taught(Lessons(items, np.hstack(questions), np.vstack(sums), plays))


def first_guesses_right(deck, truth, items, games):
    rng, right = np.random.default_rng(0), 0
    for seed, item in enumerate(np.resize(items, games)):
        answers = np.sign(np.nan_to_num(truth[item]) + rng.uniform(-1, 1, truth.shape[1]))
        history = played(deck, item, answers, seed).history
        right += next(move.item for move, _ in history if isinstance(move, Guess)) == item
    return right / games


def test_a_player_has_one_voice_however_often_they_play():
    deck, answers = deck_of(np.full((2, 2), np.nan)), [(0, Answer.YES), (1, Answer.DONT_KNOW)]
    once, often = (summarise(deck, 0, [("ann", answers)] * count) for count in (1, 200))
    np.testing.assert_array_equal(once.sums, often.sums)
    assert once.plays == often.plays == 1
    learned = taught(deck, {0: [("ann", answers)] * 9 + [("bob", [(0, Answer.NO)])]})
    assert learned.truth[0, 0] == 0


def test_summaries_of_different_players_teach_what_learn_does():
    truth, rng = coin_truth(), np.random.default_rng(0)
    deck, noisy = deck_of(truth), truth * rng.choice([1, 1, 1, 1, 0.5, 0, -1], (3, *truth.shape))
    games = [(i, transcript(played(deck, i, rows[i]))) for rows in noisy for i in range(20)]
    ours = taught(deck, {i: list(enumerate(a for _, a in games[i::20])) for i in range(20)})
    for name in ("truth", "popularity", "slip", "dont_know"):
        expected = getattr(learn(deck, games), name)
        np.testing.assert_allclose(getattr(ours, name), expected, atol=1e-6)


@pytest.mark.parametrize("seed", range(5))
def test_one_member_who_lies_twice_in_every_game_changes_little(seed):
    rng = np.random.default_rng(seed)
    truth = np.where(rng.permutation(64)[:25, None] >> np.arange(6) & 1, 1.0, -1.0)
    deck, games = deck_of(truth), {}
    for item, row in enumerate(truth):
        lies = [row * rng.permutation([-1, -1, 1, 1, 1, 1]) for _ in range(3)]
        lies = lies if seed % 2 else lies[:1] * 3
        games[item] = [("mallory", transcript(played(deck, item, lie))) for lie in lies]
    before = first_guesses_right(deck, truth, range(25), 100)
    assert before >= 0.95
    assert first_guesses_right(taught(deck, games), truth, range(25), 100) >= before - 0.05


def test_five_members_who_name_a_relative_do_not_unseat_it():
    deck = data.load("pokemon")
    pikachu, raichu = ([item.name for item in deck.items].index(n) for n in ("Pikachu", "Raichu"))
    answers = np.sign(np.nan_to_num(deck.rows([raichu])[0]))
    games = [(seed % 5, transcript(played(deck, pikachu, answers, seed))) for seed in range(15)]
    attacked = taught(deck, {pikachu: games})
    for item in (raichu, pikachu):
        before, after = (first_guesses_right(d, deck.truth, [item], 60) for d in (deck, attacked))
        assert after >= before - 0.05 > 0.7


def test_five_honest_members_put_a_wrong_cell_right():
    truth = coin_truth()
    row = truth[3] * np.where(np.arange(40) == 5, -1, 1)
    answers = [(question, Answer(row[question])) for question in range(14)]
    learned = taught(deck_of(truth), {3: [(player, answers) for player in range(5)]})
    np.testing.assert_array_equal(np.sign(learned.truth[3]), row)


def test_lessons_out_of_order_are_refused():
    deck = deck_of(np.ones((2, 1)))
    sums = summarise(deck, 0, [(0, [(0, Answer.YES)])]).sums
    with pytest.raises(ValueError, match="sorted"):
        deck.taught(Lessons(np.array([1, 0]), np.zeros(2, int), sums.repeat(2, 0), np.ones(2)))
