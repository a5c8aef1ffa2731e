"""Telling columns of answers from categories and counts that resemble them."""

from collections.abc import Sequence

import numpy as np

from bot.files.sheets import headings
from bot.files.sheets.columns import scales
from bot.files.sheets.columns.answers import is_readable
from bot.files.sheets.columns.field import MOST, SheetField, Verdict
from bot.files.sheets.records import ColumnKind, Scale


def answers_in_words(field: SheetField) -> Verdict | None:
    """Answers, if that is what the column's words are. A few typing errors are allowed."""
    column = field.column
    if column.share(is_readable) < 0.5:
        return None if column.stated else ColumnKind.ANSWERS
    answers = field.answers
    is_odd = column.is_stated & ~answers.is_word & ~answers.is_number
    words, odd = answers.count(answers.is_word), answers.count(is_odd)
    # M beside F, or S beside N, is no typing error.
    is_code = any(len(text) == 1 for text in answers.spellings(is_odd)) and all(
        len(text) == 1 and text.isascii() for text in answers.spellings(answers.is_word)
    )
    is_code &= not {"y", "n"} <= answers.spellings(answers.is_word)
    if not words or is_code or answers.count(abs(answers.numbers) > 5) > words / 4:
        return None
    if answers.spellings(answers.is_word) <= {"none", "なし", "無", "varies"}:
        return None if odd or answers.is_number.any() else ColumnKind.ANSWERS
    are_slips = odd == is_odd.sum() and odd <= max(1, column.stated / 4)
    if 10 * odd <= column.stated or are_slips or headings.is_question(column.heading):
        return ColumnKind.ANSWERS
    return None


def find_numeric_answers(
    fields: Sequence[SheetField], scale: Scale | None, preferred: Scale | None, is_export: bool
) -> Scale:
    """A 4 is "probably" in a grid of such numbers or under a question, and elsewhere a count."""
    known = [f.answers for f in fields if f.verdict is ColumnKind.ANSWERS and f.column.stated]
    undecided = [field for field in fields if field.verdict is None]
    numeric = [
        field
        for field in undecided
        if field.column.share(is_readable) >= MOST
        and field.answers.is_number.any()
        and any(scales.fits(field.answers, each) for each in Scale if each is not Scale.WORDS)
    ]
    # In a grid of scores, one headed "price" is a score too.
    is_scored = sum(not scales.is_binary(field.answers) for field in numeric) > 2
    numeric = [
        field
        for field in numeric
        if is_export or _is_yes_or_no(field) or not _is_quantity(field, is_scored)
    ]
    graded = [field for field in numeric if not scales.is_binary(field.answers)]
    others = len(known) + len(undecided) - len(numeric)
    is_stated = scale not in (None, Scale.WORDS)
    if not is_stated and not _is_grid(graded, len(numeric) - len(graded), others):
        numeric = list(filter(_is_yes_or_no, numeric))
    if scale is None or not is_stated:
        mixed = [answers for answers in known if answers.is_number.any()]
        scale = scales.judge_scale([field.answers for field in numeric] + mixed, preferred)
    for field in numeric:
        is_asked = headings.is_question(field.column.heading)
        if is_asked or scales.is_binary(field.answers) or scales.fits(field.answers, scale):
            field.verdict = ColumnKind.ANSWERS
    return scale


def _is_quantity(field: SheetField, is_scored: bool) -> bool:
    """Whether its heading names a quantity, and its numbers could be one."""
    heading, numbers = headings.words(field.title), field.answers.numbers[field.answers.is_number]
    if is_scored:
        are_pairs = headings.PAIRED.search(heading) and not (numbers % 2).any()
        return bool(are_pairs or headings.STATED_QUANTITY.search(heading))
    is_signed = numbers.min() < 0 and abs(numbers).max() <= 1
    return not is_signed and headings.QUANTITY.search(heading) is not None


def _is_yes_or_no(field: SheetField) -> bool:
    """Whether its numbers are answers whatever the other columns hold."""
    numbers = field.answers.numbers[field.answers.is_number]
    is_plain = scales.is_binary(field.answers) or np.isin(numbers, (-1, -0.5, 0, 0.5, 1)).all()
    return bool(is_plain) or headings.is_question(field.column.heading)


def _is_grid(graded: Sequence[SheetField], binary: int, others: int) -> bool:
    """Whether graded answers are the rule in this file. Those of 1 to 5 leave no room for 0s."""
    highest = max(
        (float(np.nanmax(field.answers.numbers, initial=0)) for field in graded), default=0
    )
    if sum(scales.fits(field.answers, Scale.SIGNED) for field in graded) * 2 >= len(graded):
        return len(graded) + binary > others
    return len(graded) > binary + others and (highest >= 4 or not binary + others)
