"""Judging, over a whole file, what its numbers mean."""

import numpy as np
from numpy.typing import NDArray

from bot.files.records import Scale

Numbers = NDArray[np.float32]
"""Items × questions, with NaN where a cell holds no number."""

MOST_STRAYS = 5
CELLS_PER_STRAY = 100

_ENDS = {Scale.ZERO_TO_ONE: (0, 1), Scale.SIGNED: (-1, 1), Scale.ONE_TO_FIVE: (1, 5)}


def plausible_scales(numbers: Numbers, has_words: bool) -> tuple[Scale, ...]:
    """The scales that fit, several only if they read the file differently.

    If none fits, the nearest is given, so that the cells outside it can be named.
    """
    if np.isnan(numbers).all():
        return (Scale.WORDS,)
    fitting = [scale for scale in _ENDS if _fits(numbers, scale)]
    if not fitting:
        return (min(_ENDS, key=lambda scale: np.count_nonzero(outside(numbers, scale))),)

    # Scales overlap, so each needs some evidence of its own. Nothing but 1s is evidence of none.
    only_ones = not has_words and not ((numbers < 1) | (numbers > 1)).any()
    evidence = {
        Scale.ZERO_TO_ONE: ((numbers >= 0) & (numbers < 1)).any() or not (numbers < 0).any(),
        Scale.SIGNED: ((numbers < 1) & (numbers != 0)).any(),
        Scale.ONE_TO_FIVE: (numbers > 1).any() or only_ones,
    }
    return tuple(scale for scale in fitting if evidence[scale]) or (fitting[0],)


def outside(numbers: Numbers, scale: Scale) -> NDArray[np.bool_]:
    if scale is Scale.WORDS:
        return ~np.isnan(numbers)
    low, high = _ENDS[scale]
    return (numbers < low) | (numbers > high)


def strays(numbers: Numbers, scale: Scale) -> NDArray[np.bool_]:
    """The cells outside the scale that pass for slips: very few, and off by at most 1."""
    beyond = outside(numbers, scale)
    allowed = min(MOST_STRAYS, int(np.count_nonzero(~np.isnan(numbers))) // CELLS_PER_STRAY)
    if scale is Scale.WORDS or np.count_nonzero(beyond) > allowed:
        return np.zeros_like(beyond)
    low, high = _ENDS[scale]
    return beyond & (numbers >= low - 1) & (numbers <= high + 1)


def to_truth(numbers: Numbers, scale: Scale) -> Numbers:
    """The numbers mapped onto [-1, 1], strays to the nearer end."""
    if scale is Scale.WORDS:
        return numbers.copy()
    low, high = _ENDS[scale]
    truth = (numbers - np.float32((low + high) / 2)) / np.float32((high - low) / 2)
    return np.clip(truth, -1, 1, out=truth)


def _fits(numbers: Numbers, scale: Scale) -> bool:
    return np.array_equal(outside(numbers, scale), strays(numbers, scale))
