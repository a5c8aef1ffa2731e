"""Bayesian Sets (Ghahramani and Heller, 2005): the items that best belong with a few others."""

from collections.abc import Iterable
from operator import index
from typing import Any, NamedTuple

import numpy as np

from engine.arrays import Flags, Floats, Indices
from engine.deck.deck import Deck
from engine.similarity.features import features_of
from engine.similarity.ratings import SparseDeck

AnyDeck = Deck[Any, Any] | SparseDeck[Any]


class Match(NamedTuple):
    """An item's index, and its score: log p(item | query) / p(item)."""

    item: int
    score: float


def similar(
    deck: AnyDeck, query: Iterable[int], k: int = 10, among: Flags | None = None
) -> list[Match]:
    """The k items most like the query's, best first, without the query's own.

    `among` is (items,), true of those that may be given; it changes no score.
    Raises ValueError for an empty query, an index outside the deck or a negative k.
    """
    members = query_members(deck, query)
    if k < 0:
        raise ValueError(f"k must not be negative, but is {k}")
    barred = np.array(members)
    if among is not None:
        if among.shape != (len(deck.items),):
            raise ValueError(f"among needs a flag for each of {len(deck.items)} items")
        barred = np.union1d(members, np.flatnonzero(~among))
    k = min(k, len(deck.items) - len(barred))
    if k == 0:
        return []
    # Single precision finds the best, and double precision scores them.
    if isinstance(deck, SparseDeck):
        weights, constant, rough = deck.scoring(members, best=k + len(barred))
        best = _best(rough, barred, k)
        scores = deck.products(best, weights) + constant
    else:
        features = features_of(deck)
        weights, constant = features.weights(np.array(members))
        best = _best(features.products(weights), barred, k)
        scores = features.rows(best) @ weights + constant
    ranked = sorted(zip((-scores).tolist(), best.tolist(), strict=True))
    return [Match(item, -negated) for negated, item in ranked]


def query_members(deck: AnyDeck, query: Iterable[int]) -> list[int]:
    """A query's distinct items, in order. Raises ValueError if it is empty or out of range."""
    members = sorted(set(map(index, query)))
    if not members:
        raise ValueError("the query needs at least one item")
    for item in (members[0], members[-1]):
        if not 0 <= item < len(deck.items):
            raise ValueError(f"there is no item {item} in a deck of {len(deck.items)}")
    return members


def _best(scores: Floats, barred: Indices, k: int) -> Indices:
    """The k highest scorers that are not barred, in no order. Overwrites barred scores."""
    scores[barred] = -np.inf
    best: Indices = (scores >= np.partition(scores, -k)[-k]).nonzero()[0]
    # Ties go to the earlier item, so that a longer list starts with the shorter one.
    return best if len(best) == k else best[np.argsort(-scores[best], kind="stable")[:k]]
