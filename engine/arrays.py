"""The kinds of array that the engine passes around."""

from typing import Any, TypeVar

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.floating]
Indices = NDArray[np.integer]
Flags = NDArray[np.bool_]
Codes = NDArray[np.uint8]

_Array = TypeVar("_Array", bound=NDArray[Any])


def frozen(array: _Array) -> _Array:
    """The same array, made read-only."""
    array.flags.writeable = False
    return array


def logistic(log_odds: Floats) -> Floats:
    """SciPy's `expit`, which takes longer to import than a large deck takes to build."""
    chances: Floats = (1 + np.tanh(log_odds / 2)) / 2
    return chances


def logit(chances: Floats) -> Floats:
    """The inverse of `logistic`."""
    log_odds: Floats = np.log(chances / (1 - chances))
    return log_odds
