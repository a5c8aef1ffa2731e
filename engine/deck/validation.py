"""Turns a caller's values into checked arrays. Every fault is a ValueError that names its cause."""

import numpy as np
from numpy.typing import ArrayLike

from engine.arrays import Floats, Indices, frozen

HALF_PRECISION_CELLS = 2**25  # larger decks keep three decimals, in half the memory


def checked_truth(truth: ArrayLike, shape: tuple[int, ...]) -> Floats:
    """A private copy of `truth`, checked without any temporary array of its size."""
    given = truth if isinstance(truth, np.ndarray) else np.asarray(truth, float)
    if given.size == 0 and 0 in shape:
        return frozen(np.empty(shape, np.float32))
    if given.shape != shape:
        raise ValueError(f"truth must have shape {shape}, not {given.shape}")
    if np.fmin.reduce(given, axis=None) < -1 or np.fmax.reduce(given, axis=None) > 1:
        raise ValueError("truth must lie between -1 and 1, or be NaN where it is unknown")
    precision = np.float16 if given.size > HALF_PRECISION_CELLS else np.float32
    return frozen(np.array(given, precision, order="C"))


def checked_weights(
    name: str,
    values: ArrayLike | None,
    shape: tuple[int, ...],
    default: float,
    most: float = np.inf,
) -> Floats:
    """`values` broadcast to `shape`, with `default` in place of None and NaN."""
    given = np.asarray(values, np.float32 if len(shape) == 2 else float)
    try:
        given = np.broadcast_to(given, shape)
    except ValueError:
        raise ValueError(f"{name} must have shape {shape}, not {given.shape}") from None
    if ((given < 0) | (given > most) | np.isinf(given)).any():
        limits = "finite and not negative" if most == np.inf else f"between 0 and {most}"
        raise ValueError(f"{name} must be {limits}")
    return frozen(np.where(np.isnan(given), default, given))


def checked_indices(kind: str, indices: ArrayLike, size: int) -> Indices:
    """`indices` as compact integers, each that of one of the deck's `size` items or questions."""
    given = np.asarray(indices)
    outside = (given < 0) | (given >= size)
    if outside.any():
        raise ValueError(f"the deck has no {kind} {given[outside][0]}")
    return given.astype(np.int16 if size < 2**15 else np.int32, copy=False)


def checked_sources(kind: str, sources: ArrayLike, size: int, old_size: int) -> Indices:
    """The old indices of the items or questions that an edit keeps."""
    given = np.asarray(sources)
    if given.shape != (size,):
        raise ValueError(f"there must be a source for each of {size} {kind}s, not {given.shape}")
    kept = given[: np.count_nonzero(given != -1)]
    if (kept == -1).any() or len(np.unique(kept)) < len(kept):
        raise ValueError(f"each old {kind} may be kept once, and added ones must come last")
    return checked_indices(kind, kept.copy(), old_size)
