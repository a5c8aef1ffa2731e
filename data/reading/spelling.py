"""Questions on an item's English name, for when nothing else tells two items apart."""

import re
import tomllib
import unicodedata
from collections import defaultdict
from collections.abc import Hashable, Iterator, Sequence
from importlib.resources import files

import numpy as np

from data.reading.labels import Truth
from data.reading.source import translations
from data.records import Item, Question

_WORDING = tomllib.loads((files("data") / "decks" / "spelling.toml").read_text(encoding="utf-8"))
_NOT_SPELT = re.compile(r"\(.*\)|[^a-z]")
_LAST_INITIALS = "cflps"
_VOWELS = "aeiou"
_LENGTHS = (6, 8)


def spelling_questions(items: Sequence[Item], truth: Truth) -> tuple[list[Question], Truth]:
    """Questions to add to a deck whose other cells are `truth`, and their items × questions cells.

    A dozen general ones serve every deck. Items that are still alike after those each get one on
    alphabetical order, so that any two items differ somewhere.
    """
    names = [_letters(item.name) for item in items]
    general = dict(_general(names))
    yeses = np.packbits(truth > 0, axis=1)
    profiles = list(zip(map(bytes, yeses), *general.values(), strict=True))
    answers = general | dict(_tie_breakers(items, names, profiles))
    return list(answers), np.where(list(answers.values()), 1, -1).astype(np.float32).T


def _general(names: Sequence[str]) -> Iterator[tuple[Question, list[bool]]]:
    for last in _LAST_INITIALS:
        question = _question("starts", last, last.upper())
        yield question, ["a" <= name[:1] <= last for name in names]
    for vowel in _VOWELS:
        yield _question("contains", vowel, vowel.upper()), [vowel in name for name in names]
    for count in _LENGTHS:
        yield _question("longer", count, str(count)), [len(name) > count for name in names]


def _tie_breakers(
    items: Sequence[Item], names: Sequence[str], profiles: Sequence[Hashable]
) -> Iterator[tuple[Question, list[bool]]]:
    keys = [(name, item.name) for name, item in zip(names, items, strict=True)]
    alike = defaultdict(list)
    for index, profile in enumerate(profiles):
        alike[profile].append(index)
    for group in alike.values():
        for index in sorted(group, key=keys.__getitem__)[1:]:
            question = _question("before", items[index].id, items[index].name)
            yield question, [key < keys[index] for key in keys]


def _question(kind: str, variant: str | int, shown: str) -> Question:
    texts = {key: text.format(shown) for key, text in _WORDING[kind].items()}
    return Question(f"spelling-{kind}-{variant}", texts["text"], translations(texts, "text"))


def _letters(name: str) -> str:
    """The name as a player spells it: a to z only, without accents or a bracketed note."""
    return _NOT_SPELT.sub("", unicodedata.normalize("NFKD", name).casefold())
