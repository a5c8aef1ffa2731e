"""CPU time and memory, against the plain model's table: python -m tests.bench.speed"""

import tracemalloc
from functools import partial
from time import process_time

import numpy as np
from threadpoolctl import threadpool_limits

import data
from engine import CellEdits, Deck, Game, Lessons, describe, predict, similar, summarise
from tests.bench import similar as similar_bench
from tests.bench.answerers import casual, play, transcript
from tests.bench.baseline import PlainTable
from tests.bench.scores import Score


def graded(items, questions, rng):
    """A float32 truth whose questions are correlated, and mostly answered no."""
    traits = rng.standard_normal((items, 30), np.float32)
    truth = traits @ rng.standard_normal((30, questions), np.float32)
    for row in truth:
        row[:] = np.tanh(row / 2 + rng.standard_normal(questions) - 0.8).clip(-0.999)
    return truth


def timed(label, work):
    start = process_time()
    result = work()
    print(f"  {label:44} {1000 * (process_time() - start):7.1f} ms", flush=True)
    return result


def time_turns(label, new_game, deck, count):
    """Print the score of whole games against a casual player, and return their mean turn in ms."""
    rng = np.random.default_rng(0)
    items = rng.integers(len(deck.items), size=count)
    sheets, start = casual(deck, items, rng), process_time()
    games = [
        play(new_game(seed=item), item, sheet) for item, sheet in zip(items, sheets, strict=True)
    ]
    turn = 1000 * (process_time() - start) / sum(len(game.history) for game in games)
    print(f"  {f'{label}: a turn ({Score.of(games)})':44} {turn:7.2f} ms", flush=True)
    return turn


def report_turns(height, width, plain_games):
    print(f"{height:,} × {width:,}")
    truth = graded(height, width, np.random.default_rng(0))
    deck = timed("building", lambda: Deck(range(height), range(width), truth))
    ours = time_turns("Hunch", partial(Game, deck), deck, 200)
    if plain_games:
        theirs = time_turns("plain table", PlainTable(deck).game, deck, plain_games)
        print(f"  {theirs / ours:.0f}× faster")


def with_one_more_of_each(deck):
    height, width = len(deck.items), len(deck.questions)
    items = np.r_[np.arange(height), np.full(width, height)]
    questions = np.r_[np.full(height, width), np.arange(width)]
    predictions = np.full(len(items), 0.3)
    return deck.edited(
        (*deck.items, "new"),
        (*deck.questions, "new"),
        np.r_[np.arange(height), -1],
        np.r_[np.arange(width), -1],
        CellEdits(items, questions, predictions, predictions),
    )


def report_changes(base):
    print(f"{base}, holding up to {base.nbytes / 1e6:.0f} MB")
    truth, rng = base.truth, np.random.default_rng(0)
    timed(
        "building, and the first move", lambda: Game(Deck(base.items, base.questions, truth)).move
    )
    timed("the first search", lambda: similar(base, [0]))
    deck = timed("adding an item and a question", lambda: with_one_more_of_each(base))
    labels = {int(i): (-1) ** i for i in rng.permutation(len(base.questions))[:40].tolist()}
    timed("a page, from 40 labels", lambda: predict(deck, labels).ask_next())
    timed("describing, from 40 answers", lambda: describe(deck, labels))

    sheets = casual(deck, np.zeros(200, int), rng)
    games = [(k, transcript(play(Game(deck, seed=k), 0, sheet))) for k, sheet in enumerate(sheets)]
    summary = timed("summarising 200 games", lambda: summarise(deck, 0, games))
    height = len(deck.items)
    own = np.arange(10**6 // height + 1)
    sums = np.resize(summary.sums, (height * len(own), summary.sums.shape[1]))
    lessons = Lessons(
        np.arange(height).repeat(len(own)), np.tile(own, height), sums, np.ones(height)
    )
    timed("a million lessons, and the first move", lambda: Game(deck.taught(lessons)).move)

    tracemalloc.start()
    deck = with_one_more_of_each(base)
    play(Game(deck, seed=0), 0, sheets[0])
    similar(deck, [0]), predict(deck, labels), describe(deck, labels)
    print(f"  the edited deck holds {tracemalloc.get_traced_memory()[0] / 1e6:.2f} MB after use")
    tracemalloc.stop()


if __name__ == "__main__":
    with threadpool_limits(1):
        report_turns(1025, 300, plain_games=200)
        report_turns(10_000, 1000, plain_games=15)
        report_turns(100_000, 1000, plain_games=0)
        report_changes(data.load("characters"))
        similar_bench.report()
