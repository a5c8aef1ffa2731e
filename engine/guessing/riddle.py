"""The game turned round: the deck holds a secret item, and people ask about it."""

from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from engine.answers import Answer, Ask, Guess, Move
from engine.arrays import Flags, Floats, Indices
from engine.deck.codes import CLEAR, FIRM_SUPPORT
from engine.deck.deck import Deck
from engine.similarity.features import features_of

WELL_KNOWN_SHARE = 0.25
WELL_KNOWN_FEWEST, WELL_KNOWN_MOST = 30, 400
_SAMPLE = 256  # candidates on which questions are scored
_SHORTLIST = 12  # questions from which suggestions are drawn
_GOOD_ENOUGH = 0.5  # of the best question's worth
_LAST_RESORT = 0.01
_ALIKE = 0.9  # the share of candidates on which two questions agree, past which one will do
_WORTH_GUESSING = 0.5


class Clues:
    """What has been revealed so far. It is never told the secret, so it cannot give that away.

    A candidate is an item in play that has not been guessed, and whose own answers never lean
    against those given. `among` is an (items,) mask of the items in play.
    """

    def __init__(self, deck: Deck[Any, Any], among: ArrayLike | None = None) -> None:
        self._deck = deck
        self._open = _in_play(deck, among)
        self._misfits = np.zeros(len(deck.items), np.int16)
        self._appeal = (1 - deck.dont_know) * np.where(deck.last_resort, _LAST_RESORT, 1)

    @property
    def candidates(self) -> Indices:
        return np.flatnonzero(self._open & (self._misfits == 0))

    def hear(self, question: int, answer: Answer) -> None:
        self._misfits += np.sign(answer.value) * self._deck.column(question) < -CLEAR
        self._appeal[question] = 0

    def rule_out(self, item: int) -> None:
        self._open[item] = False

    def best_move(self, rng: np.random.Generator) -> Move | None:
        """What Hunch would do, or None if no candidate is left."""
        candidates = self.candidates
        if not candidates.size:
            return None
        chances = self._chances(candidates)
        if chances.max() < _WORTH_GUESSING:
            worth, _, _ = self._scored(rng)
            if worth.any():
                return Ask(int(worth.argmax()))
        return Guess(int(candidates[chances.argmax()]), float(chances.max()))

    def suggestions(self, count: int, rng: np.random.Generator) -> list[int]:
        """Up to `count` good questions, by lot, of which no two split the candidates alike."""
        worth, sides, weights = self._scored(rng)
        best = np.argsort(-worth, kind="stable")[:_SHORTLIST]
        best = best[worth[best] > _GOOD_ENOUGH * worth.max(initial=0)]
        chosen: list[int] = []
        for question in rng.permutation(best).tolist():
            agreement = np.abs(weights @ (sides[:, chosen] * sides[:, [question]]))
            if len(chosen) < count and (agreement < 2 * _ALIKE - 1).all():
                chosen.append(question)
        return chosen

    def line_up(self, size: int) -> list[int]:
        """The likeliest candidates, filled up to `size` with the items that most nearly fit."""
        (items,) = self._open.nonzero()
        order = np.lexsort((-self._deck.popularity[items], self._misfits[items]))
        return list(map(int, items[order[:size]]))

    def _chances(self, items: Indices) -> Floats:
        popularity = self._deck.popularity[items].astype(float)
        chances: Floats = popularity / popularity.sum()
        return chances

    def _scored(self, rng: np.random.Generator) -> tuple[Floats, Floats, Floats]:
        """Each question's worth, and the sides (-1, 0 or 1) and weights of the items behind that.

        The worth is the expected fall in the logarithm of the candidates' weight.
        """
        items = self.candidates
        weights = self._chances(items)
        if len(items) > _SAMPLE:
            items, counts = np.unique(rng.choice(items, _SAMPLE, p=weights), return_counts=True)
            weights = counts / _SAMPLE
        truth, weights = self._deck.rows(items), weights.astype(np.float32)
        says_yes, says_no = truth > CLEAR, truth < -CLEAR
        yes, no = (np.minimum(weights @ says, 1 - 1e-6) for says in (says_yes, says_no))
        worth = -(yes * np.log1p(-no) + no * np.log1p(-yes)) * self._appeal
        return worth, says_yes.astype(np.float32) - says_no, weights


def answer_about(deck: Deck[Any, Any], item: int, question: int) -> Answer:
    """The nearest answer to the cell. A prediction is never more than a "probably"."""
    truth = float(np.nan_to_num(deck.rows([item])[0, question]))
    most = 1 if deck.column_support(question)[item] >= FIRM_SUPPORT else 0.5
    return Answer(min(max(round(2 * truth) / 2, -most), most))


def well_known(deck: Deck[Any, Any], among: ArrayLike | None = None) -> Indices:
    """The most popular of the items in play, with any that are as popular as the last of those."""
    (items,) = _in_play(deck, among).nonzero()
    count = int(np.clip(WELL_KNOWN_SHARE * len(items), WELL_KNOWN_FEWEST, WELL_KNOWN_MOST))
    if len(items) <= count:
        return items
    popularity = deck.popularity[items]
    known: Indices = items[popularity >= np.partition(popularity, -count)[-count]]
    return known


def solve(
    deck: Deck[Any, Any], secret: int, max_turns: int, among: ArrayLike | None = None
) -> list[tuple[Move, Answer]]:
    """Hunch's own route to the secret, cut off at `max_turns`. It is the same every time."""
    clues, rng = Clues(deck, among), np.random.default_rng(0)
    route: list[tuple[Move, Answer]] = []
    while len(route) < max_turns and (move := clues.best_move(rng)):
        if isinstance(move, Ask):
            answer = answer_about(deck, secret, move.question)
            clues.hear(move.question, answer)
        elif move.item == secret:
            return [*route, (move, Answer.YES)]
        else:
            answer = Answer.NO
            clues.rule_out(move.item)
        route.append((move, answer))
    return route


def likeness_rank(
    deck: Deck[Any, Any], secret: int, guess: int, among: ArrayLike | None = None
) -> int:
    """The guess's place by Bayesian Sets among the others in play; 1 is most like the secret."""
    features = features_of(deck)
    scores = features.products(features.weights(np.array([secret]))[0])
    rivals = _in_play(deck, among)
    rivals[secret] = False
    return 1 + int((scores[rivals] > scores[guess]).sum())


def _in_play(deck: Deck[Any, Any], among: ArrayLike | None) -> Flags:
    return np.ones(len(deck.items), bool) if among is None else np.array(among, bool)
