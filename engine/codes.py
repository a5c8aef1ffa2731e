"""One byte for a cell: what the deck states, and which way a person leans.

With only 250 kinds of cell, the answer model is a small table, whatever the size of the deck.
"""

import numpy as np
from numpy.typing import NDArray

from engine.lessons import Floats

Codes = NDArray[np.uint8]

# Codes are ordered by truth, with "not stated" in the middle.
_LEVELS = np.array([-1, -0.75, -0.5, -0.25, 0, np.nan, 0.25, 0.5, 0.75, 1])
_UNSTATED = 5
_STEPS, _STEP = 12, 0.4  # leanings are log-odds, in this many steps each side of even
_LEANINGS = _STEP * np.arange(-_STEPS, _STEPS + 1)

TRUTH_OF: Floats = _LEVELS.repeat(len(_LEANINGS))
LEANING_OF: Floats = np.tile(_LEANINGS, len(_LEVELS))


def encode(truth: Floats, leaning: Floats) -> Codes:
    """The nearest code for each cell."""
    level = np.rint(4 * truth + 4)
    level = np.where(np.isnan(level), _UNSTATED, level + (level >= _UNSTATED))
    step = np.rint(leaning / _STEP).clip(-_STEPS, _STEPS) + _STEPS
    codes: Codes = (level * len(_LEANINGS) + step).astype(np.uint8)
    return codes
