"""Comparing an item's names with those that another catalogue uses."""

import re

from bot.names import fold
from data import Item

_QUALIFIER = re.compile(r"\s*\([^()]*\)$")
_LONG_VOWEL = re.compile(r"(?<=o)[ou]|(?<=u)u")


def words(text: str) -> list[str]:
    return [fold(word) for word in re.findall(r"\w+", text)]


def phrase(text: str) -> str:
    """Padded, so that `in` and `startswith` match only whole words."""
    return f" {' '.join(words(text))} "


def unqualified(name: str) -> str:
    """Without a closing "(Resident Evil)"."""
    return _QUALIFIER.sub("", name)


def name_key(name: str) -> str:
    """The same for Monkey D. Luffy and Luffy Monkey, or Gojo, Gojō and Gojou."""
    parts = [_LONG_VOWEL.sub("", word) for word in words(unqualified(name))]
    if not all(map(str.isascii, parts)):
        return "".join(parts)
    full = [part for part in parts if part != "the" and (len(part) > 1 or part.isdigit())]
    return " ".join(sorted(full or parts))


def series_names(item: Item) -> list[str]:
    series = [tag for tag in item.tags if tag.kind == "series"]
    return [name for tag in series for name in (tag.name, *tag.aliases, *tag.translations.values())]


def has_tag(item: Item, name: str) -> bool:
    return any(tag.name == name for tag in item.tags)
