"""A game's firm answers, held against the deck: what they contradict, and what they settle."""

from math import log
from typing import Any

import numpy as np

from engine.answers import Answer
from engine.arrays import Flags, Indices
from engine.deck.codes import TRUTH_OF, is_no, is_yes
from engine.deck.deck import Deck

_MOST_GROUNDS = 3  # "Rock, Ground or Steel", "not Rock", "not Ground": nobody notices longer chains


class Transcript:
    """The questions answered with a plain yes or no.

    A set of items is the bits of an integer, as a turn intersects and counts dozens of them.
    """

    def __init__(self, deck: Deck[Any, Any]) -> None:
        self._deck = deck
        self._questions: list[int] = []
        self._answers: list[float] = []
        self._agreeing: list[int] = []  # for each answer, the items that clearly have it
        self._everything = self._fitting = _bits(np.ones(len(deck.items), bool))

    def add(self, question: int, answer: Answer) -> None:
        """Note an answer, if it is firm."""
        if abs(answer.value) == 1:
            yes, no = self._clear(question)
            agreeing = yes if answer is Answer.YES else no
            self._questions.append(question)
            self._answers.append(answer.value)
            self._agreeing.append(agreeing)
            self._fitting &= agreeing

    def contradicted(self, items: Indices) -> Flags:
        """(items, answers) whether the answer is the opposite of the item's clear cell."""
        codes = self._deck.cells.codes.rows(items).take(self._questions, axis=1)
        opposite: Flags = TRUTH_OF.take(codes) * self._answers == -1
        return opposite

    def grounds(self, question: int) -> list[int]:
        """The places of a few answers that together all but settle a question, if there are any."""
        yes, no = self._clear(question)
        share = float(self._deck.cells.yes_share[question])
        for holding, opposed, usual in (yes, no, share), (no, yes, 1 - share):
            # Chains are slow to find, and pointless if an item fits every answer but not the reply.
            most = 1 if self._fitting & opposed else _MOST_GROUNDS
            if grounds := self._chain(holding, usual, most):
                return grounds
        return []

    def _chain(self, holding: int, usual: float, most: int) -> list[int]:
        """Up to `most` answers whose items are nearly all `holding`, as a `usual` share of all are.

        The chain grows by FOIL's gain, which prefers a broad answer to one that leaves few items.
        """
        tuning, group, share = self._deck.tuning, self._everything, usual
        enough = 1 - tuning.settling_exceptions * (1 - usual)
        chain: list[int] = []
        while len(chain) < most:
            no_accident = (len(chain) + 1) * tuning.settling_surprise / -log(usual)
            links = []
            for place, agreeing in enumerate(self._agreeing):
                narrowed = group & agreeing
                if (held := (narrowed & holding).bit_count()) >= no_accident:
                    raised = held / narrowed.bit_count()
                    if raised >= enough:
                        return [*chain, place]
                    links.append((held * log(raised / share), raised, place))
            if not links:
                break
            _, share, place = max(links)
            chain.append(place)
            group &= self._agreeing[place]
        return []

    def _clear(self, question: int) -> tuple[int, int]:
        """The items that are clearly a yes, and those that are clearly a no."""
        codes = self._deck.cells.codes.column(question)
        return _bits(is_yes(codes)), _bits(is_no(codes))


def _bits(flags: Flags) -> int:
    return int.from_bytes(np.packbits(flags).tobytes())
