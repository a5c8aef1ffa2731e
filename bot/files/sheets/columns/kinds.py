"""Working out what each column holds."""

import re
from collections.abc import Mapping, Sequence

import numpy as np

from bot.files.sheets import headings
from bot.files.sheets.columns import categories
from bot.files.sheets.columns.field import MOST, SheetField, Verdict
from bot.files.sheets.columns.grids import answers_in_words, find_numeric_answers
from bot.files.sheets.columns.totals import skip_totals
from bot.files.sheets.records import ColumnKind, Scale, SkipReason
from bot.files.tables.cells import plain
from bot.files.tables.numbers import DAY_OF_YEAR, date_in, is_quantity
from bot.files.tables.table import Column

_MOST_COUNTED = 12
_LINK = re.compile(r"<?(https?://|www\.)\S+|\S+@\S+\.\w+|\S+\.(png|jpe?g|gif|webp|svg)", re.I)
_PICTURE_LINK = re.compile(r"<?https?://\S+\.(png|jpe?g|gif|webp)\b\S*", re.IGNORECASE)
_PICTURE_HEADING = re.compile(r"\b(image|img|picture|photo|icon|sprite|portrait|avatar|thumbnail)")
_WORDS = re.compile(r"\D{4,}")
_TIME_OF_DAY = re.compile(r"\d:\d\d(?<!00:00)")


def is_link(cell: str) -> bool:
    return _LINK.fullmatch(cell) is not None


def is_prose(cell: str) -> bool:
    return len(cell.split()) > 6 or (len(cell) > 30 and "。" in cell)


def infer_kinds(
    fields: Sequence[SheetField], scale: Scale | None, preferred: Scale | None, is_export: bool
) -> Scale:
    """Give a verdict to each field that has none, and return the scale of the numeric answers.

    `scale` is the one that the user or the file states.
    """
    for field in fields:
        field.verdict = (
            field.verdict or _by_heading(field.column, is_export) or answers_in_words(field)
        )
    scale = find_numeric_answers(fields, scale, preferred, is_export)
    for field in fields:
        field.verdict = field.verdict or _by_content(field)
    skip_totals(fields)
    return scale


def _by_heading(column: Column, is_export: bool) -> Verdict | None:
    if not plain(column.heading):
        return SkipReason.UNHEADED
    match kind := headings.reserved_kind(column.heading):
        case ColumnKind.SKIP:
            is_id = headings.ID.fullmatch(headings.words(column.heading))
            if is_id and column.variety <= 0.5 and column.share(_WORDS.fullmatch) >= MOST:
                return ColumnKind.CATEGORY  # a few words that recur identify nothing
            return SkipReason.ID if is_id else SkipReason.PROSE
        case ColumnKind.POPULARITY if column.stated and column.share(is_quantity) < 0.5:
            return None
        case ColumnKind.PICTURE if column.stated and not column.share(lambda cell: "//" in cell):
            return SkipReason.UNREADABLE
    is_total = not is_export and headings.TOTAL.fullmatch(plain(column.heading))
    if is_total and column.share(is_quantity) >= MOST:
        return SkipReason.TOTAL
    return None if kind is ColumnKind.NAME else kind


def _by_content(field: SheetField) -> Verdict:
    column, heading = field.column, headings.words(field.column.heading)
    if column.share(is_link) >= MOST:
        is_picture = column.share(_PICTURE_LINK.fullmatch) >= MOST or (
            _PICTURE_HEADING.search(heading) and column.share(lambda cell: "//" in cell)
        )
        return ColumnKind.PICTURE if is_picture else SkipReason.LINK
    if heading.endswith(("url", "slug", "link")) and column.variety > MOST:
        return SkipReason.LINK
    if headings.TIMESTAMP.fullmatch(heading):
        return SkipReason.TIMESTAMP
    if headings.RESPONDENT.fullmatch(heading) or _holds_ids(column, heading):
        return SkipReason.ID
    if headings.BIRTHDAY.fullmatch(heading) and column.share(DAY_OF_YEAR.fullmatch) >= MOST:
        return ColumnKind.DATE
    if column.share(date_in) >= MOST:
        is_timed = column.share(_TIME_OF_DAY.search) > 0.5 and not headings.YEAR.search(heading)
        return SkipReason.TIMESTAMP if is_timed else ColumnKind.DATE
    if column.share(is_quantity) >= 0.6 and (verdict := _of_numbers(field, heading)):
        return verdict
    if headings.OTHER_NAME.fullmatch(heading) and column.variety >= MOST:
        return ColumnKind.ALIASES
    if categories.separator_of(column):
        return ColumnKind.LIST
    if column.share(is_prose) >= 0.5 and column.variety > 0.5:
        return SkipReason.PROSE
    return ColumnKind.CATEGORY


def _holds_ids(column: Column, heading: str) -> bool:
    if not headings.ID.fullmatch(heading):
        is_named = heading.split()[-1] in {"key", "code", "number", "no"}
        return is_named and column.variety > MOST
    # A "Happiness index" is a measure.
    return not heading.endswith(" index") or column.share(str.isdecimal) == column.variety == 1


def _of_numbers(field: SheetField, heading: str) -> Verdict | None:
    column, (numbers, unit) = field.column, field.quantities
    is_number = ~np.isnan(numbers)
    cells = numbers[column.codes][is_number[column.codes]]
    distinct = np.unique(cells)
    if 2 * len(cells) < column.stated:
        return None  # their units have nothing in common: 2D, 3rd Street
    is_whole = bool((distinct % 1 == 0).all())
    is_dated = headings.YEAR.search(heading) and np.mean((cells >= 1000) & (cells <= 2200)) >= MOST
    are_years = np.mean((cells >= 1800) & (cells <= 2100)) >= MOST
    are_years &= not headings.QUANTITY.search(heading)
    if unit in {"", "s", "年"} and (is_dated or (is_whole and are_years)):
        return ColumnKind.DATE
    if len(cells) >= 5 and cells[0] in (0, 1) and (np.diff(cells) == 1).all():
        return SkipReason.ID
    is_small = np.mean(abs(cells) <= _MOST_COUNTED) >= MOST or len(cells) >= 5 * len(distinct)
    is_few = len(distinct) <= (_MOST_COUNTED if column.variety <= 0.6 else _MOST_COUNTED / 2)
    if not (is_whole and is_small and is_few) or heading.endswith(")"):
        return ColumnKind.MEASURE
    if unit:  # 4 Star and 5 Star, but not $4 and $5
        return (
            ColumnKind.CATEGORY if unit.isalpha() and column.variety <= 0.5 else ColumnKind.MEASURE
        )
    return ColumnKind.COUNT


def choose_kinds(fields: Sequence[SheetField], chosen: Mapping[str, ColumnKind]) -> None:
    """Have a moderator's choices stand."""
    kinds = {plain(heading): kind for heading, kind in chosen.items()}
    for field in fields:
        if (kind := kinds.get(plain(field.title))) and kind is not ColumnKind.NAME:
            field.verdict = SkipReason.CHOSEN if kind is ColumnKind.SKIP else kind
            field.is_chosen = True
