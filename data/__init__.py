"""The decks that ship with Hunch: `data.load("pokemon")` gives one, ready to play."""

from data.catalogue import About, UnknownDeck, about, load, names
from data.records import GENERATION, Item, Question, Tag

__all__ = [
    "GENERATION",
    "About",
    "Item",
    "Question",
    "Tag",
    "UnknownDeck",
    "about",
    "load",
    "names",
]
