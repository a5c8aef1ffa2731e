import pickle
import tracemalloc

import numpy as np
import pytest

from engine import Answer, CellEdits, Deck, describe, learn, predict, similar
from tests.engine.tables import coin_truth, deck_of, played

NAN = np.nan


def edit(deck, rows, columns, cells=()):
    edits = CellEdits(*zip(*cells, strict=True))
    return deck.edited(range(len(rows)), range(len(columns)), rows, columns, edits)


def random_edit(deck, rng):
    """An edited deck, and the truth and support that it should have, worked out cell by cell."""
    rows, columns = (
        [*rng.permutation(size)[: rng.integers(size + 1)], *[-1] * rng.integers(3)]
        for size in deck.truth.shape
    )
    truth, support = np.full((2, len(rows), len(columns)), [[[NAN]], [[2]]])
    cells = []
    for i, q in np.ndindex(truth.shape):
        if rows[i] >= 0 and columns[q] >= 0:
            truth[i, q] = deck.truth[rows[i], columns[q]]
            support[i, q] = deck.column_support(columns[q])[rows[i]]
        if rng.random() < 0.3:
            cells.insert(0, (i, q, rng.choice([-1, 0.5, 1]), rng.choice([0.25, 8])))
            if cells[0][3] >= 1 or np.isnan(truth[i, q]) or support[i, q] < 1:
                truth[i, q], support[i, q] = cells[0][2:]
    return edit(deck, rows, columns, cells), truth, support


@pytest.mark.parametrize("seed", range(40))
def test_an_edited_deck_reads_learns_and_scores_as_a_rebuilt_one(seed):
    rng = np.random.default_rng(seed)
    deck = deck_of(rng.choice([-1, 0.5, 1, NAN], (9, 7)), support=rng.choice([0.5, 2], (9, 7)))
    for _ in range(2):
        deck, truth, support = random_edit(deck, rng)
        np.testing.assert_array_equal(deck.truth, truth)
        np.testing.assert_array_equal(deck.support, support)
        if truth.size:
            learned = learn(deck, [(0, [(0, Answer.YES)])])
            rebuilt = deck_of(learned.truth)
            np.testing.assert_array_equal(learned.column(0), rebuilt.column(0))
            found, expected = ([m.score for m in similar(d, [0], 3)] for d in (learned, rebuilt))
            assert found == pytest.approx(expected, abs=1e-5)
            ours, theirs = (describe(d, {0: 1}).truth for d in (learned, rebuilt))
            np.testing.assert_allclose(ours, theirs, atol=1e-5)


def test_added_items_and_questions_take_the_usual_values():
    deck = deck_of(np.ones((3, 2)), popularity=[1, 5, 90], slip=[0.2, 0.3], last_resort=[0, 1])
    edited = edit(deck, [2, -1], [1, -1])
    assert edited.popularity.tolist() == [90, 5]
    assert edited.slip.tolist() == [0.3, 0.04]
    assert edited.last_resort.tolist() == [True, False]
    assert pickle.loads(pickle.dumps(edited)).column(0)[0] == 1


def test_an_added_item_is_found():
    truth = coin_truth(65)
    cells = [(64, question, value, 8) for question, value in enumerate(truth[64])]
    assert played(edit(deck_of(truth[:64]), [*range(64), -1], range(40), cells), 64, truth[64]).won


@pytest.mark.parametrize(
    ("rows", "cells", "cause"),
    [
        ([-1, 0], [], "come last"),
        ([0, 0], [], "kept once"),
        ([2], [], "no item 2"),
        ([0], [(0, 1, 1, 1)], "no question 1"),
        ([0], [(0, 0, 3, 1)], "truth"),
    ],
)
def test_a_bad_edit_is_refused(rows, cells, cause):
    with pytest.raises(ValueError, match=cause):
        edit(Deck("ab", "x", [[1], [-1]]), rows, [0], cells)


def test_an_edit_holds_only_about_what_it_says_it_does():
    truth = coin_truth(2001, 601)
    base = deck_of(truth[:-1, :-1])
    cells = [(item, 600, 0.5, 0.3) for item in range(2001)]

    def used():
        deck = edit(base, [*range(2000), -1], [*range(600), -1], cells)
        played(deck, 0, truth[0])
        similar(deck, [0]), predict(deck, {0: 1}).ask_next(), describe(deck, {0: 1})
        return deck

    used()
    tracemalloc.start()
    deck = used()
    held, _ = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert held / 2 < deck.nbytes < base.nbytes / 20
