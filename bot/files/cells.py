"""The spelling of single cells: answers, headings, lists of aliases and guarded text."""

import math
import re
import unicodedata
from collections.abc import Iterable
from enum import Enum, auto

from bot.files.records import Scale
from bot.text import clean

ANSWER_WORDS = {1.0: "yes", 0.5: "probably", 0.0: "don't know", -0.5: "probably not", -1.0: "no"}

# Spreadsheets save TRUE and FALSE in their own language, hence the European words.
_SYNONYMS = {
    1.0: "y|true|t|はい|○|◯|⭕|✓|✔|✅|ja|oui|si|sí|sim|wahr|vrai|verdadero|verdadeiro|vero|waar",
    0.5: "probably yes|likely|たぶん|たぶんそう|多分|多分そう|たぶんはい|部分的にそう",
    0.0: "dont know|do not know|i don't know|idk|maybe|unsure|not sure|わからない|分からない",
    -0.5: "probably no|unlikely|たぶん違う|たぶんちがう|多分違う|たぶんいいえ|そうでもない",
    -1.0: "n|false|f|いいえ|×|✕|✗|✘|❌|nein|non|não|nee|falsch|faux|falso|onwaar",
    math.nan: "|?|-|–|—|unknown|n/a|#n/a|na|nan|null|不明",
}
_WORDS = {word: truth for truth, word in ANSWER_WORDS.items()} | {
    word: truth for truth, words in _SYNONYMS.items() for word in words.split("|")
}
_PLAIN_PUNCTUATION = str.maketrans("’‘`−_", "'''- ", "\ufe0f")
_NUMBER = re.compile(r"([+-]?(?:\d+(?:[.,]\d*)?|[.,]\d+)(?:e[+-]?\d+)?) ?(%)?")
_LONGEST_HEADING = 40


class Role(Enum):
    """What a column holds, if not a question."""

    NAME = auto()
    ALIASES = auto()
    IMAGE = auto()
    POPULARITY = auto()
    IGNORED = auto()


_HEADINGS = {
    Role.NAME: "name|names|item|items|item name|title|word|character|member|名前|名称",
    Role.ALIASES: "alias|aliases|alias(es)|aka|also known as|other names|nicknames|別名",
    Role.IMAGE: "image|images|image url|image link|picture|picture url|picture link|photo|画像",
    Role.POPULARITY: "popularity|人気|人気度",
    Role.IGNORED: "id|#|no.|index|note|notes|comment|comments|remarks|description|備考|メモ",
}
_ROLES = {heading: role for role, names in _HEADINGS.items() for heading in names.split("|")}
_TOTALS = frozenset({"total", "totals", "grand total", "sum", "合計"})
_DECLARATIONS = {f"name (scale {scale})": scale for scale in Scale}

_ALIAS_SEPARATORS = ",;|、\n"
_ALIAS = re.compile(
    rf' *"((?:[^"]|"")*)" *(?![^{_ALIAS_SEPARATORS}])|([^{_ALIAS_SEPARATORS}]+)',
)

# Besides formulas: XlsxWriter takes text that starts with <r> for its own markup.
_UNSAFE_STARTS = (*"=+-@＝＋－＠", "<r>")


def plain(cell: str) -> str:
    """The cell without differences of case, width, spacing or typography."""
    return clean(unicodedata.normalize("NFKC", cell).translate(_PLAIN_PUNCTUATION)).casefold()


def word_in(cell: str) -> float:
    """The truth that the cell states in words, or NaN."""
    return _WORDS.get(plain(cell), math.nan)


def number_in(cell: str) -> float:
    """The cell's number; NaN for an answer in words or a blank; infinity for anything else."""
    if not (match := _NUMBER.fullmatch(cell)):  # most numbers need no tidying
        text = plain(cell)
        if text in _WORDS:
            return math.nan
        match = _NUMBER.fullmatch(text)
    if match:
        number = float(match[1].replace(",", ".")) / (100 if match[2] else 1)
        if abs(number) < 1e30:  # within single precision
            return number
    return math.inf


def quantity_in(cell: str) -> float:
    """As `number_in`, for columns in which an answer in words makes no sense."""
    return number_in(cell) if math.isnan(word_in(cell)) else math.inf


def is_answer(cell: str) -> bool:
    """Whether the cell could be an answer on some scale."""
    return not abs(number_in(cell)) > 5


def role_of(heading: str) -> Role | None:
    if len(heading.strip()) > _LONGEST_HEADING:
        return None
    return Role.NAME if declared_scale(heading) else _ROLES.get(plain(heading))


def declared_scale(heading: str) -> Scale | None:
    """The scale that the heading of the names states, as in "name (scale signed)"."""
    return _DECLARATIONS.get(plain(heading))


def is_total(cell: str) -> bool:
    return cell.strip(" :").casefold() in _TOTALS


def split_aliases(cell: str) -> list[str]:
    return [bare or quoted.replace('""', '"') for quoted, bare in _ALIAS.findall(cell)]


def join_aliases(aliases: Iterable[str]) -> str:
    special = set(_ALIAS_SEPARATORS + '"')
    return "; ".join(
        alias if special.isdisjoint(alias) else '"' + alias.replace('"', '""') + '"'
        for alias in aliases
    )


def guard(text: str, *, heading: bool = False, typed: bool = False) -> str:
    """The text, behind an apostrophe if it would be taken for a formula, a total or a heading.

    `typed` is for formats whose cells are marked as text, where a formula's sign is harmless.
    """
    if typed and text.startswith(_UNSAFE_STARTS[:-1]):
        return text
    return "'" + text if _needs_guard(text, heading) else text


def unguard(cell: str, *, heading: bool = False) -> str:
    """Undoes `guard`. The apostrophe of a name such as 'Salem's Lot stays."""
    cell = cell.strip()
    return cell[1:] if cell.startswith("'") and _needs_guard(cell, heading) else cell


def _needs_guard(text: str, heading: bool) -> bool:
    bare = text.lstrip("'")
    is_special = role_of(bare) is not None if heading else is_total(bare)
    return is_special or bare.startswith(_UNSAFE_STARTS)
