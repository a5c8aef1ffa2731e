"""A column, with what has been worked out about it."""

from dataclasses import dataclass
from functools import cached_property

from bot.files.sheets import headings
from bot.files.sheets.columns.answers import Answers
from bot.files.sheets.records import ColumnKind, SkipReason
from bot.files.tables.numbers import Quantities, quantities
from bot.files.tables.table import Column

Verdict = ColumnKind | SkipReason

MOST = 0.8  # of a column's cells, for it to be of their kind


@dataclass
class SheetField:
    """A column on its way to being understood. `verdict` is None until it has been."""

    column: Column
    decimal_mark: str
    verdict: Verdict | None = None
    is_chosen: bool = False
    place: int = 0

    @property
    def title(self) -> str:
        return headings.title(self.column.heading, self.place)

    @cached_property
    def answers(self) -> Answers:
        return Answers(self.column)

    @cached_property
    def quantities(self) -> Quantities:
        return quantities(self.column, self.decimal_mark)
