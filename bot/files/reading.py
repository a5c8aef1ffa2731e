"""A spreadsheet to a deck: all of it, or a refusal that says where it is wrong."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from bot import limits, text
from bot.errors import Phrase, Refusal
from bot.files import scales
from bot.files.cells import Role, number_in, split_aliases, unguard, word_in
from bot.files.delimited import Table, filled, text_table
from bot.files.faults import MOST_FAULTS, check_size
from bot.files.layout import Layout, find_layout
from bot.files.records import AmbiguousScale, Progress, Reading, Scale, Sheet
from bot.files.weights import fill_weights, read_weights
from bot.files.workbook import SIGNATURES, workbook_table
from bot.names import fold

_ROWS_PER_REPORT = 100
_SPELLINGS_REMEMBERED = 2**16


def read_sheet(
    content: bytes, filename: str, scale: Scale | None = None, progress: Progress | None = None
) -> Reading:
    """Reads CSV, TSV or xlsx, told apart by content. `scale` overrides the judged one.

    Raises `AmbiguousScale` if the file is sound but its scale must be asked for, and otherwise a
    `Refusal` that names the first few faulty cells.
    """
    check_size(len(content), limits.FILE_BYTES)
    notes: list[Phrase] = []
    with _open_table(content, filename, notes) as table:
        layout, rows = find_layout(filled(table.rows), notes)
        body = _Body(layout, notes)
        for count, (row, cells) in enumerate(rows):
            body.add(row, cells)
            if progress and count % _ROWS_PER_REPORT == 0:
                progress(0.95 * table.share_read())
    reading = body.finish(scale or layout.scale, table.decimal_mark)
    if progress:
        progress(1.0)
    return reading


@contextmanager
def _open_table(content: bytes, filename: str, notes: list[Phrase]) -> Iterator[Table]:
    if content.startswith(SIGNATURES):
        with workbook_table(content, notes) as table:
            yield table
    elif filename.lower().endswith((".json", ".html", ".htm", ".xml", ".pdf")):
        raise Refusal("file-not-a-table")  # text, which would pass for a list of names
    else:
        yield text_table(content, "\t;,|", notes)


class _Body:
    """The rows below the header, gathered one at a time."""

    def __init__(self, layout: Layout, notes: list[Phrase]) -> None:
        self.layout = layout
        self.faults = layout.faults
        self.notes = notes
        self.columns = list(layout.questions)
        self.headless = [c for c in range(max(layout.taken)) if c not in layout.taken]
        self.width = max(layout.taken) + 1
        self.rows: list[int] = []
        self.names: list[str] = []
        self.row_of_name: dict[str, int] = {}
        self.aliases: list[tuple[str, ...]] = []
        self.images: list[str | None] = []
        self.weights: list[str] = []
        # Numbers are kept apart from words, since their meaning depends on the whole file.
        self.numbers: list[NDArray[np.float32]] = []
        self.words: list[NDArray[np.float32]] = []
        self.number_in = lru_cache(_SPELLINGS_REMEMBERED)(number_in)
        self.word_in = lru_cache(_SPELLINGS_REMEMBERED)(word_in)

    def add(self, row: int, cells: list[str]) -> None:
        self.rows.append(row)
        if len(self.rows) > limits.DECK_ITEMS:
            raise Refusal("file-too-many-items", limit=limits.DECK_ITEMS)
        if len(self.rows) * len(self.columns) > limits.DECK_CELLS:
            raise Refusal("file-too-many-cells", limit=limits.DECK_CELLS)
        cells += [""] * (self.width - len(cells))
        self._add_item(row, cells)
        self._add_answers(row, [cells[column] for column in self.columns])
        overflow = range(self.width, len(cells)) if any(cells[self.width :]) else ()
        for column in (*self.headless, *overflow):
            if cells[column].strip():
                cause = Phrase("file-no-heading", cell=text.excerpt(cells[column]))
                self.faults.add(row, column, cause)
                break

    def _add_item(self, row: int, cells: list[str]) -> None:
        def place(role: Role) -> tuple[str, int, int]:
            return unguard(self.layout.cell(cells, role)), row, self.layout.columns.get(role, 0)

        name = self.faults.attempt(text.item_name, *place(Role.NAME)) or ""
        if name and (earlier := self.row_of_name.setdefault(fold(name), row)) != row:
            cause = Phrase("file-repeated-name", name=text.excerpt(name), row=str(earlier))
            self.faults.add(row, self.layout.columns[Role.NAME], cause)
        self.names.append(name)
        self.aliases.append(self.faults.attempt(_aliases_in, *place(Role.ALIASES)) or ())
        self.images.append(self.faults.attempt(text.image_link, *place(Role.IMAGE)))
        self.weights.append(self.layout.cell(cells, Role.POPULARITY))

    def _add_answers(self, row: int, cells: list[str]) -> None:
        numbers = np.fromiter(map(self.number_in, cells), np.float32, len(cells))
        words = np.full_like(numbers, np.nan)
        others = np.flatnonzero(np.isnan(numbers))
        words[others] = [self.word_in(cells[index]) for index in others.tolist()]
        for index in np.flatnonzero(np.isinf(numbers)):
            cause = Phrase("file-not-an-answer", cell=text.excerpt(cells[index]))
            self.faults.add(row, self.columns[index], cause)
            numbers[index] = np.nan
        self.numbers.append(numbers)
        self.words.append(words)

    def finish(self, scale: Scale | None, decimal_mark: str) -> Reading:
        if not self.rows:
            raise Refusal("file-empty")
        popularity = self._popularity(decimal_mark)
        numbers, words = np.stack(self.numbers), np.stack(self.words)
        is_word = ~np.isnan(words)
        choices = (scale,) if scale else scales.plausible_scales(numbers, bool(is_word.any()))
        scale = choices[0]
        truth = scales.to_truth(numbers, scale)
        np.copyto(truth, words, where=is_word)
        self._check_scale(numbers, truth, scale)
        self.faults.refuse_if_any()
        if len(choices) > 1:
            raise AmbiguousScale(choices)
        self._remark_on(truth, scale)
        questions = tuple(self.layout.questions.values())
        sheet = Sheet(
            tuple(self.names), questions, truth, tuple(self.aliases), tuple(self.images), popularity
        )
        return Reading(sheet, scale, self.notes)

    def _popularity(self, decimal_mark: str) -> NDArray[np.float64] | None:
        if Role.POPULARITY not in self.layout.columns:
            return None
        weights = read_weights(self.weights, decimal_mark, self.notes)
        for item in np.flatnonzero(np.isinf(weights) | (weights < 0)):
            cause = Phrase("file-not-a-weight", cell=text.excerpt(self.weights[item]))
            self.faults.add(self.rows[item], self.layout.columns[Role.POPULARITY], cause)
        return fill_weights(weights, self.notes)

    def _check_scale(self, numbers: scales.Numbers, truth: scales.Numbers, scale: Scale) -> None:
        is_stray = scales.strays(numbers, scale)
        for index in np.flatnonzero(scales.outside(numbers, scale))[: 2 * MOST_FAULTS]:
            item, question = divmod(int(index), len(self.columns))
            place = self.rows[item], self.columns[question]
            cell = f"{numbers[item, question]:g}"
            if is_stray[item, question]:
                key = "file-note-stray-yes" if truth[item, question] > 0 else "file-note-stray-no"
                self.notes.append(self.faults.locate(*place, Phrase(key, cell=cell)))
            else:
                self.faults.add(*place, Phrase("file-off-scale", cell=cell, scale=scale.phrase))

    def _remark_on(self, truth: scales.Numbers, scale: Scale) -> None:
        unanswered = np.flatnonzero(np.isnan(truth).all(axis=1))
        if not self.columns:
            self.notes.append(Phrase("file-note-names-only", first=text.excerpt(self.names[0])))
            return
        if len(unanswered) < len(self.rows):
            self.notes.insert(0, Phrase("file-note-scale", scale=scale.phrase))
            if not (truth > 0).any():
                self.notes.insert(1, Phrase("file-note-no-yes"))
        if len(unanswered):
            name, row = text.excerpt(self.names[unanswered[0]]), str(self.rows[unanswered[0]])
            self.notes.append(
                Phrase("file-note-unanswered", count=len(unanswered), name=name, row=row)
            )


def _aliases_in(cell: str) -> tuple[str, ...]:
    return text.aliases(split_aliases(cell))
