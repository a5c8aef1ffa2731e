"""The decks that ship with Hunch: `data.load("pokemon")` gives one, ready to play."""

from data.catalogue import About, UnknownDeck, about, load, names
from data.records import Item, Question

__all__ = ["About", "Item", "Question", "UnknownDeck", "about", "load", "names"]
