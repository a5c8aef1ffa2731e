"""Categories and lists: a question for each value that is worth asking about."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from functools import lru_cache
from itertools import chain, count

import numpy as np
from numpy.typing import NDArray

from bot.files.sheets.columns.questions import Block, question_about
from bot.files.sheets.markers import unguard
from bot.files.tables.cells import REMEMBERED, is_placeholder, plain
from bot.files.tables.table import Column
from bot.names import fold
from bot.text import clean, excerpt
from data import Tag

MOST_VALUES = 200
_FEW_VALUES = 24  # up to this many, even a value that only one item has is asked about
_FEW_ROWS = 12  # up to this many, a column may be a category though all its cells differ
_LONGEST_VALUE = 60
_CELLS_JUDGED = 500
_NOTHING = frozenset({"none", "no", "nothing", "nil", "[]", "なし", "無し", "無"})
_BRACKETED = r"(?![^()]*\))"  # "Fire (Mega, X)" is one value
_STRONG = rf"(?:[;|、，；\n]|,(?!(?<=\d,)\d{{3}}\b)){_BRACKETED}"
_PUNCTUATION = re.compile(_STRONG)
_SLASHES = re.compile(rf"{_STRONG}|(?<!\d)[/／・]{_BRACKETED}")
_WORDS = re.compile(r" (?:&|and|or|\+) "), re.compile(r" +")
_PROGRAM_LIST = re.compile(r"[\[{]\s*(?:['\"].*['\"]|[^\[\]]*,[^\[\]]*)\s*[\]}]", re.DOTALL)
_key = lru_cache(REMEMBERED)(fold)


def separator_of(column: Column) -> re.Pattern[str] | None:
    """What separates the values in the column's cells, if they are lists."""
    cells = [cell for cell, stated in zip(column.values, column.is_stated, strict=True) if stated]
    cells = cells[:: len(cells) // _CELLS_JUDGED + 1]
    counts = {each: _count_if_lists(cells, each) for each in (_PUNCTUATION, _SLASHES)}
    if not any(counts.values()):
        counts = {each: _count_if_lists(cells, each) for each in _WORDS}
    if any(counts.values()):
        return min(filter(counts.get, counts), key=counts.__getitem__)
    return _PUNCTUATION if column.share(_PROGRAM_LIST.fullmatch) > 0.5 else None


def _count_if_lists(cells: Sequence[str], separator: re.Pattern[str]) -> int:
    """How many different values the cells split into, or 0 if those do not look like values."""
    if not any(map(separator.search, cells)):
        return 0
    lists = [set(map(plain, _values(cell, separator))) for cell in cells]
    entries = [value for values in lists if len(values) > 1 for value in values]
    uses = Counter(value for values in lists for value in values)
    # Prose has commas too, but it has no bars, and its clauses do not recur.
    has_bars = separator is _PUNCTUATION and any("|" in cell for cell in cells)
    clauses = sum(len(value.split()) > 4 and uses[value] == 1 for value in entries)
    if not entries or (5 * clauses > len(entries) and not has_bars):
        return 0
    recurring = sum(uses[value] > 1 for value in entries) / len(entries)
    if separator is _PUNCTUATION:
        is_list = has_bars or len(cells) <= _FEW_ROWS or recurring >= 0.3
    elif separator is _SLASHES:
        is_list = recurring >= 0.4
    else:  # "Black and white" and "Light blue" are lists only if their words stand alone too
        alone = {value for values in lists if len(values) == 1 for value in values}
        is_list = sum(value in alone for value in entries) >= 0.9 * len(entries)
        is_list &= separator is _WORDS[0] or len(entries) > 4
    return len(uses) if is_list else 0


def list_separator(column: Column) -> re.Pattern[str]:
    """For a column that is known to hold lists."""
    return separator_of(column) or _SLASHES


def category_block(
    label: str,
    columns: Sequence[tuple[Column, re.Pattern[str] | None]],
    wording: str | None,
    most: int,
    is_chosen: bool,
) -> Block:
    """At most `most` questions from sibling columns, each given with its lists' separator."""
    height = len(columns[0][0])
    is_known = np.zeros(height, bool)
    spellings: Counter[str] = Counter()
    cells = []
    for column, separator in columns:
        stated = _stated(column)
        lists = [
            _values(cell, separator) if is_stated else ()
            for cell, is_stated in zip(column.values, stated.tolist(), strict=True)
        ]
        for values, times in zip(lists, column.counts.tolist(), strict=True):
            for value in values:
                spellings[value] += times
        keys = [tuple(map(_key, values)) for values in lists]
        cells.append(map(keys.__getitem__, column.codes.tolist()))
        is_known |= stated[column.codes]

    # Most rows repeat another, so each different one is worked on once.
    code_of: defaultdict[tuple[str, ...], int] = defaultdict(count().__next__)
    codes = [code_of[sum(row, ())] for row in zip(*cells, strict=True)]
    rows = [tuple(dict.fromkeys(row)) for row in code_of]
    shown = {_key(value): value for value, _ in reversed(spellings.most_common())}
    uses = Counter(chain.from_iterable(map(rows.__getitem__, codes)))
    # Where most cells are blank, or all but one value's, their author wrote down only what applies.
    is_sparse = 2 * is_known.sum() < height or (len(uses) == 1 and "" in columns[0][0].values)
    asked = _worth_asking(uses, height if is_sparse else int(is_known.sum()), is_chosen)[:most]
    places = {key: place for place, key in enumerate(asked)}
    owned = [tuple([places[key] for key in row if key in places]) for row in rows]
    truth = np.full((len(rows), len(asked)), -1, np.float32)
    truth[np.repeat(np.arange(len(rows)), list(map(len, owned))), list(chain(*owned))] = 1
    truth = truth[codes]
    truth[~is_known] = -0.5 if is_sparse else np.nan

    kind = excerpt(label.replace(":", " "), _LONGEST_VALUE)
    tags = [Tag(kind, shown[key]) for key in asked]
    tagged = [tuple(map(tags.__getitem__, own)) for own in owned]
    questions = [question_about(label, "is", shown[key], wording) for key in asked]
    return Block(questions, truth, list(map(tagged.__getitem__, codes)))


def _stated(column: Column) -> NDArray[np.bool_]:
    """Among EU and AS, NA is North America."""
    is_coded = column.share(lambda cell: cell.isupper() and 2 <= len(cell) <= 5) > 0.9
    return np.logical_or(column.is_stated, [is_coded and cell == "NA" for cell in column.values])


def _worth_asking(uses: Counter[str], rows: int, is_chosen: bool) -> list[str]:
    """The commonest first. A value that every item has tells none apart."""
    telling = [key for key, times in uses.most_common() if times < rows]
    shared = [key for key in telling if uses[key] > 1]
    coverage = sum(uses[key] for key in uses if uses[key] > 1) / max(uses.total(), 1)
    if is_chosen or uses.total() <= _FEW_ROWS or (len(uses) <= _FEW_VALUES and coverage > 0):
        return telling
    return shared if coverage >= 0.2 else []


def _values(cell: str, separator: re.Pattern[str] | None) -> tuple[str, ...]:
    cell = unguard(cell)
    if separator is None:
        return (value,) if (value := _shown(cell)) else ()
    if _PROGRAM_LIST.fullmatch(cell):
        entries = [entry.strip(" '\"") for entry in _PUNCTUATION.split(cell[1:-1])]
    else:
        entries = separator.split(cell)
    return tuple(filter(None, map(_entry, entries)))


@lru_cache(REMEMBERED)
def _entry(text: str) -> str:
    text = clean(text).removeprefix("and ")
    return "" if text != "NA" and is_placeholder(text) else _shown(text)


def _shown(value: str) -> str:
    """The value as a question has it, or "" for a word that says that there is none."""
    value = value.removesuffix('""')  # what the csv module leaves of ""this""
    value = excerpt(value if " " in value else value.replace("_", " "), _LONGEST_VALUE)
    return "" if plain(value) in _NOTHING else value
