"""Why some items belong together, in terms of the deck's questions."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from engine.arrays import Flags, Indices
from engine.deck.codes import CLEAR
from engine.deck.deck import Deck
from engine.similarity.features import features_of
from engine.similarity.ratings import SparseDeck
from engine.similarity.sets import AnyDeck, Match, query_members

COMMON_TRAITS = 5
REASONS = 3
_CANDIDATE_TRAITS = 48
_DUPLICATE = 0.75  # questions this closely correlated say the same thing
_LEAST_HOLDERS = (
    30  # one trait implies another if it does so for this many items, almost without fail
)
_CLOSE = 0.12  # an item fits a set if no more than this share of the deck fits it better
_CHECKED_MEMBERS = 7
_COINCIDENCE = 0.005  # a trait that random items would all have more seldom than this is a bond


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


def explain(
    deck: AnyDeck, query: Iterable[int], matches: Sequence[Match], omit: Sequence[int] = ()
) -> Explanation:
    """Put `similar`'s result into traits, most telling first.

    Neither people nor the questions in `omit` are ever given as traits.
    """
    members = query_members(deck, query)
    if isinstance(deck, SparseDeck):
        return Explanation([], [[] for _ in matches], _poor_fit(deck, members))
    features, rows = features_of(deck), deck.rows(members)
    side = np.where(np.nansum(rows, axis=0) > 0, 1, -1)
    usual = np.maximum((1 + side * features.mean) / 2, 1e-9)  # how much of the deck is on that side
    agreeing = (rows * side > CLEAR).mean(axis=0)
    # A no is worth a mention only where most items are a yes, and even then says less.
    notable = features.varying & (agreeing >= 0.5) & (usual < np.where(side > 0, 0.8, 0.35))
    notable[list(omit)] = False
    worth = -np.log(usual) * np.where(side > 0, 1, 0.5) * np.nansum(rows * side, axis=0) * agreeing
    ranked = np.argsort(-worth, kind="stable")
    candidates = ranked[notable[ranked]][:_CANDIDATE_TRAITS]
    repeated = repeats(deck, candidates, side[candidates])

    def traits(eligible: Flags, limit: int) -> list[Trait]:
        chosen: list[int] = []
        for place in np.flatnonzero(eligible[candidates]):
            if len(chosen) < limit and not repeated[chosen, place].any():
                chosen.append(int(place))
        return [Trait(int(question), bool(side[question] > 0)) for question in candidates[chosen]]

    found = deck.rows([match.item for match in matches])
    reasons = [traits(row * side > CLEAR, REASONS) for row in found]
    common = traits(agreeing == 1, COMMON_TRAITS)
    bonded = any(usual[trait.question] ** len(members) < _COINCIDENCE for trait in common)
    return Explanation(common, reasons, not bonded and _poor_fit(deck, members))


def repeats(deck: Deck[Any, Any], questions: Indices, sides: Indices) -> Flags:
    """(traits, traits) whether, once the row's trait is said, the column's adds nothing."""
    columns = deck.cells.truth.columns(questions).T
    holds = (columns * sides[:, None] > CLEAR).astype(np.float32)
    both = holds @ holds.T
    holders = both.diagonal()[:, None]
    implies = (holders >= _LEAST_HOLDERS) & (both >= 0.98 * holders)
    columns = np.nan_to_num(columns - features_of(deck).mean[questions, None])
    columns /= np.linalg.norm(columns, axis=1, keepdims=True)
    repeated: Flags = implies | (np.abs(columns @ columns.T) > _DUPLICATE)
    return repeated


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
            features = features_of(deck)
            scores = features.products(features.weights(np.array(rest))[0])
        outranked.append((np.delete(scores, members) > scores[member]).sum() / len(scores))
    return bool(np.median(outranked) > _CLOSE)
