"""The few cells of a new row or column that its author has given."""

from collections.abc import Mapping
from operator import index

import numpy as np

from engine.arrays import Floats, Indices


def checked_labels(cells: Mapping[int, float], size: int, kind: str) -> tuple[Indices, Floats]:
    """The labels' indices, in order, and their values. Raises ValueError for a bad one."""
    ordered = sorted((index(place), float(value)) for place, value in cells.items())
    for place, value in ordered:
        if not 0 <= place < size:
            raise ValueError(f"there is no {kind} {place} in a deck of {size}")
        if abs(value) > 1:
            raise ValueError(f"the truth for {kind} {place} must lie between -1 and 1: {value}")
    return np.array([p for p, _ in ordered], np.intp), np.array([v for _, v in ordered], float)


def overlaid(truth: Floats, places: Indices, values: Floats) -> Floats:
    """`truth`, with the labels that are not NaN written into it."""
    truth[places] = np.where(np.isnan(values), truth[places], values)
    return truth
