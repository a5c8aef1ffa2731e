"""Forgiving names: which item a person means by what they typed."""

from bot.names.folding import fold
from bot.names.index import SUGGESTIONS, Lookup, NameIndex

__all__ = ["SUGGESTIONS", "Lookup", "NameIndex", "fold"]
