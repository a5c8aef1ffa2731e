"""Cells that answer a question: words, ticks and numbers."""

import math
import re
from collections.abc import Sequence
from functools import lru_cache

import numpy as np

from bot.files.tables.cells import DASHES, REMEMBERED, is_placeholder, plain
from bot.files.tables.numbers import number_in
from bot.files.tables.table import Column

ANSWER_WORDS = {1.0: "yes", 0.5: "probably", 0.0: "don't know", -0.5: "probably not", -1.0: "no"}

_TICKS = "✓|✔|✅|☑|√|🗸|○|◯|〇|⭕|●|◎|o"
# Spreadsheets save TRUE and FALSE in their own language, hence the European words.
_SYNONYMS = {
    1.0: f"{_TICKS}|y|true|t|v|+|■|👍|yeah|yep|always|definitely|checked|strongly agree"
    "|はい|あり|有|ja|oui|si|sí|sim|wahr|vrai|verdadero|verdadeiro|vero|waar",
    0.5: "probably yes|likely|partly|partially|mostly|usually|often|somewhat|kind of|sort of|agree"
    "|△|▲|たぶん|たぶんそう|多分|多分そう|たぶんはい|部分的にそう",
    0.0: "dont know|do not know|i don't know|idk|maybe|unsure|not sure|sometimes|depends|it depends"
    "|varies|yes/no|ときどき|わからない|分からない",
    -0.5: "probably no|unlikely|rarely|not really|disagree"
    "|たぶん違う|たぶんちがう|多分違う|たぶんいいえ|そうでもない",
    -1.0: "n|false|f|×|✕|✖|✗|✘|❌|☐|□|👎|nope|never|none|unchecked|strongly disagree|いいえ|なし|無"
    "|nein|non|não|nee|falsch|faux|falso|onwaar",
}
_WORDS = {word: truth for truth, word in ANSWER_WORDS.items()} | {
    word: truth for truth, words in _SYNONYMS.items() for word in words.split("|")
}
_CROSSES = frozenset({"x", "☒"})  # yes or no, by what stands beside them
_HALF_TICKS = {"△", "▲"}
_UNTICKED = DASHES | {""}
_QUALIFIED = re.compile(r"(yes|no)(?:[.!*]+|(?:,| ?\(| -) ?\D.*)")
_WEIGHED = re.compile(r"(.+) \(weight (\d{1,6}(?:\.\d+)?(?:e-\d+)?)\)")


def word_in(cell: str) -> float:
    """The truth that the cell states in words, or NaN. A cross counts as no."""
    text = plain(cell)
    if qualified := _QUALIFIED.fullmatch(text):
        text = qualified[1]
    return -1.0 if text in _CROSSES else _WORDS.get(text, math.nan)


def is_answer(cell: str) -> bool:
    """Whether the cell could be an answer on some scale."""
    word, number, _ = _parse(cell)
    return not math.isnan(word) or abs(number) <= 5 or is_placeholder(cell)


def is_readable(cell: str) -> bool:
    """Whether the cell is an answer in words or a bare number."""
    word, number, _ = _parse(cell)
    return not (math.isnan(word) and math.isnan(number))


def with_weight(answer: str | float, weight: str | float) -> str:
    return f"{answer} (weight {weight})"


@lru_cache(REMEMBERED)
def _parse(cell: str) -> tuple[float, float, float]:
    """The cell's word, number and weight, with NaN for each that it lacks."""
    weight = math.nan
    if weighed := _WEIGHED.fullmatch(cell):
        cell, weight = weighed[1].lstrip("'"), float(weighed[2])
    number = number_in(cell)
    return word_in(cell) if math.isnan(number) else math.nan, number, weight


class Answers:
    """A column read as answers. Each array has an entry for each of the column's values.

    Numbers are kept apart from words, since their meaning depends on the whole file.
    """

    def __init__(self, column: Column) -> None:
        self.column = column
        parsed = np.array([_parse(value) for value in column.values], np.float32).reshape(-1, 3)
        self.words, self.numbers, self.weights = parsed.T
        self.is_word, self.is_number = ~np.isnan(self.words), ~np.isnan(self.numbers)
        self.has_ticks = False

    def count(self, where: np.ndarray) -> int:
        return int(self.column.counts[where].sum())

    def spellings(self, where: np.ndarray) -> set[str]:
        return {plain(self.column.values[value]) for value in np.flatnonzero(where).tolist()}

    def mean(self, spellings: frozenset[str], truth: float) -> None:
        """Have these spellings stand for this truth."""
        for value in np.flatnonzero(~self.is_number).tolist():
            if plain(self.column.values[value]) in spellings:
                self.words[value] = truth


def settle_marks(columns: Sequence[Answers]) -> None:
    """Decide what crosses, dashes and blanks mean, from what stands beside them."""
    yeses = [each.spellings(each.words > 0) for each in columns]
    has_ticks = any(yes & set(_TICKS.split("|")) for yes in yeses)
    crossed = [bool(each.spellings(each.is_word) & _CROSSES) for each in columns]
    if not has_ticks and not any(yes and cross for yes, cross in zip(yeses, crossed, strict=True)):
        for each in columns:
            each.mean(_CROSSES, 1)

    # A mark is a tick if no column that uses it ever says anything else.
    marks = [each.spellings((each.words > 0) | (each.numbers == 1)) for each in columns]
    says_no = [
        bool(each.spellings(each.words < 1) - _HALF_TICKS)
        or (each.is_number & (each.numbers != 1)).any()
        for each in columns
    ]
    opposed = set().union(*(used for used, no in zip(marks, says_no, strict=True) if no))
    for each, used, no in zip(columns, marks, says_no, strict=True):
        is_own_mark = bool(used) and used <= {*_TICKS.split("|"), *_CROSSES} - opposed
        if not no and (is_own_mark or (any(marks) and not any(says_no))):
            each.has_ticks = not each.spellings(~each.is_number).isdisjoint(_UNTICKED)
            each.mean(_UNTICKED, -1)
