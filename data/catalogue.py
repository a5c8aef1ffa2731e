"""Which decks ship, what they are called, and the cached way to load them."""

import tomllib
from dataclasses import dataclass
from functools import cache
from importlib.resources import files

from data.loader import read_deck
from data.locales import Locales
from data.records import Item, Question
from engine import Deck

_ROOT = files("data")
_FIRST = "pokemon"


class UnknownDeck(LookupError):
    """No shipped deck has the name asked for."""


@dataclass(frozen=True, slots=True)
class About:
    """How a deck is presented to players. A missing translation falls back to English."""

    _credits: str
    _title: str
    _subject: str
    _locales: Locales

    def title(self, language: str = "en") -> str:
        return self._locales.text(language, "deck-title") or self._title

    def credits(self, language: str = "en") -> str:
        return self._locales.text(language, "deck-credits") or self._credits

    def subject(self, language: str = "en") -> str:
        """What to think of, as in "Think of an animal"."""
        return self._locales.text(language, "deck-subject") or self._subject


@cache
def names() -> tuple[str, ...]:
    """The shipped decks: Pokémon, then the others in alphabetical order."""
    found = (folder.name for folder in _ROOT.iterdir() if (folder / "deck.toml").is_file())
    return tuple(sorted(found, key=lambda name: (name != _FIRST, name)))


@cache
def about(name: str) -> About:
    """Describe a shipped deck without loading it. Raises UnknownDeck."""
    if name not in names():
        raise UnknownDeck(f"There is no deck called {name!r}. Choose from: {', '.join(names())}.")
    fields = tomllib.loads((_ROOT / name / "deck.toml").read_text(encoding="utf-8"))
    locales = Locales(_ROOT / name / "locales")
    return About(fields["credits"], fields["title"], fields["subject"], locales)


@cache
def load(name: str) -> Deck[Item, Question]:
    """A shipped deck, read once and then shared. Raises UnknownDeck or SourceError."""
    return read_deck(_ROOT / name, about(name)._locales)
