"""Each column's questions, by its kind."""

import calendar
from collections import Counter
from collections.abc import Mapping, Sequence

import numpy as np

from bot import limits
from bot.errors import Refusal
from bot.files.sheets import headings
from bot.files.sheets.columns import categories, scales, thresholds
from bot.files.sheets.columns.field import SheetField
from bot.files.sheets.columns.questions import Block
from bot.files.sheets.markers import unguard
from bot.files.sheets.records import ColumnKind, Scale, SkipReason
from bot.files.sheets.remarks import Remarks
from bot.files.tables.cells import plain
from bot.files.tables.numbers import birth_months, date_in, doubtful_number, year_in
from bot.files.tables.table import Column
from bot.names import fold
from bot.text import clean, excerpt
from bot.wording import LANGUAGES
from data import Question

_OF_VALUES = (ColumnKind.CATEGORY, ColumnKind.LIST)
_OF_NUMBERS = (ColumnKind.COUNT, ColumnKind.MEASURE, ColumnKind.DATE)


def make_blocks(
    fields: Sequence[SheetField],
    scale: Scale,
    wordings: Mapping[str, str],
    is_export: bool,
    remarks: Remarks,
) -> list[tuple[list[SheetField], Block]]:
    """The fields that give questions, siblings together. Those that give none become skipped."""
    wordings = {plain(heading): clean(wording) for heading, wording in wordings.items()}
    prefixes = Counter(headings.prefix(field.column.heading) for field in fields)
    is_roster = not is_export and any(f.verdict in _OF_VALUES + _OF_NUMBERS for f in fields)
    for field in fields:
        is_blank = field.verdict is ColumnKind.ANSWERS and not field.column.stated
        if (
            is_blank
            and is_roster
            and not field.is_chosen
            and not headings.is_question(field.column.heading)
        ):
            field.verdict = SkipReason.EMPTY
    groups = _siblings(fields)
    room = _room(groups)
    blocks = []
    for group in groups:
        field, heading = group[0], group[0].column.heading or group[0].title
        wording = next(filter(None, (wordings.get(plain(f.title)) for f in group)), None)
        if field.verdict is ColumnKind.ANSWERS:
            is_graded = bool((field.answers.numbers > 1).any())
            question = _as_asked(heading, wording, prefixes, is_roster, is_graded)
            block = _answers_block(field, question, scale, remarks)
        elif field.verdict in _OF_VALUES:
            block = _values_block(group, wording, room)
        elif field.verdict is ColumnKind.DATE:
            block = _dates_block(field, wording, room, remarks)
        else:
            block = _numbers_block(field, wording, room, remarks)
        if block.questions:
            blocks.append((group, block))
        else:
            for each in group:
                each.verdict = _why_nothing(each)
    return blocks


def _siblings(fields: Sequence[SheetField]) -> list[list[SheetField]]:
    groups: dict[str | int, list[SheetField]] = {}
    for place, field in enumerate(fields):
        if field.verdict in _OF_VALUES:
            key = fold(headings.family(field.column.heading)).removesuffix("s")
            groups.setdefault(key, []).append(field)
        elif field.verdict in (ColumnKind.ANSWERS, *_OF_NUMBERS):
            groups[place] = [field]
    return list(groups.values())


