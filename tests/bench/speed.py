"""Time and memory, against the plain model's table: python -m tests.bench.speed"""

import tracemalloc
from functools import partial
from time import perf_counter

import numpy as np
from threadpoolctl import threadpool_limits

import data
from engine import Deck, Game, learn
from engine.guessing.model import MixtureModel
from tests.bench import answerers, similar
from tests.bench.answerers import play, transcript
from tests.bench.baseline import Table
from tests.bench.scores import Score

SERVERS, GAMES_EACH = 1000, 50


def graded(items, questions, rng):
    """A float32 truth whose questions are correlated, and mostly answered no."""
    traits = rng.standard_normal((items, 30), np.float32)
    truth = traits @ rng.standard_normal((30, questions), np.float32)
    for row in truth:
        row[:] = np.tanh(row / 4 + rng.standard_normal(questions) - 0.8)
    return truth


def timed(label, new_game, truth, count):
    """Print the score of whole games against a noisy player, and return their mean turn in ms."""
    rng, finished, seconds = np.random.default_rng(0), [], 0
    for seed in range(count):
        item = rng.integers(len(truth))
        answers = np.rint(2 * (truth[item] + rng.normal(0, 0.4, truth.shape[1])).clip(-1, 1)) / 2
        start = perf_counter()
        finished.append(play(new_game(seed=seed), item, answers))
        seconds += perf_counter() - start
    turn = 1000 * seconds / sum(len(game.history) for game in finished)
    print(f"  {label:16} {turn:7.3f} ms a turn, {count:3} games: {Score.of(finished)}", flush=True)
    return turn


def report_turns(items, questions, baseline_games):
    print(f"{items:,} × {questions:,}")
    tracemalloc.start()
    truth = graded(items, questions, np.random.default_rng(0))
    start = perf_counter()
    deck = Deck(range(items), range(questions), truth)
    built = perf_counter() - start
    play(Game(deck, seed=0), 0, np.sign(truth[0]))
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    print(f"  built in {built:.2f} s; peak {peak / 1e6:.0f} MB, {truth.nbytes / 1e6:.0f} the input")
    ours = timed("Hunch", partial(Game, deck), truth, 200)
    if baseline_games:
        wide = MixtureModel(sample=2000)
        timed("sample of 2,000", partial(Game, deck, model=wide), truth, 200)
        theirs = timed("plain table", Table(truth, beta=2).game, truth, baseline_games)
        print(f"  {theirs / ours:.0f}× faster")


def report_servers():
    deck, rng = data.load("pokemon"), np.random.default_rng(0)
    answers = answerers.casual(deck, rng)
    played = [
        (item, transcript(play(Game(deck, seed=item), item, answers[item])))
        for item in range(len(answers))
    ]
    start = perf_counter()
    learned = learn(deck, played[:400])
    middle = perf_counter()
    for game in played[400:500]:
        learned = learn(learned, [game])
    batch, single = 1000 * (middle - start), 10 * (perf_counter() - middle)
    print(f"Pokémon: learning 400 games takes {batch:.0f} ms, and one more {single:.2f} ms")
    timed("unlearned", partial(Game, deck), deck.truth, 200)
    timed("after 500 games", partial(Game, learned), deck.truth, 200)

    tracemalloc.start()
    running = []
    for seed in range(SERVERS):
        own = learn(deck, [played[item] for item in rng.choice(len(played), GAMES_EACH)])
        running.append(Game(own, seed=seed))
        assert running[-1].move
    held = tracemalloc.get_traced_memory()[0]
    tracemalloc.stop()
    print(
        f"  {SERVERS:,} servers, each with {GAMES_EACH} games and one running: {held / 1e6:.0f} MB"
    )


if __name__ == "__main__":
    with threadpool_limits(1):
        report_turns(1025, 300, baseline_games=200)
        report_turns(10_000, 1000, baseline_games=30)
        report_turns(100_000, 1000, baseline_games=0)
        report_servers()
        similar.report()
