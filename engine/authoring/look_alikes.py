"""The items that a deck cannot tell apart."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from engine.arrays import Flags, Indices
from engine.deck.codes import CLEAR
from engine.deck.deck import Deck


def look_alikes(deck: Deck[Any, Any]) -> list[list[int]]:
    """Groups, largest first, in which no ordinary question is a yes for one and a no for another.

    Gaps can make an item like two that are not like each other; it is put in one group only.
    Any two items that are in no group differ.
    """
    truth = deck.truth
    is_yes, is_no = truth > CLEAR, truth < -CLEAR
    # Evenly split questions go first, so that few candidates outlive the first word.
    order = np.argsort(-np.minimum(is_yes.sum(axis=0), is_no.sum(axis=0)), kind="stable")
    order = order[~deck.last_resort[order]]
    yes, no = _words(is_yes.take(order, axis=1)), _words(is_no.take(order, axis=1))

    def compatible(candidates: Indices, item: int) -> Indices:
        for yeses, noes in zip(yes, no, strict=True):
            clashes = yeses[candidates] & noes[item] | noes[candidates] & yeses[item]
            if not (candidates := candidates[clashes == 0]).size:
                break
        return candidates

    groups, free = [], np.arange(len(truth))
    while free.size:
        group, free = [int(free[0])], free[1:]
        said_yes, said_no = yes[:, group[0]], no[:, group[0]]
        for item in compatible(free, group[0]).tolist():
            if not (yes[:, item] & said_no | no[:, item] & said_yes).any():
                said_yes, said_no = said_yes | yes[:, item], said_no | no[:, item]
                group.append(item)
        if len(group) > 1:
            groups.append(group)
            free = np.setdiff1d(free, group, assume_unique=True)
    return sorted(groups, key=len, reverse=True)


def _words(flags: Flags) -> NDArray[np.uint64]:
    """(words, items) each item's flags, 64 to a word."""
    packed = np.packbits(np.pad(flags, [(0, 0), (0, -flags.shape[1] % 64)]), axis=1)
    return packed.view(np.uint64).T.copy()
