"""Questions on an item's English name, for when nothing else tells two items apart."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterator, Sequence
from importlib.resources import files

import numpy as np

from data.locales import Locales
from data.parts import Cells
from data.records import Item, Question

_LOCALES = Locales(files(__name__) / "locales")
_LAST_INITIALS = "cflps"
_VOWELS = "aeiou"
_LENGTHS = (6, 8)


def spelling_questions(items: Sequence[Item], truth: Cells) -> tuple[list[Question], Cells]:
    """Questions to add to a deck whose other cells are `truth`, and their items × questions cells.

    A dozen general ones serve every deck. Items that are still alike after those each get one on
    alphabetical order, so that any two items differ somewhere.
    """
    general = dict(_general([_letters(item.name) for item in items]))
    profiles = np.column_stack([truth > 0, *general.values()])
    answers = general | dict(_tie_breakers(items, [row.tobytes() for row in profiles]))
    return list(answers), np.where(list(answers.values()), 1, -1).astype(np.float32).T


def _general(names: Sequence[str]) -> Iterator[tuple[Question, list[bool]]]:
    for last in _LAST_INITIALS:
        question = _question("starts", last, letter=last.upper())
        yield question, ["a" <= name[:1] <= last for name in names]
    for vowel in _VOWELS:
        yield _question("contains", vowel, letter=vowel.upper()), [vowel in name for name in names]
    for count in _LENGTHS:
        yield _question("longer", count, count=count), [len(name) > count for name in names]


def _tie_breakers(
    items: Sequence[Item], profiles: Sequence[bytes]
) -> Iterator[tuple[Question, list[bool]]]:
    keys = [(_letters(item.name), item.name) for item in items]
    alike = defaultdict(list)
    for index, profile in enumerate(profiles):
        alike[profile].append(index)
    for group in alike.values():
        for index in sorted(group, key=keys.__getitem__)[1:]:
            question = _question("before", items[index].id, name=items[index].name)
            yield question, [key < keys[index] for key in keys]


def _question(kind: str, variant: str | int, **arguments: str | int) -> Question:
    texts = _LOCALES.translations(f"spelling-{kind}", **arguments)
    return Question(f"spelling-{kind}-{variant}", texts.pop("en"), texts)


def _letters(name: str) -> str:
    """The name as a player spells it: a to z only, without accents or a bracketed note."""
    return re.sub(r"\(.*\)|[^a-z]", "", unicodedata.normalize("NFKD", name).casefold())
