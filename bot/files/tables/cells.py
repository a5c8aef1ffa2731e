"""The spelling of single cells."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache

from bot.text import clean

REMEMBERED = 2**16  # spellings whose meaning is cached: most tables repeat a few

DASHES = frozenset({"-", "--", "---", "–", "—", "―", "ー", "‐"})
_PLACEHOLDERS = DASHES | {
    *("", "?", "??", "???", ".", "...", "n/a", "n.a.", "na", "nan", "null", "<na>", "\\n"),
    *("unknown", "(unknown)", "tbd", "tba", "no data", "not available", "undefined", "不明"),
    *("not applicable", "not known", "missing"),
    *("#n/a", "#value!", "#ref!", "#div/0!", "#name?", "#num!", "#null!"),
}
_LONGEST_PLACEHOLDER = 20
_ALREADY_PLAIN = re.compile(r"[!-^a-~]+(?: [!-^a-~]+)*")
_PLAIN_PUNCTUATION = str.maketrans("’‘`−_", "'''- ", "\ufe0f")
_LIST_SEPARATORS = ",;|、\n"
_LIST_ENTRY = re.compile(rf' *"((?:[^"]|"")*)" *(?![^{_LIST_SEPARATORS}])|([^{_LIST_SEPARATORS}]+)')


@lru_cache(REMEMBERED)
def plain(cell: str) -> str:
    """The cell without differences of case, width, spacing or typography."""
    if _ALREADY_PLAIN.fullmatch(cell):
        return cell.lower()
    return clean(unicodedata.normalize("NFKC", cell).translate(_PLAIN_PUNCTUATION)).casefold()


def is_placeholder(cell: str) -> bool:
    """Whether the cell is empty, or stands in for something that its author did not know."""
    could_be = len(cell) <= _LONGEST_PLACEHOLDER and not cell[:1].isdigit()
    return could_be and plain(cell) in _PLACEHOLDERS


def split_list(cell: str) -> list[str]:
    """The entries of a list, in which one that holds a separator is in quotation marks."""
    return [bare or quoted.replace('""', '"') for quoted, bare in _LIST_ENTRY.findall(cell)]


def join_list(entries: Iterable[str]) -> str:
    special = set(_LIST_SEPARATORS + '"')
    return "; ".join(
        entry if special.isdisjoint(entry) else '"' + entry.replace('"', '""') + '"'
        for entry in entries
    )
