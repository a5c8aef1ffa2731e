"""The decks that ship with Hunch: `data.load("pokemon")` gives one, ready to play."""

from data.catalogue import About, UnknownDeck, about, load, names
from data.reading.source import SourceError
from data.records import FAMILY, GENERATION, SERIES, SPECIES, Item, Question, Tag

__all__ = [
    "FAMILY",
    "GENERATION",
    "SERIES",
    "SPECIES",
    "About",
    "Item",
    "Question",
    "SourceError",
    "Tag",
    "UnknownDeck",
    "about",
    "load",
    "names",
]
