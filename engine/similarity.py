"""Bayesian Sets (Ghahramani and Heller, 2005): the items that best belong with a few others."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from operator import index
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from engine import features
from engine.deck import Deck
from engine.lessons import Floats, Indices
from engine.sparse import SparseDeck as SparseDeck

AnyDeck = Deck[Any, Any] | SparseDeck[Any]

COMMON_TRAITS = 5
REASONS = 3
_CANDIDATE_TRAITS = 48
_CLEAR = 0.25  # truth nearer to zero than this is neither a yes nor a no
_DUPLICATE = 0.75  # questions this closely correlated say the same thing
_LAW = 30  # one trait implies another if it does so for this many items, almost without fail
_CLOSE = 0.12  # an item fits a set if no more than this share of the deck fits it better
_CHECKED_MEMBERS = 7
_COINCIDENCE = 0.005  # a trait that random items would all have more seldom than this is a bond


class Match(NamedTuple):
    """An item's index, and its score: log p(item | query) / p(item)."""

    item: int
    score: float


@dataclass(frozen=True, slots=True)
class Trait:
    """A question's index, and whether its answer is yes."""

    question: int
    holds: bool


@dataclass(frozen=True, slots=True)
class Explanation:
    """What all the query's items share, why each match fits, and whether the query is a jumble."""

    common: list[Trait]
    reasons: list[list[Trait]]
    share_little: bool


def similar(deck: AnyDeck, query: Iterable[int], k: int = 10) -> list[Match]:
    """The k items most like the query's, best first, without the query's own.

    Raises ValueError for an empty query, an index outside the deck or a negative k.
    """
    members = _members(deck, query)
    if k < 0:
        raise ValueError(f"k must not be negative, but is {k}")
    k = min(k, len(deck.items) - len(members))
    if k == 0:
        return []
    # Single precision finds the best, and double precision scores them.
    if isinstance(deck, SparseDeck):
        weights, constant, rough = deck.scoring(members)
        best = _best(rough, members, k)
        scores = deck.products(best, weights) + constant
    else:
        table = features.of(deck)
        weights, constant = table.weights(deck.rows(members))
        best = _best(table.products(weights), members, k)
        scores = table.rows(deck, best) @ weights + constant
    ranked = sorted(zip((-scores).tolist(), best.tolist(), strict=True))
    return [Match(item, -negated) for negated, item in ranked]


def explain(
    deck: AnyDeck, query: Iterable[int], matches: Sequence[Match], omit: Sequence[int] = ()
) -> Explanation:
    """Put `similar`'s result into traits, most telling first.

    Neither people nor the questions in `omit` are ever given as traits.
    """
    members = _members(deck, query)
    if isinstance(deck, SparseDeck):
        return Explanation([], [[] for _ in matches], _poor_fit(deck, members))
    table, rows = features.of(deck), deck.rows(members)
    side = np.where(np.nansum(rows, axis=0) > 0, 1, -1)
    usual = np.maximum((1 + side * table.mean) / 2, 1e-9)  # how much of the deck is on that side
    agreeing = (rows * side > _CLEAR).mean(axis=0)
    # A no is worth a mention only where most items are a yes, and even then says less.
    notable = table.telling & (agreeing >= 0.5) & (usual < np.where(side > 0, 0.8, 0.35))
    notable[list(omit)] = False
    worth = -np.log(usual) * np.where(side > 0, 1, 0.5) * np.nansum(rows * side, axis=0) * agreeing
    ranked = np.argsort(-worth, kind="stable")
    candidates = ranked[notable[ranked]][:_CANDIDATE_TRAITS]
    repeats = _repeats(deck, candidates, side[candidates])

    def traits(eligible: NDArray[np.bool_], limit: int) -> list[Trait]:
        chosen: list[int] = []
        for place in np.flatnonzero(eligible[candidates]):
            if len(chosen) < limit and not repeats[chosen, place].any():
                chosen.append(int(place))
        return [Trait(int(question), bool(side[question] > 0)) for question in candidates[chosen]]

    found = deck.rows([match.item for match in matches])
    reasons = [traits(row * side > _CLEAR, REASONS) for row in found]
    common = traits(agreeing == 1, COMMON_TRAITS)
    bonded = any(usual[trait.question] ** len(members) < _COINCIDENCE for trait in common)
    return Explanation(common, reasons, not bonded and _poor_fit(deck, members))


def _members(deck: AnyDeck, query: Iterable[int]) -> list[int]:
    members = sorted(set(map(index, query)))
    if not members:
        raise ValueError("the query needs at least one item")
    for item in (members[0], members[-1]):
        if not 0 <= item < len(deck.items):
            raise ValueError(f"there is no item {item} in a deck of {len(deck.items)}")
    return members


def _best(scores: Floats, members: list[int], k: int) -> Indices:
    """The k highest scorers outside the query, in no order. Overwrites the query's scores."""
    scores[members] = -np.inf
    best: Indices = (scores >= np.partition(scores, -k)[-k]).nonzero()[0]
    # Ties go to the earlier item, so that a longer list starts with the shorter one.
    return best if len(best) == k else best[np.argsort(-scores[best], kind="stable")[:k]]


def _repeats(deck: Deck[Any, Any], questions: Indices, sides: Indices) -> NDArray[np.bool_]:
    """(traits, traits) whether, once the row's trait is said, the column's adds nothing."""
    columns = np.array([deck.column(int(q)) for q in questions]).reshape(-1, len(deck.items))
    holds = (columns * sides[:, None] > _CLEAR).astype(np.float32)
    both = holds @ holds.T
    holders = both.diagonal()[:, None]
    implies = (holders >= _LAW) & (both >= 0.98 * holders)
    columns = np.nan_to_num(columns - features.of(deck).mean[questions, None])
    columns /= np.linalg.norm(columns, axis=1, keepdims=True)
    repeats: NDArray[np.bool_] = implies | (np.abs(columns @ columns.T) > _DUPLICATE)
    return repeats


def _poor_fit(deck: AnyDeck, members: list[int]) -> bool:
    """Whether the typical member would be a poor match for the rest of the query."""
    if len(members) == 1:
        return False
    outranked = []
    for member in members[:_CHECKED_MEMBERS]:
        rest = [other for other in members if other != member]
        if isinstance(deck, SparseDeck):
            scores = deck.scoring(rest).rough
        else:
            table = features.of(deck)
            scores = table.products(table.weights(deck.rows(rest))[0])
        outranked.append((np.delete(scores, members) > scores[member]).sum() / len(scores))
    return bool(np.median(outranked) > _CLOSE)
