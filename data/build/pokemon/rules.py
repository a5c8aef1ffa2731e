"""What the rules are made of. A rule answers one question of the deck's `questions/facts.csv`."""

import tomllib
from collections.abc import Callable, Iterator, Mapping
from importlib.resources import files

from data.build.pokemon.pokeapi import Pokemon

YES, PROBABLY, SPLIT, UNLIKELY, NO = 1.0, 0.5, 0.0, -0.5, -1.0

Rule = Callable[[Pokemon], float]
Rules = dict[str, Rule]  # by question id

_LISTS = tomllib.loads((files(__package__) / "lists.toml").read_text(encoding="utf-8"))

NICKNAMES: Mapping[str, list[str]] = _LISTS.pop("nicknames")
SKIPPED_FORMS = frozenset(_LISTS.pop("skipped-forms").split())


def grade(yes: object, probably: object = False, unlikely: object = False) -> float:
    """The truth named by the first condition that holds, or NO."""
    return YES if yes else PROBABLY if probably else UNLIKELY if unlikely else NO


def listed(table: str) -> Mapping[str, frozenset[str]]:
    """A table of `lists.toml`: the Pokémon's ids under each of its keys."""
    return {key: frozenset(ids.split()) for key, ids in _LISTS[table].items()}


def all_listed() -> Iterator[str]:
    yield from NICKNAMES
    for table in _LISTS:
        for ids in listed(table).values():
            yield from ids
