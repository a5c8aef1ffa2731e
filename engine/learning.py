"""Learning cells, question rates and popularity from finished games."""

from collections.abc import Iterable
from typing import Any

import numpy as np
from scipy.special import expit

from engine.answers import Answer
from engine.codes import TRUTH_OF
from engine.deck import Deck, Item, Question
from engine.lessons import Floats, Indices
from engine.styles import PLACE, VALUES, Style

BENEFIT_OF_DOUBT = 5.0  # log-odds that a game is honest, before its answers are read
LEAST_TRUST = 0.1  # below this a game is dropped, so that many lies cannot add up to a truth

# Honest games are judged by one middling style, which slips now and then.
SLIP = 0.06
_chances = Style(1, literal=0.2, own_view=0.5, hedges=0.2).chances()
_LOG_CHANCES = np.log((1 - SLIP) * _chances + SLIP * _chances[::-1]).astype(np.float32)


def learn(
    deck: Deck[Item, Question], games: Iterable[tuple[int, Iterable[tuple[int, Answer]]]]
) -> Deck[Item, Question]:
    """A new deck that has also learned from `games`, each an item and the answers given for it.

    Calls accumulate, and neither the order nor the grouping of games matters. The new deck shares
    the old one's arrays. An index that the deck lacks raises ValueError.
    """
    width = len(deck.questions)
    plays, replies = np.zeros(len(deck.items)), np.zeros((2, width))
    cells, votes = [np.empty(0, np.int64)], [np.empty((3, 0))]
    for item, answers in games:
        questions, places = _checked(deck, item, answers)
        said = VALUES[places] != 0
        weight = _trust(deck.base, item, questions[said], places[said])
        if weight < LEAST_TRUST:
            continue
        plays[item] += weight
        replies[0, questions] += weight
        replies[1, questions[~said]] += weight
        values = VALUES[places[said]]
        cells.append(item * width + questions[said])
        votes.append(weight * np.array([np.ones(len(values)), values, abs(values)]))
    return deck.taught(deck.lessons.plus(np.concatenate(cells), np.hstack(votes), plays, replies))


def _checked(
    deck: Deck[Any, Any], item: int, answers: Iterable[tuple[int, Answer]]
) -> tuple[Indices, Indices]:
    """A game's questions, each once, and the place of the last answer to each."""
    if not 0 <= item < len(deck.items):
        raise ValueError(f"the deck has no item {item}")
    places = {question: PLACE[Answer(answer)] for question, answer in answers}
    for question in places:
        if not 0 <= question < len(deck.questions):
            raise ValueError(f"the deck has no question {question}")
    return np.fromiter(places, np.int64), np.fromiter(places.values(), np.intp)


def _trust(base: Deck[Any, Any], item: int, questions: Indices, places: Indices) -> float:
    """The chance that the answers are about `item`, and not about another one or about nothing.

    It is judged on the unlearned deck, so earlier lies cannot vouch for later ones, and only on
    cells that the deck states, so that an item of which little is known can be taught.
    """
    own = base.cells.codes.shared[item, questions]
    stated = ~np.isnan(TRUTH_OF[own])
    starts = places[stated] * _LOG_CHANCES.shape[1]
    honest = _LOG_CHANCES.take(starts + own[stated]).sum()
    others: Floats = _LOG_CHANCES.take(starts + base.cells.sample[:, questions[stated]]).sum(axis=1)
    another = others.max() + np.log(np.exp(others - others.max()).mean())
    at_random = np.log(np.where(abs(VALUES[places[stated]]) == 1, 0.4, 0.1)).sum()
    return float(expit(BENEFIT_OF_DOUBT + honest - max(another, at_random)))
