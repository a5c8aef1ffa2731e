"""The columns that say more about an item: other names, a picture, tags and popularity."""

import re
from collections.abc import Callable, Mapping, Sequence
from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

from bot import limits, text
from bot.errors import Phrase, Refusal
from bot.files.sheets import markers
from bot.files.sheets.columns.field import SheetField
from bot.files.sheets.markers import unguard
from bot.files.sheets.records import ColumnKind
from bot.files.sheets.remarks import Remarks
from bot.files.tables.cells import is_placeholder, split_list
from bot.files.tables.numbers import doubtful_number
from bot.files.tables.table import Column
from bot.names import fold
from data import GENERATION, Item, Tag

T = TypeVar("T")

_LONGEST_DESCRIPTION = 500
_NO_ALIAS = re.compile(r"none|no (alter egos?|alias(es)?)( found)?\.?", re.IGNORECASE)


class ItemColumns:
    """Each row's details. `own` are the columns that only an export has."""

    def __init__(
        self, fields: Sequence[SheetField], own: Sequence[Column], is_export: bool, remarks: Remarks
    ) -> None:
        def read(kind: ColumnKind, parse: Callable[[str], T]) -> list[list[T | None]]:
            return [
                _parsed(field.column, parse, remarks) for field in fields if field.verdict is kind
            ]

        self._aliases = read(ColumnKind.ALIASES, lambda cell: aliases_in(cell, is_export))
        self._images = read(ColumnKind.PICTURE, _image_in)
        self._descriptions = read(ColumnKind.DESCRIPTION, _description_in)
        self._own = {
            column.heading: [text.clean(unguard(c)) for c in column.cells()] for column in own
        }

    def item(
        self, name: str, rows: Sequence[int], tags: Sequence[Tag], known: Mapping[Tag, Tag]
    ) -> Item:
        """The item of these rows. `known` has the tags that the file gives other names."""

        def given(columns: Sequence[Sequence[T | None]]) -> list[T]:
            return [value for column in columns for row in rows if (value := column[row])]

        own = {heading: cells[rows[0]] for heading, cells in self._own.items()}
        aliases = dict.fromkeys(alias for aliases in given(self._aliases) for alias in aliases)
        listed = filter(None, map(tag_in, split_list(own.get(markers.TAGS, ""))))
        return Item(
            id=fold(name),
            name=name,
            aliases=tuple(aliases)[: limits.ALIASES_PER_ITEM],
            image=next(iter(given(self._images)), None),
            tags=(*(known.get(tag, tag) for tag in dict.fromkeys(listed)), *tags),
            translations=translations_in(own),
            description=next(iter(given(self._descriptions)), ""),
            article=text.excerpt(own.get(markers.ARTICLE, ""), limits.LINK_LENGTH) or None,
        )


def translations_in(cells: Mapping[str, str]) -> dict[str, str]:
    """The names in a row's cells, which are given by heading."""
    return {
        match[1]: text.excerpt(cell, limits.NAME_LENGTH)
        for heading, cell in cells.items()
        if cell and (match := markers.TRANSLATED_NAME.fullmatch(heading))
    }


def tag_in(entry: str) -> Tag | None:
    """From "series: Naruto"."""
    kind, _, name = (text.excerpt(part, limits.NAME_LENGTH) for part in entry.partition(":"))
    return Tag(kind, name) if kind and name and (kind != GENERATION or name.isdecimal()) else None


def aliases_in(cell: str, is_export: bool) -> tuple[str, ...]:
    if not is_export:
        if is_placeholder(cell) or _NO_ALIAS.fullmatch(cell):
            return ()
        if cell.startswith("['") and cell.endswith("']"):
            cell = cell[2:-2].replace("', '", ";")
    names = [name for name in map(text.clean, split_list(cell)) if len(name) <= limits.NAME_LENGTH]
    return tuple(dict.fromkeys(filter(None, names)))


def popularity_of(fields: Sequence[SheetField], remarks: Remarks) -> NDArray[np.float64] | None:
    """Each row's weight, all positive; None if no column says anything."""
    field = next((field for field in fields if field.verdict is ColumnKind.POPULARITY), None)
    if field is None:
        return None
    column, numbers = field.column, field.quantities.numbers
    remarks.unread(column, column.is_stated & ~(numbers >= 0))
    if (doubt := doubtful_number(column)) is not None:
        remarks.number(column, doubt, numbers[doubt], field.decimal_mark)
    weights: NDArray[np.float64] = np.where(numbers >= 0, numbers, np.nan)[column.codes]
    positive = weights[weights > 0]
    if not positive.size:
        return None
    if zeros := int(np.count_nonzero(weights == 0)):
        remarks.notes.append(Phrase("file-note-popularity-zero", count=zeros))
        weights = np.where(weights == 0, positive.min() / 2, weights)
    if blanks := int(np.count_nonzero(np.isnan(weights))):
        remarks.notes.append(Phrase("file-note-popularity-blank", count=blanks))
        weights = np.where(np.isnan(weights), np.nanmedian(weights), weights)
    return weights


def _image_in(cell: str) -> str | None:
    return None if is_placeholder(cell) else text.image_link(cell)


def _description_in(cell: str) -> str:
    return text.excerpt(cell, _LONGEST_DESCRIPTION)


def _parsed(column: Column, parse: Callable[[str], T], remarks: Remarks) -> list[T | None]:
    values: list[T | None] = []
    refused = np.zeros(len(column.values), bool)
    for code, cell in enumerate(column.values):
        try:
            values.append(parse(unguard(cell)))
        except Refusal:
            values.append(None)
            refused[code] = True
    remarks.unread(column, refused)
    return [values[code] for code in column.codes.tolist()]
