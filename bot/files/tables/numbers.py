"""Numbers and dates as people write them, in any country."""

import math
import re
import warnings
from collections import Counter
from datetime import datetime
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from dateutil import parser
from numpy.typing import NDArray

from bot.files.tables.cells import REMEMBERED, plain
from bot.files.tables.table import Column

NO_YEAR = 4  # the year of a date that gives none; a leap year, for the 29th of February

DAY_OF_YEAR = re.compile(r"(\d\d?)[-/.](\d\d?)\.?")

_LAST_SHORT_YEAR = 2035  # "Aug-62" is not in 2062
_LARGEST = 1e30  # within single precision
_NUMBER = re.compile(r"([+-]?(?:\d+(?:[.,]\d*)?|[.,]\d+)(?:e[+-]?\d+)?) ?(%)?")
_DIGITS = (
    r"[+-]?(?:\d{1,3}(?:[.,' ]\d{3})+(?!\d)(?:[.,]\d+)?|\d+(?:[.,]\d*)?|[.,]\d+)(?:e[+-]?\d+)?"
)
_QUANTITY = re.compile(
    r"(?:[~≈<>≤≥約]|c\.|ca\.|about|approx\.?|up to|over|under)?"
    rf" ?(?P<currency>[$€£¥])? ?(?P<digits>{_DIGITS})"
    rf"(?: ?(?:[-–~]|to) ?(?P<upper>{_DIGITS}))?\+?"
    r" ?(?P<unit>[^\d\s(\[,;|][^\d(\[,;|]{0,11}?[23]?)?"
    r" ?(?:\(.*\)|\[.*\])?"
)
_FEET = re.compile(r"(\d+) ?(?:['′]|ft\.?) ?(\d+(?:\.\d+)?) ?(?:\"|′′|''|”|in\.?)?(?: ?\(.*\))?")
_GROUPED = re.compile(r"[+-]?[1-9]\d{0,2}([.,' ])\d{3}(?:\1\d{3})*(?:(?!\1)[.,]\d+)?")
_EITHER_WAY = re.compile(r"[+-]?[1-9]\d{0,2}[.,]\d{3}")
_SHAPE = str.maketrans("13456789", "2" * 8)  # far fewer numbers differ in shape than in value
_MULTIPLES = {"k": 1e3, "thousand": 1e3, "万": 1e4, "million": 1e6, "億": 1e8}
_MULTIPLES |= {"b": 1e9, "bn": 1e9, "billion": 1e9, "trillion": 1e12}
_UNITS = (
    {
        "mm": 0.001,
        "cm": 0.01,
        "m": 1,
        "meter": 1,
        "metre": 1,
        "km": 1000,
        "in": 0.0254,
        "ft": 0.3048,
    },
    {"g": 0.001, "kg": 1, "t": 1000, "ton": 1000, "tonne": 1000, "lb": 0.4536, "oz": 0.02835},
    {"sec": 1, "min": 60, "minute": 60, "h": 3600, "hour": 3600, "day": 86_400},
    {"week": 1 / 52, "month": 1 / 12, "year": 1, "yr": 1},
)
_MONTH = r"(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*"
_DATE = re.compile(
    rf"\d{{1,4}}([-/.])\d\d?\1\d{{1,4}}(?!\d)|\d{{4}}[-/](?:0\d|1[012])$"
    rf"|(?:\w+,? )?(?:\d{{1,4}}\w{{0,2}}[-/ .]+{_MONTH}\b|{_MONTH}[-/ .,]+\d)"
)
_YEAR = re.compile(r"(?<![\d-])[12]\d{3}(?!\d| ?BC)|(?<=\w-)[12]\d{3}(?!\d)")
_JAPANESE_DATE = re.compile(r"(?:(\d{4})年)?(\d\d?)月(?:\d\d?日)?")


class Quantities(NamedTuple):
    """A number for each of a column's values, NaN where there is none, all in one unit."""

    numbers: NDArray[np.float64]
    unit: str


def number_in(cell: str) -> float:
    """A bare number or percentage with either decimal mark, or NaN."""
    if match := _NUMBER.fullmatch(cell) or _NUMBER.fullmatch(plain(cell)):  # most need no tidying
        number = float(match[1].replace(",", ".")) / (100 if match[2] else 1)
        if abs(number) < _LARGEST:
            return number
    return math.nan


def is_quantity(cell: str) -> bool:
    """Whether it is a number, perhaps with a unit, a currency or a range: "$1,200", "3-5 kg"."""
    return bool(_QUANTITY.fullmatch(plain(cell)) or _FEET.fullmatch(plain(cell)))


