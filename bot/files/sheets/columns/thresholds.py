"""Counts, measures and dates: a few questions with round numbers."""

import math
import re

import numpy as np
from numpy.typing import NDArray

from bot.files.sheets.columns.questions import Block, question_about
from bot.files.sheets.records import Truth
from data import GENERATION, Tag

Numbers = NDArray[np.float64]
"""One for each row, with NaN for unknown."""

_MOST_THRESHOLDS = 5
_MOST_COUNTS = 20
MOST_QUESTIONS = _MOST_COUNTS + 1  # from any one column
_MISSING = (-1, -9, -99, -999, -9999)
_DONT_KNOW = 0.2  # few people know a figure by heart, so other questions should come first
_GENERATION = re.compile(r"gen(eration)?|世代", re.IGNORECASE)


def without_placeholders(numbers: Numbers) -> Numbers:
    """-99 among positive numbers stands for a missing one."""
    is_missing = np.isin(numbers, _MISSING)
    if (numbers[~is_missing] < 0).any():
        is_missing &= numbers < 3 * np.nanmin(numbers[~is_missing])
    return np.where(is_missing, np.nan, numbers)


def count_block(label: str, numbers: Numbers, unit: str, wording: str | None) -> Block:
    """A question for each of the commonest counts, and one that halves a long run of them."""
    known = numbers[~np.isnan(numbers)]
    counts, uses = np.unique(known, return_counts=True)
    asked = np.sort(counts[np.argsort(-uses, kind="stable")[: _MOST_COUNTS * (len(counts) > 1)]])
    halves = _thresholds(known, 1, whole=True) if len(counts) > 4 and not wording else []
    questions = [question_about(label, "is", _written(count, unit), wording) for count in asked]
    questions += [question_about(label, "above", _written(half, unit), None) for half in halves]
    holds = np.hstack([numbers[:, None] == asked, numbers[:, None] > np.array(halves)])
    block = Block(questions, _unless_unknown(numbers, np.where(holds, 1, -1)))
    if _GENERATION.fullmatch(label) and (known % 1 == 0).all() and (known > 0).all():
        block.tags = [() if math.isnan(n) else (Tag(GENERATION, f"{n:.0f}"),) for n in numbers]
    return block


def measure_block(label: str, numbers: Numbers, unit: str, wording: str | None, most: int) -> Block:
    marks, truth = _graded(numbers, most, is_year=False)
    questions = [question_about(label, "above", _written(mark, unit), wording) for mark in marks]
    return Block(questions, truth, dont_know=_DONT_KNOW)


def year_block(label: str, years: Numbers, wording: str | None, most: int) -> Block:
    marks, truth = _graded(years, most, is_year=True)
    questions = [question_about(label, "after", f"{mark:.0f}", wording) for mark in marks]
    return Block(questions, truth, dont_know=_DONT_KNOW)


def _graded(numbers: Numbers, most: int, is_year: bool) -> tuple[list[float], Truth]:
    """Thresholds, and who is above each: only probably so, or probably not, near the mark."""
    known = numbers[~np.isnan(numbers)]
    distinct = len(np.unique(known))
    if distinct < 2:
        return [], np.empty((len(numbers), 0), np.float32)
    count = min(round(math.log2(distinct)), _MOST_THRESHOLDS, most)
    marks = np.array(_thresholds(known, count, whole=is_year or bool((known % 1 == 0).all())))
    spread = np.ptp(np.quantile(known, [0.1, 0.9]))
    near = (
        0.05 * spread if is_year else 0.1 * np.minimum(np.where(marks, abs(marks), spread), spread)
    )
    gaps = numbers[:, None] - marks
    truth = np.where(gaps > 0, 1, -1) * np.where(abs(gaps) < near, 0.5, 1)
    return marks.tolist(), _unless_unknown(numbers, truth)


def _thresholds(known: Numbers, count: int, whole: bool) -> list[float]:
    """Round numbers that cut the items into about equal groups, no two in the same place."""
    values, uses = np.unique(known, return_counts=True)
    # A value that most items share would otherwise draw every cut to itself.
    ordered = np.repeat(values, np.ceil(np.sqrt(uses)).astype(int))
    marks: dict[int, float] = {}
    for cut in range(1, count + 1):
        low, middle, high = np.quantile(ordered, (cut + np.array([-0.4, 0, 0.4])) / (count + 1))
        if low == ordered[-1]:  # most items share the highest value
            low = middle = high = ordered[ordered < low][-1]
        mark = _roundest(low, middle, min(high, np.nextafter(ordered[-1], -np.inf)), whole)
        below = int(np.searchsorted(ordered, mark, side="right"))
        if 0 < below < len(ordered):
            marks.setdefault(below, mark)
    return sorted(marks.values())


def _roundest(low: float, middle: float, high: float, whole: bool) -> float:
    """The number with the fewest digits in a range, and of those the nearest to its middle."""
    if low <= 0 <= high:
        return 0
    top = math.ceil(math.log10(max(abs(low), abs(high))))
    for power in range(top, -1 if whole else top - 12, -1):
        for step in (10.0**power, 10.0**power / 2)[: 1 if whole and not power else 2]:
            first, last = math.ceil(low / step - 1e-9), math.floor(high / step)
            if first <= last:
                return float(f"{min(max(round(middle / step), first), last) * step:.12g}")
    return math.floor(low) if whole else low


def _unless_unknown(numbers: Numbers, truth: NDArray[np.number]) -> Truth:
    return np.where(np.isnan(numbers)[:, None], np.nan, truth).astype(np.float32)


def _written(number: float, unit: str) -> str:
    digits = f"{number:,.15g}"
    if unit in tuple("$€£¥"):
        return unit + digits
    return f"{digits} {unit}" if unit[:1].isascii() and unit[:1].isalpha() else digits + unit
