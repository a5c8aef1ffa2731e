"""Judging, over a whole file, which columns of numbers are answers, and on what scale."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from bot.files.sheets import headings
from bot.files.sheets.columns.answers import Answers
from bot.files.sheets.records import AmbiguousScale, Scale, Truth

_ENDS = {Scale.ZERO_TO_ONE: (0, 1), Scale.SIGNED: (-1, 1), Scale.ONE_TO_FIVE: (1, 5)}
_MOST_STRAYS = 5
_CELLS_PER_STRAY = 100
_MISSING = (-9, -99, -999, -9999)


def judge_scale(columns: Sequence[Answers], preferred: Scale | None) -> Scale:
    """The scale that fits most of these columns of numbers, or `preferred` if it fits all.

    Raises `AmbiguousScale` for 0s and 1s with a few -1s, which may be slips or the only noes.
    """
    if not columns:
        return Scale.WORDS
    fitting = {scale: [each for each in columns if fits(each, scale)] for scale in _ENDS}
    is_telling = not all(map(is_binary, columns))  # 0 and 1 alone are never in doubt
    if preferred and is_telling and len(fitting.get(preferred, ())) == len(columns):
        return preferred
    cells = sum(each.count(each.is_number) for each in columns)
    signed = fitting[Scale.SIGNED]
    negatives = sum(each.count((each.numbers < 0) & (each.numbers >= -1)) for each in signed)
    zeros = sum(each.count(each.numbers == 0) for each in signed)
    is_graded = any((each.numbers > 1).any() for each in fitting[Scale.ONE_TO_FIVE])
    if is_graded and len(fitting[Scale.ONE_TO_FIVE]) > len(signed) - (not zeros and not negatives):
        return Scale.ONE_TO_FIVE
    if not negatives:
        return Scale.ZERO_TO_ONE
    if zeros > negatives and negatives <= min(_MOST_STRAYS, cells // _CELLS_PER_STRAY):
        if preferred in (Scale.ZERO_TO_ONE, Scale.SIGNED):
            return preferred
        raise AmbiguousScale((Scale.ZERO_TO_ONE, Scale.SIGNED))
    return Scale.SIGNED


def fits(answers: Answers, scale: Scale) -> bool:
    """Whether the column's numbers are on the scale, but for an odd cell or so."""
    beyond = answers.count(_outside(answers.numbers, scale) & ~np.isin(answers.numbers, _MISSING))
    cells = answers.column.stated
    if headings.is_question(answers.column.heading):
        return 4 * beyond <= cells
    return 20 * beyond <= cells and beyond <= max(1, cells // _CELLS_PER_STRAY)


def is_binary(answers: Answers) -> bool:
    """Whether its numbers are 0s and 1s, as those of any yes-or-no column may be."""
    is_fraction = (answers.numbers > 0) & (answers.numbers < 1)
    return fits(answers, Scale.ZERO_TO_ONE) and not is_fraction.any()


def own_scale(answers: Answers, scale: Scale) -> Scale:
    """The file's scale, unless the column only fits another."""
    return next((each for each in (scale, *_ENDS) if each in _ENDS and fits(answers, each)), scale)


def to_truth(answers: Answers, scale: Scale) -> Truth:
    """Each value's truth. A number just off the scale is a slip, and counts as the nearer end."""
    if scale is Scale.WORDS:
        return answers.words
    low, high = _ENDS[scale]
    numbers = answers.numbers
    truth = np.clip((numbers - np.float32((low + high) / 2)) / np.float32((high - low) / 2), -1, 1)
    return np.where((numbers >= low - 1) & (numbers <= high + 1), truth, answers.words)


def slips(answers: Answers, scale: Scale) -> NDArray[np.bool_]:
    return _outside(answers.numbers, scale) & ~np.isnan(to_truth(answers, scale))


def _outside(numbers: NDArray[np.float32], scale: Scale) -> NDArray[np.bool_]:
    low, high = _ENDS.get(scale, (np.inf, -np.inf))
    return (numbers < low) | (numbers > high)