def quantities(column: Column, usual_mark: str) -> Quantities:
    """Whether 1,234 has a decimal mark is settled by the other cells, or else by `usual_mark`."""
    shapes = set("\n".join(column.texts).translate(_SHAPE).split("\n"))
    matches = list(filter(None, map(_QUANTITY.fullmatch, shapes)))
    shown = {_decimal_mark(match["digits"]) for match in matches} - {""}
    mark = shown.pop() if len(shown) == 1 else usual_mark
    found = [_quantity(text, mark) for text in column.texts]
    units: Counter[str] = Counter()
    for (number, unit), times in zip(found, column.counts.tolist(), strict=True):
        units[unit] += times * (not math.isnan(number))
    if "m" in units and any(map(_is_multiple, matches)):
        found = [(1e6 * n, "") if unit == "m" else (n, unit) for n, unit in found]
        del units["m"]
    usual = max(units, key=units.__getitem__, default="")
    factors = {unit: _factor(unit, usual) for unit in {"", *units}}
    numbers = np.array([number * factors[unit] for number, unit in found], float)
    return Quantities(np.where(abs(numbers) < _LARGEST, numbers, np.nan), usual)


def doubtful_number(column: Column) -> int | None:
    """A value such as 1,234, if no other in the column shows which the decimal mark is."""
    texts = column.texts
    if any(_decimal_mark(text) for text in texts if is_quantity(text)):
        return None
    return next((code for code, text in enumerate(texts) if _EITHER_WAY.fullmatch(text)), None)


@lru_cache(REMEMBERED)
def date_in(cell: str) -> datetime | None:
    """The date, whose day and month may be the wrong way round if it is all digits."""
    text = plain(cell)
    if japanese := _JAPANESE_DATE.fullmatch(text):
        year, month = int(japanese[1] or 0) or NO_YEAR, int(japanese[2])
        return datetime(year, month, 1) if 1 <= month <= 12 else None
    if len(text) > 50 or not _DATE.match(text):
        return None
    try:
        with warnings.catch_warnings(action="ignore"):  # of unknown time zones
            return parser.parse(text.upper(), default=datetime(NO_YEAR, 1, 1), ignoretz=True)
    except (ValueError, OverflowError):
        return None


def birth_months(column: Column) -> list[int] | None:
    """Each value's month, 0 if it has none. None unless they are dates without a year."""
    if column.share(DAY_OF_YEAR.fullmatch) > 0.5:
        matches = map(DAY_OF_YEAR.fullmatch, column.values)
        pairs = np.array([(int(m[1]), int(m[2])) if m else (0, 0) for m in matches])
        months = pairs[:, (pairs > 12).sum(axis=0).argmin()]  # the days give themselves away
        return [month if month <= 12 else 0 for month in months.tolist()]
    if column.share(lambda cell: (date := date_in(cell)) and date.year == NO_YEAR) > 0.5:
        return [date.month if date else 0 for date in map(date_in, column.values)]
    return None


def year_in(cell: str) -> float:
    """The year that a date or a remark such as "1999 (remake)" gives, or NaN."""
    if written := _YEAR.search(cell):
        return float(written[0])
    date = date_in(cell)
    if date is None or date.year == NO_YEAR:
        return math.nan
    return date.year - 100 * (date.year > _LAST_SHORT_YEAR)


def _quantity(text: str, mark: str) -> tuple[float, str]:
    match = _QUANTITY.fullmatch(text)
    if not match and (feet := _FEET.fullmatch(text)):
        return float(feet[1]) + float(feet[2]) / 12, "ft"
    if not match:
        return math.nan, ""
    number, unit = _number(match["digits"], mark), (match["unit"] or "").strip(" .")
    if match["upper"] and (upper := _number(match["upper"], mark)) > number:
        number = (number + upper) / 2
    if match["currency"] and unit == "m":
        unit = "million"
    if unit in _MULTIPLES:
        number, unit = number * _MULTIPLES[unit], ""
    return number, match["currency"] or {"'": "ft", "′": "ft"}.get(unit, unit)


def _is_multiple(match: re.Match[str]) -> bool:
    """Beside 300K, 1.2M is no length."""
    return match["unit"] in _MULTIPLES


def _factor(unit: str, wanted: str) -> float:
    unit, wanted = unit.removesuffix("s"), wanted.removesuffix("s")
    for sizes in _UNITS:
        if unit in sizes and wanted in sizes:
            return sizes[unit] / sizes[wanted]
    return 1 if unit == wanted or not unit or not wanted else math.nan


def _decimal_mark(digits: str) -> str:
    """The decimal mark that a number shows or implies, or ""."""
    if _EITHER_WAY.fullmatch(digits):
        return ""
    if (grouped := _GROUPED.fullmatch(digits)) and grouped[1] in ".,":
        return "," if grouped[1] == "." else "."
    return next((mark for mark in ".," if mark in digits), "")


def _number(digits: str, mark: str) -> float:
    if mark == "." and digits.replace(".", "", 1).isdecimal():
        return float(digits)
    grouped = _GROUPED.fullmatch(digits)
    if grouped and not (grouped[1] == mark and _EITHER_WAY.fullmatch(digits)):
        digits = digits.replace(grouped[1], "")
    return number_in(digits)
