"""Turning finished games into lessons, with one voice for each player and none for a liar."""

from collections.abc import Hashable, Iterable
from typing import Any, NamedTuple

import numpy as np

from engine.answers import Answer
from engine.arrays import Floats, Indices, logistic
from engine.deck.codes import TRUTH_OF
from engine.deck.deck import Deck, Item, Question
from engine.deck.lessons import SUMS, Lessons
from engine.deck.validation import checked_indices
from engine.guessing.model import CAREFUL, DEFAULT_MODEL

Answers = Iterable[tuple[int, Answer]]

_LEAST_TRUST = 0.1  # below this a game is dropped, so that many lies cannot add up to a truth


class Summary(NamedTuple):
    """What games have taught about one item: a row of `sums` for each of `questions`."""

    questions: Indices
    sums: Floats
    plays: float


def summarise(
    deck: Deck[Any, Any], item: int, games: Iterable[tuple[Hashable, Answers]]
) -> Summary:
    """Sum up one item's games, each a player and their answers.

    However often a player plays, they have one voice on each cell and on the item's popularity.
    An index that the deck lacks raises ValueError.
    """
    checked_indices("item", [item], len(deck.items))
    by_player: dict[Hashable, list[tuple[float, dict[int, Answer]]]] = {}
    for player, given in games:
        answers = {question: Answer(answer) for question, answer in given}
        checked_indices("question", list(answers), len(deck.questions))
        if (weight := trust(deck.base, item, answers)) >= _LEAST_TRUST:
            by_player.setdefault(player, []).append((weight, answers))

    sums, plays = np.zeros((len(deck.questions), SUMS)), 0.0
    for played in by_player.values():
        own, voice = np.zeros_like(sums), np.zeros(len(sums))
        for weight, answers in played:
            asked, said = list(answers), np.array([answer.value for answer in answers.values()])
            own[asked] += weight * np.array([np.ones(len(said)), said != 0, said, abs(said)]).T
            voice[asked] = np.maximum(voice[asked], weight)
        heard = voice.nonzero()
        sums[heard] += own[heard] * (voice[heard] / own[heard][:, 0])[:, None]
        plays += max(weight for weight, _ in played)
    questions = np.flatnonzero(sums[:, 0]).astype(np.int32)
    return Summary(questions, sums[questions].astype(np.float32), plays)


def learn(deck: Deck[Item, Question], games: Iterable[tuple[int, Answers]]) -> Deck[Item, Question]:
    """A new deck that has also learned from `games`, each an item and the answers given for it.

    Every game counts as another player's. Calls accumulate, and neither the order nor the grouping
    of games matters. The new deck shares the old one's arrays. A bad index raises ValueError.
    """
    old, plays = deck.lessons, deck.lessons.plays.copy()
    items, questions, sums = [old.items], [old.questions], [old.sums]
    for item, answers in games:
        summary = summarise(deck, item, [(None, answers)])
        items.append(np.full(len(summary.questions), item))
        questions.append(summary.questions)
        sums.append(summary.sums)
        plays[item] += summary.plays
    return deck.taught(
        Lessons(np.hstack(items), np.hstack(questions), np.vstack(sums), plays).merged()
    )


def trust(base: Deck[Any, Any], item: int, answers: dict[int, Answer]) -> float:
    """The chance that the answers are about `item`, and not about another one or about nothing.

    It is judged on the unlearned deck, so earlier lies cannot vouch for later ones, and only on
    cells that the deck states, so that an item of which little is known can be taught.
    """
    row = TRUTH_OF[base.cells.codes.rows(np.array([item]))[0]]
    heard = {q: answer for q, answer in answers.items() if answer.value and not np.isnan(row[q])}
    if all(row[question] * answer.value >= 0 for question, answer in heard.items()):
        return 1
    fits = np.sum([DEFAULT_MODEL.log_likelihood(base, *pair) for pair in heard.items()], axis=0)
    mixed = np.logaddexp.reduce(fits + DEFAULT_MODEL.log_prior(base)[:, None], axis=0)
    top = mixed.max()
    anything = top + np.log(np.exp(mixed - top).mean())
    at_random = len(heard) * np.log(0.5)
    rival = np.delete(fits[CAREFUL], item).max(initial=-np.inf)
    tuning = base.tuning
    lie = max(
        max(anything, at_random) - tuning.benefit_of_doubt, rival - tuning.benefit_against_rival
    )
    return float(logistic(mixed[item] - lie))
