"""The marks by which an export holds more than answers, and keeps members' text from being marks.

A row whose name is in square brackets is no item: `[slip]` has each question's rate of slips.
"""

import re

from bot.files.sheets import headings

ARTICLE, TAGS = "[article]", "[tags]"
QUESTION, TRAIT, GROUPING, TAG = "question", "trait", "grouping", "tag"
WEIGHT, DONT_KNOW, SLIP, LAST_RESORT = "weight", "don't know", "slip", "last resort"

_LANGUAGE = r"[a-z]{2,3}(?:-[A-Za-z0-9]{2,8})*"
TRANSLATED_NAME = re.compile(rf"name:({_LANGUAGE})")
PROPERTY = re.compile(
    rf"\[((?:{QUESTION}|{TRAIT}):{_LANGUAGE}|{GROUPING}|{WEIGHT}|{DONT_KNOW}|{SLIP}|{LAST_RESORT})\]"
)
TAG_ROW = re.compile(rf"\[{TAG}\] (.+)")

_FORMULA_SIGNS = tuple("=+-@＝＋－＠")
_MARKUP = "<r>"  # XlsxWriter takes text that starts with it for its own


def is_item_heading(heading: str) -> bool:
    """Whether it is one of the columns that only an export has."""
    return heading in {ARTICLE, TAGS} or TRANSLATED_NAME.fullmatch(heading) is not None


def is_total(cell: str) -> bool:
    return headings.TOTAL.fullmatch(cell.strip(" :").casefold()) is not None


def guard(text: str, *, heading: bool = False, typed: bool = False) -> str:
    """The text, behind an apostrophe if it would be taken for a formula or not read as written.

    `typed` is for formats whose cells are marked as text, where a formula's sign is harmless.
    """
    if typed and text.startswith(_FORMULA_SIGNS):
        return text
    return "'" + text if _needs_guard(text, heading) else text


def unguard(cell: str, *, heading: bool = False) -> str:
    """Undoes `guard`. The apostrophe of a name such as 'Salem's Lot stays."""
    return cell[1:] if cell.startswith("'") and _needs_guard(cell, heading) else cell


def _needs_guard(text: str, heading: bool) -> bool:
    bare = text.lstrip("'")
    if bare.startswith((*_FORMULA_SIGNS, _MARKUP)) or is_total(bare):
        return True
    if heading:
        is_reserved = headings.reserved_kind(bare) is not None or is_item_heading(bare)
        return is_reserved or headings.is_identifier(bare)
    return bool(PROPERTY.fullmatch(bare) or TAG_ROW.fullmatch(bare))
