"""Files to decks and back. Everything here is synchronous and belongs off the event loop."""

from bot.files.ratings import read_ratings
from bot.files.reading import read_sheet
from bot.files.records import AmbiguousScale, Ratings, Reading, Scale, Sheet
from bot.files.writing import FORMATS, write_sheet

__all__ = [
    "FORMATS",
    "AmbiguousScale",
    "Ratings",
    "Reading",
    "Scale",
    "Sheet",
    "read_ratings",
    "read_sheet",
    "write_sheet",
]
