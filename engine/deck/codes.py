"""One byte for a cell: the truth that the deck states, and the cell's leaning.

A leaning is the log-odds of a yes from someone who has never seen the deck. With only 250 kinds
of cell, the answer model is a small table, whatever the size of the deck.
"""

import numpy as np

from engine.arrays import Codes, Flags, Floats, logistic, logit

CLEAR = 0.25  # truth no further from zero than this is neither a yes nor a no
FIRM_SUPPORT = 1.0  # a cell worth less than one person's answer is a prediction
STATED_SUPPORT = 0.75  # a cell worth less than this states nothing, and only leans

_LEVELS = np.array([*np.linspace(-1, 1, 9), np.nan], np.float32)
_STEPS, _STEP = 12, 0.4  # leanings come in this many steps each side of even
_LEANINGS = _STEP * np.arange(-_STEPS, _STEPS + 1, dtype=np.float32)

TRUTH_OF: Floats = _LEVELS.repeat(len(_LEANINGS))
LEANING_OF: Floats = np.tile(_LEANINGS, len(_LEVELS))
CHANCE_OF: Floats = logistic(LEANING_OF)


def encode(stated: Floats, leaning: Floats) -> Codes:
    """The nearest code for each cell. `stated` is its truth, or NaN if it states none."""
    level = np.fmin(np.rint(4 * stated + 4), len(_LEVELS) - 1)
    step = np.rint(leaning / _STEP).clip(-_STEPS, _STEPS) + _STEPS
    codes: Codes = (level * len(_LEANINGS) + step).astype(np.uint8)
    return codes


def is_no(codes: Codes) -> Flags:
    """`TRUTH_OF[codes] == -1`, without the look-up."""
    return codes < len(_LEANINGS)


def is_yes(codes: Codes) -> Flags:
    """`TRUTH_OF[codes] == 1`, without the look-up."""
    return (codes >= 8 * len(_LEANINGS)) & (codes < 9 * len(_LEANINGS))


def soft_logit(chance: Floats) -> Floats:
    """The logit, softened so that a unanimous cell is still finite."""
    return logit(0.02 + 0.96 * chance.clip(0, 1))


def encode_alone(truth: Floats, support: Floats) -> Codes:
    """Codes for known cells that lean just as far as their own truth."""
    return encode(np.where(support < STATED_SUPPORT, np.nan, truth), soft_logit((1 + truth) / 2))
