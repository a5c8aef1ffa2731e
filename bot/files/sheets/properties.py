"""The rows of an export that describe its questions and tags, rather than items."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np
from numpy.typing import NDArray

from bot import limits
from bot.files.sheets import headings, markers
from bot.files.sheets.columns.answers import word_in
from bot.files.sheets.items import aliases_in, tag_in, translations_in
from bot.files.sheets.records import ColumnKind
from bot.files.tables.numbers import number_in
from bot.files.tables.table import Table
from bot.text import clean, excerpt
from data import Question, Tag


class Properties:
    """`rows` are the table's rows that hold them, and `tags` has each tag with its other names."""

    def __init__(self, table: Table) -> None:
        self.rows: list[int] = []
        self.tags: dict[Tag, Tag] = {}
        self._cells: dict[str, list[str]] = {}
        header = table.row(0)
        names = next((p for p, cell in enumerate(header) if _heads(cell, ColumnKind.NAME)), 0)
        for row, code in enumerate(table.codes[:, names].tolist()):
            name = table.spellings[code]
            if marked := row and (
                markers.PROPERTY.fullmatch(name) or markers.TAG_ROW.fullmatch(name)
            ):
                self.rows.append(row)
                cells = [clean(markers.unguard(cell)) for cell in table.row(row)]
                if marked.re is markers.PROPERTY:
                    self._cells[marked[1]] = cells
                elif tag := tag_in(marked[1]):
                    self.tags[tag] = _named(tag, dict(zip(header, cells, strict=True)))

    def describe(self, question: Question, place: int | None) -> Question:
        """The question of the column at `place`, with its translations and traits."""
        if place is None or not self._cells:
            return question
        return replace(
            question,
            translations=self._by_language(markers.QUESTION, place),
            traits=self._by_language(markers.TRAIT, place) or question.traits,
            is_grouping=bool(self.flags(markers.GROUPING, [place])[0]),
        )

    def numbers(self, name: str, places: Sequence[int | None], most: float) -> NDArray[np.float64]:
        """For each column a number from 0 to `most`, or NaN."""
        numbers = np.array([number_in(cell) for cell in self._row(name, places)], float)
        return np.where((numbers >= 0) & (numbers <= most), numbers, np.nan)

    def flags(self, name: str, places: Sequence[int | None]) -> NDArray[np.bool_]:
        return np.array([word_in(cell) > 0 for cell in self._row(name, places)], bool)

    def _row(self, name: str, places: Sequence[int | None]) -> list[str]:
        cells = self._cells.get(name)
        return [cells[place] if cells and place is not None else "" for place in places]

    def _by_language(self, name: str, place: int) -> dict[str, str]:
        return {
            key.partition(":")[2]: excerpt(cells[place], limits.QUESTION_LENGTH)
            for key, cells in self._cells.items()
            if key.startswith(f"{name}:") and cells[place]
        }


def _heads(heading: str, kind: ColumnKind) -> bool:
    return headings.reserved_kind(heading) is kind


def _named(tag: Tag, cells: dict[str, str]) -> Tag:
    aliases = next((cell for key, cell in cells.items() if _heads(key, ColumnKind.ALIASES)), "")
    listed = aliases_in(aliases, is_export=True)[: limits.ALIASES_PER_ITEM]
    return replace(tag, aliases=listed, translations=translations_in(cells))
