"""Which decks ship, what they are called, and the cached way to load them."""

import tomllib
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from typing import Any

from data.reading.deck import read_deck
from data.records import Item, Question
from engine import Deck

_DECKS = files("data") / "decks"
_FIRST = "pokemon"


class UnknownDeck(LookupError):
    """No shipped deck has the name asked for."""


@dataclass(frozen=True, slots=True)
class About:
    """How a deck is presented to players. A missing translation falls back to English."""

    _settings: Mapping[str, Any]

    def title(self, language: str = "en") -> str:
        return self._text("title", language)

    def credits(self, language: str = "en") -> str:
        return self._text("credits", language)

    def subject(self, language: str = "en") -> str:
        """What to think of, as in "Think of an animal"."""
        return self._text("subject", language)

    def _text(self, key: str, language: str) -> str:
        return str(self._settings.get(f"{key}:{language}", self._settings[key]))


@cache
def names() -> tuple[str, ...]:
    """The shipped decks: Pokémon, then the others in alphabetical order."""
    found = (folder.name for folder in _DECKS.iterdir() if (folder / "deck.toml").is_file())
    return tuple(sorted(found, key=lambda name: (name != _FIRST, name)))


def about(name: str) -> About:
    """Describe a shipped deck without loading it. Raises UnknownDeck."""
    return About(_settings(name))


@cache
def load(name: str) -> Deck[Item, Question]:
    """A shipped deck, read once and then shared. Raises UnknownDeck or SourceError."""
    return read_deck(_DECKS / name, _settings(name))


def series_text(name: str, title: str) -> str:
    """How a deck asks whether an item is from this series; empty if it has no such questions."""
    return str(_settings(name).get("series", {}).get("text", "")).format(title)


@cache
def _settings(name: str) -> Mapping[str, Any]:
    if name not in names():
        raise UnknownDeck(f"There is no deck called {name!r}. Choose from: {', '.join(names())}.")
    return tomllib.loads((_DECKS / name / "deck.toml").read_text(encoding="utf-8"))