def _room(groups: Sequence[Sequence[SheetField]]) -> int:
    """How many questions each category or column of numbers may give within a deck's limits."""
    if len(groups) > limits.DECK_QUESTIONS:
        raise Refusal("file-too-many-questions", limit=limits.DECK_QUESTIONS)
    rows = len(groups[0][0].column) if groups else 1
    answers = sum(group[0].verdict is ColumnKind.ANSWERS for group in groups)
    numbers = sum(group[0].verdict in _OF_NUMBERS for group in groups)
    left = min(limits.DECK_QUESTIONS, limits.DECK_CELLS // rows) - answers
    values, even = len(groups) - answers - numbers, left // max(len(groups) - answers, 1)
    return max(even, (left - thresholds.MOST_QUESTIONS * numbers) // max(values, 1), 1)


def _as_asked(
    heading: str, wording: str | None, prefixes: Counter[str], is_roster: bool, is_graded: bool
) -> Question:
    """A heading is asked as it stands, unless it is a program's or a roster's label."""
    text, trait = clean(unguard(heading, heading=True)), ""
    is_label = is_roster and "?" not in plain(text) and not heading.startswith("'")
    if headings.is_identifier(heading) or is_label:
        trait = headings.label(heading)
        if (prefix := headings.prefix(heading)) and prefixes[prefix] > 1:
            trait = f"{trait[: len(prefix)]}:{trait[len(prefix) :]}"
        elif is_graded and headings.DEGREE.fullmatch(headings.words(heading)):
            trait += ": high"
        text = f"{trait}?"
    traits = dict.fromkeys(LANGUAGES, excerpt(trait, limits.NAME_LENGTH)) if trait else {}
    return Question(fold(text), excerpt(wording or text, limits.QUESTION_LENGTH), traits=traits)


def _answers_block(field: SheetField, question: Question, scale: Scale, remarks: Remarks) -> Block:
    answers, column = field.answers, field.column
    scale = scales.own_scale(answers, scale)
    truth = scales.to_truth(answers, scale)
    remarks.unread(column, column.is_stated & np.isnan(truth))
    remarks.cells("file-note-slips", column, scales.slips(answers, scale))
    block = Block([question], truth[column.codes, None])
    if not np.isnan(answers.weights).all():
        block.support = answers.weights[column.codes, None]
    return block


def _values_block(group: Sequence[SheetField], wording: str | None, room: int) -> Block:
    columns = [
        (f.column, categories.list_separator(f.column) if f.verdict is ColumnKind.LIST else None)
        for f in group
    ]
    name = headings.family if len(group) > 1 else headings.property_label
    label = name(unguard(group[0].title, heading=True))
    return categories.category_block(
        label, columns, wording, min(room, categories.MOST_VALUES), group[0].is_chosen
    )


def _numbers_block(field: SheetField, wording: str | None, room: int, remarks: Remarks) -> Block:
    column, (numbers, unit) = field.column, field.quantities
    if (doubt := doubtful_number(column)) is not None:
        remarks.number(column, doubt, numbers[doubt], field.decimal_mark)
    numbers = np.where([text in {"none", "no"} for text in column.texts], 0, numbers)
    remarks.unread(column, column.is_stated & np.isnan(numbers))
    cells, label = thresholds.without_placeholders(numbers)[column.codes], _label(field)
    if field.verdict is ColumnKind.COUNT and room >= thresholds.MOST_QUESTIONS:
        return thresholds.count_block(label, cells, unit, wording)
    return thresholds.measure_block(label, cells, unit, wording, room)


def _dates_block(field: SheetField, wording: str | None, room: int, remarks: Remarks) -> Block:
    """Dates are asked by their year, and birthdays, which have none, by their month."""
    column, label = field.column, _label(field)
    if numbers := birth_months(column):
        months = [_month(number, label) if number else "" for number in numbers]
        birthdays = Column(label, months, column.codes.astype(np.int32))
        return categories.category_block(label, [(birthdays, None)], wording, room, is_chosen=True)
    years = np.array(list(map(year_in, column.values)))
    if column.share(date_in) < 0.5:  # such as 1,999 or 843
        years = np.where(np.isnan(years), np.floor(field.quantities.numbers), years)
    years = thresholds.without_placeholders(years)
    remarks.unread(column, column.is_stated & np.isnan(years))
    return thresholds.year_block(label, years[column.codes], wording, room)


def _label(field: SheetField) -> str:
    return headings.property_label(unguard(field.title, heading=True))


def _month(month: int, label: str) -> str:
    return f"{month}月" if headings.is_japanese(label) else calendar.month_name[month]


def _why_nothing(field: SheetField) -> SkipReason:
    if not field.column.stated:
        return SkipReason.EMPTY
    if field.verdict in _OF_VALUES:
        is_varied = field.column.is_stated.sum() > 2 and field.column.variety > 0.5
        return SkipReason.ALL_DIFFERENT if is_varied else SkipReason.ALL_SAME
    is_unread = np.isnan(field.quantities.numbers).all() and not field.column.share(date_in)
    return SkipReason.UNREADABLE if is_unread else SkipReason.ALL_SAME
