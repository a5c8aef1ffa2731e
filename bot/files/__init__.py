"""Files to decks and back.

Everything here is synchronous and belongs in a worker process, whose time and memory are limited:
a few kilobytes of xlsx can claim gigabytes. Results and refusals can be pickled.
"""

from bot.files.progress import Progress
from bot.files.ratings.reading import Ratings, read_ratings
from bot.files.ratings.titles import unnumbered
from bot.files.sheets.columns.questions import PLACE
from bot.files.sheets.headings import heading_key
from bot.files.sheets.reading import read_sheet
from bot.files.sheets.records import (
    AmbiguousScale,
    Choices,
    ColumnKind,
    ColumnReading,
    Scale,
    Sheet,
    SheetReading,
    SkipReason,
)
from bot.files.sheets.writing import write_sheet
from bot.files.tables.reading import is_packed
from bot.files.tables.writing import FORMATS

__all__ = [
    "FORMATS",
    "PLACE",
    "AmbiguousScale",
    "Choices",
    "ColumnKind",
    "ColumnReading",
    "Progress",
    "Ratings",
    "Scale",
    "Sheet",
    "SheetReading",
    "SkipReason",
    "heading_key",
    "is_packed",
    "read_ratings",
    "read_sheet",
    "unnumbered",
    "write_sheet",
]
