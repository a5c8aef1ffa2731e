"""A game's firm answers, held against the deck: what they contradict, and what they settle."""

from collections.abc import Sequence
from functools import reduce
from math import log
from operator import or_
from typing import Any

import numpy as np

from engine.answers import Answer
from engine.arrays import Flags, Indices
from engine.deck.codes import is_no, is_yes
from engine.deck.deck import Deck

_MOST_GROUNDS = 3  # "Rock, Ground or Steel", "not Rock", "not Ground": nobody notices longer chains


class Transcript:
    """The questions answered with a plain yes or no.

    A set of items is the bits of an integer, as a turn intersects and counts dozens of them.
    """

    def __init__(self, deck: Deck[Any, Any]) -> None:
        self._deck = deck
        self._agreeing: list[int] = []  # for each answer, the items that clearly have it
        self._opposed: list[int] = []  # and those that clearly have its opposite
        self._everything = self._fitting = _bits(np.ones(len(deck.items), bool))

    def add(self, question: int, answer: Answer) -> None:
        """Note an answer, if it is firm."""
        if answer in (Answer.YES, Answer.NO):
            yes, no = self._clear(question)
            agreeing, opposed = (yes, no) if answer is Answer.YES else (no, yes)
            self._agreeing.append(agreeing)
            self._opposed.append(opposed)
            self._fitting &= agreeing

    def contradictions(self, item: int) -> int:
        """How many answers are the opposite of the item's clear cell."""
        return sum(opposed >> item & 1 for opposed in self._opposed)

    def contradicting(self, items: Indices, places: Sequence[int]) -> Flags:
        """(items,) whether any answer at these places is the opposite of the item's clear cell."""
        opposed = reduce(or_, (self._opposed[place] for place in places))
        return np.array([opposed >> item & 1 for item in items.tolist()], bool)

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
    return int.from_bytes(np.packbits(flags, bitorder="little").tobytes(), "little")
