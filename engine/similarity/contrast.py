"""What sets each of several matches apart from the others."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from engine.arrays import Floats
from engine.deck.codes import CLEAR
from engine.deck.deck import Deck
from engine.similarity.explanation import repeats
from engine.similarity.features import features_of
from engine.similarity.sets import Match, query_members

SHARED_TRAITS = 2
_NEIGHBOURS = 4  # on each side, so that a page of five is told apart
_CANDIDATES = 8
_RAREST = 0.03  # of the deck; a trait rarer than this is no more telling, only more obscure
_WORTHY = 0.55  # of the best trait, for another to go with it
_ALREADY_SAID = 0.2  # what is left of a trait's worth each time that it is used


@dataclass(frozen=True, slots=True)
class Contrast:
    """Questions that are a yes for a match: with some of the query, and with none of it."""

    shared: list[int]
    own: list[int]


def contrast(
    deck: Deck[Any, Any],
    query: Iterable[int],
    matches: Sequence[Match],
    omit: Sequence[int] = (),
    said: Sequence[int] = (),
) -> list[Contrast]:
    """For each match, traits that are rare in the deck and among the matches beside it.

    Questions in `omit` are never given. Those in `said`, which the reader has been told are true
    of the query, are given only for want of others.
    """
    features, asked = features_of(deck), deck.rows(query_members(deck, query))
    truth = deck.rows([match.item for match in matches])
    holds = truth > CLEAR
    rarity = -np.log(np.clip((1 + features.mean) / 2, _RAREST, 0.99))
    worth = rarity**1.5 * features.varying * (1 - deck.dont_know) ** 2
    worth[list(omit)] = 0
    worth[list(said)] *= _ALREADY_SAID**2
    sides = np.sqrt((asked > CLEAR).mean(axis=0)), (asked < -CLEAR).all(axis=0)
    contrasts: list[Contrast] = []
    for place, row in enumerate(holds):
        first = max(place - _NEIGHBOURS, 0)
        alike = holds[first : place + _NEIGHBOURS + 1].sum(axis=0)
        telling = np.where(row, worth * truth[place] / np.sqrt(np.maximum(alike, 1)), 0)
        telling[alike > _NEIGHBOURS] /= 2  # such as feathers, among birds
        for earlier in contrasts[first:]:
            telling[earlier.shared + earlier.own] *= _ALREADY_SAID
        shared = _best(deck, telling * sides[0], SHARED_TRAITS)
        contrasts.append(Contrast(shared, _best(deck, telling * sides[1], 1)))
    return contrasts


def _best(deck: Deck[Any, Any], worth: Floats, limit: int) -> list[int]:
    """The worthiest questions, of which none says what an earlier one does."""
    ranked = np.argsort(-worth, kind="stable")[:_CANDIDATES]
    ranked = ranked[worth[ranked] > _WORTHY * worth.max()]
    if min(limit, len(ranked)) < 2:
        return [int(question) for question in ranked[:limit]]
    repeated = repeats(deck, ranked, np.ones(len(ranked), np.intp))
    repeated |= repeated.T
    chosen: list[int] = []
    for place in range(len(ranked)):
        if len(chosen) < limit and not repeated[chosen, place].any():
            chosen.append(place)
    return [int(question) for question in ranked[chosen]]
