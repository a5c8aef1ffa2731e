"""Time `similar` against the bayessets package and a sort: python -m tests.bench.similar"""

from functools import partial
from time import process_time
from timeit import repeat

import numpy as np
from bayessets import BernoulliBayesianSet
from scipy.sparse import csr_matrix

from engine import Deck, SparseDeck, similar

QUERIES = 60


def synthetic_likes(rng, items=3706, people=6040, likes=836_000):
    """MovieLens 1M's size at three stars and up, with long tails on both sides, and tastes."""
    rank = np.arange(items)
    fame = rng.permutation(np.exp(-5 * rank / items) / (rank + 60) ** 0.45)
    taste = np.exp(0.4 * rng.normal(size=(items, 6)) @ rng.normal(size=(6, people)))
    rate = fame[:, None] * rng.lognormal(0, 1, people) * taste
    rate *= likes / rate.sum()
    for _ in range(5):
        rate *= likes / -np.expm1(-rate).sum()
    liked = rng.random(rate.shape) < -np.expm1(-rate)
    return csr_matrix(liked[:, liked.any(axis=0)], dtype=float)


def compare(label, deck, matrix, rng, chances=None):
    """Print the mean time of both over the same queries of one to five items."""
    oracle = BernoulliBayesianSet(matrix)

    def baseline(query):
        return np.argsort(-oracle.query(query))[: 10 + len(query)]

    times = []
    for number in range(QUERIES):
        query = rng.choice(len(deck.items), 1 + number % 5, replace=False, p=chances).tolist()
        scores = np.sort(np.delete(oracle.query(query), query))[::-1][:10]
        np.testing.assert_allclose([m.score for m in similar(deck, query)], scores, atol=1e-3)
        calls = (partial(baseline, query), partial(similar, deck, query))
        times.append(
            [min(repeat(call, timer=process_time, number=3, repeat=5)) / 3 for call in calls]
        )
    theirs, ours = 1000 * np.mean(times, axis=0)
    print(f"{label:52} bayessets {theirs:.3f} ms, Hunch {ours:.3f} ms: {theirs / ours:.1f}×")


def report():
    rng = np.random.default_rng(0)
    holds = rng.random((1025, 300)) < rng.uniform(0.02, 0.3, 300)
    deck = Deck(range(1025), range(300), 2.0 * holds - 1)
    compare("similar, 1,025 × 300", deck, csr_matrix(holds, dtype=float), rng)
    likes = synthetic_likes(rng)
    films = SparseDeck(range(likes.shape[0]), likes)
    top = films.popularity >= np.sort(films.popularity)[-30]
    for name, weights in [
        ("any films", np.ones(len(top))),
        ("films in proportion to likes", films.popularity),
        ("the 30 most liked films", top),
    ]:
        compare(f"similar, 3,706 × 6,040, {name}", films, likes, rng, weights / weights.sum())


if __name__ == "__main__":
    report()
