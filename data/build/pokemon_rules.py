"""What the factual Pokémon questions are made of: a wording, and a rule that answers it."""

import tomllib
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from importlib.resources import files

from data.build.pokemon_species import Species
from data.parts import Ease

YES, PROBABLY, SPLIT, UNLIKELY, NO = 1.0, 0.5, 0.0, -0.5, -1.0

Rule = Callable[[Species], float]

_LISTS = tomllib.loads((files("data.build") / "pokemon_lists.toml").read_text(encoding="utf-8"))


@dataclass(frozen=True, slots=True)
class Fact:
    id: str
    text: str
    trait: str  # what /similar calls a yes, or GROUPING
    ease: Ease
    rule: Rule


def grade(yes: object, probably: object = False, unlikely: object = False) -> float:
    """The truth named by the first condition that holds, or NO."""
    return YES if yes else PROBABLY if probably else UNLIKELY if unlikely else NO


def listed(table: str) -> Mapping[str, frozenset[str]]:
    """A table of `pokemon_lists.toml`: the species ids under each of its keys."""
    return {key: frozenset(ids.split()) for key, ids in _LISTS[table].items()}


def all_listed() -> Iterator[str]:
    for table in _LISTS:
        for ids in listed(table).values():
            yield from ids
