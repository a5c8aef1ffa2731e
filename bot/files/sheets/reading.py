"""Any table to a deck's content, with an account of how it was read."""

from collections.abc import Collection, Sequence

import numpy as np

from bot import limits, text
from bot.errors import Phrase, Refusal
from bot.files.progress import Progress, stage, tracked, unreported
from bot.files.sheets import headings, markers
from bot.files.sheets.assembly import assemble
from bot.files.sheets.columns.answers import settle_marks
from bot.files.sheets.columns.blocks import make_blocks
from bot.files.sheets.columns.field import SheetField
from bot.files.sheets.columns.kinds import choose_kinds, infer_kinds
from bot.files.sheets.columns.questions import Block
from bot.files.sheets.items import ItemColumns, popularity_of
from bot.files.sheets.layout import shapes
from bot.files.sheets.layout.header import from_header
from bot.files.sheets.layout.shifts import realigned
from bot.files.sheets.names import names_column
from bot.files.sheets.properties import Properties
from bot.files.sheets.records import (
    Choices,
    ColumnKind,
    ColumnReading,
    Scale,
    Sheet,
    SheetReading,
    SkipReason,
)
from bot.files.sheets.remarks import Remarks
from bot.files.tables.cells import plain
from bot.files.tables.reading import read_table
from bot.files.tables.table import Column, Table
from bot.names import fold

_OF_ITEMS = (ColumnKind.ALIASES, ColumnKind.PICTURE, ColumnKind.POPULARITY, ColumnKind.DESCRIPTION)


def read_sheet(
    content: bytes,
    filename: str,
    scale: Scale | None = None,
    progress: Progress = unreported,
    choices: Choices | None = None,
    known_names: Collection[str] = (),
) -> SheetReading:
    """Reads CSV, TSV or a workbook, told apart by content. `scale` overrides the judged one.

    `known_names` are those of the deck that the file updates: they show which way round it is.
    Raises `AmbiguousScale` if the scale must be asked for, and a `Refusal` if there is no table of
    items or it is too large. Odd cells and columns only give notes.
    """
    choices = choices or Choices()
    notes: list[Phrase] = []
    table = from_header(read_table(content, filename, notes, stage(progress, 0, 0.6)), notes)
    is_export = shapes.is_export(table.row(0))
    table = realigned(table, notes)
    table, is_swapped, is_poll = shapes.arrange(table, choices.swap, known_names, notes)
    properties = Properties(table)
    if properties.rows:
        table = table.take(np.delete(np.arange(len(table)), properties.rows))
    columns, names_at = _named_rows(table, choices, notes, stage(progress, 0.6, 0.8))
    names = [_name(cell) for cell in columns[names_at].cells()]
    remarks = Remarks(names, notes)
    remarks.cells("file-note-long-names", columns[names_at], _too_long(columns[names_at]))

    own = [column for column in columns if markers.is_item_heading(column.heading)]
    fields = {
        place: SheetField(column, table.decimal_mark, place=place)
        for place, column in enumerate(columns)
        if column not in own and (column.heading or any(column.values))
    }
    others = [field for place, field in fields.items() if place != names_at]
    choose_kinds(others, choices.kinds)
    declared = headings.declared_scale(columns[names_at].heading)
    scale = infer_kinds(others, scale or declared, choices.scale, is_export)
    if declared is None:
        settle_marks([field.answers for field in others if field.verdict is ColumnKind.ANSWERS])
    progress(0.9)

    blocks = make_blocks(others, scale, choices.wordings, is_export, remarks)
    details = ItemColumns(others, own, is_export, remarks)
    popularity = popularity_of(others, remarks)
    key = str.strip if is_export else fold  # a deck's names are kept as they are
    sheet = assemble(names, blocks, details, popularity, properties, is_poll, key, notes)
    _remark_on(sheet, scale, others, notes)
    progress(1.0)
    named = SheetField(columns[names_at], table.decimal_mark, ColumnKind.NAME, place=names_at)
    readings = _column_readings([*{**fields, names_at: named}.values()], blocks)
    return SheetReading(sheet, readings, scale, is_swapped, notes)


def _named_rows(
    table: Table, choices: Choices, notes: list[Phrase], progress: Progress
) -> tuple[list[Column], int]:
    """The columns without the rows that have no name, and which column has the names."""
    if len(table) < 2:
        raise Refusal("file-empty")
    width = table.codes.shape[1]
    columns = [table.column(place) for place in tracked(range(width), width, progress)]
    place = names_column(columns, {plain(heading): kind for heading, kind in choices.kinds.items()})
    names = columns[place]
    # Checked early, to refuse quickly; spellings of one name may still merge.
    if len(names.values) > 2 * limits.DECK_ITEMS:
        raise Refusal("file-too-many-items", limit=limits.DECK_ITEMS)
    is_named = np.array([bool(_name(cell)) for cell in names.values])[names.codes]
    if is_named.all():
        return columns, place
    if not is_named.any():
        raise Refusal("file-empty")
    first = str(table.row_numbers[1:][~is_named][0])
    notes.append(Phrase("file-note-nameless", count=int((~is_named).sum()), row=first))
    return table.take(np.append(True, is_named)).columns(), place


def _name(cell: str) -> str:
    try:
        return text.item_name(text.excerpt(markers.unguard(cell), limits.NAME_LENGTH))
    except Refusal:  # nothing in it can be seen
        return ""


def _too_long(names: Column) -> list[bool]:
    return [len(text.clean(markers.unguard(name))) > limits.NAME_LENGTH for name in names.values]


def _remark_on(
    sheet: Sheet, scale: Scale, fields: Sequence[SheetField], notes: list[Phrase]
) -> None:
    if not sheet.questions:
        notes.append(Phrase("file-note-names-only", first=text.excerpt(sheet.items[0].name)))
        return
    unanswered = np.flatnonzero(np.isnan(sheet.truth).all(axis=1))
    answers = [field.answers for field in fields if field.verdict is ColumnKind.ANSWERS]
    if any(each.is_number.any() for each in answers):
        notes.insert(0, Phrase("file-note-scale", scale=scale.phrase))
    if any(each.has_ticks for each in answers):
        notes.append(Phrase("file-note-ticks"))
    if len(unanswered) < len(sheet.items) and not (sheet.truth > 0).any():
        notes.append(Phrase("file-note-no-yes"))
    if len(unanswered):
        name = text.excerpt(sheet.items[unanswered[0]].name)
        notes.append(Phrase("file-note-unanswered", count=len(unanswered), name=name))


def _column_readings(
    fields: Sequence[SheetField], blocks: Sequence[tuple[list[SheetField], Block]]
) -> tuple[ColumnReading, ...]:
    spans: dict[int, range] = {}
    start = 0
    for group, block in blocks:
        spans |= {field.place: range(start, start + len(block.questions)) for field in group}
        start += len(block.questions)
    readings = []
    for field in fields:
        if isinstance(field.verdict, SkipReason):
            readings.append(ColumnReading(field.title, ColumnKind.SKIP, field.verdict))
        elif field.verdict and (field.column.stated or field.verdict not in _OF_ITEMS):
            span = spans.get(field.place, range(0))
            readings.append(ColumnReading(field.title, field.verdict, questions=span))
    return tuple(readings)
