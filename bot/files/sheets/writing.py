"""A deck to a spreadsheet that reads back as the same deck, and then writes the same bytes."""

import math
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache, partial

import numpy as np
from numpy.typing import NDArray

from bot.files.progress import Progress, tracked, unreported
from bot.files.sheets import markers
from bot.files.sheets.columns.answers import ANSWER_WORDS, with_weight
from bot.files.sheets.records import Scale, Sheet
from bot.files.tables.cells import REMEMBERED, join_list
from bot.files.tables.writing import Cell, write_table
from data import Item, Tag

_MOST_CELLS_IN_WORDS = 500_000  # beyond this, numbers: they take half the space and time

Guard = Callable[[str], str]


def write_sheet(sheet: Sheet, file_format: str, progress: Progress = unreported) -> bytes:
    """The sheet as a file in one of `FORMATS`. What is all defaults gets no row or column."""
    typed = file_format == "xlsx"
    guard = partial(markers.guard, typed=typed)
    words = ANSWER_WORDS if sheet.truth.size <= _MOST_CELLS_IN_WORDS else {}
    tags = list(dict.fromkeys(tag for item in sheet.items for tag in item.tags))
    details = _details(sheet, tags, guard)
    weights = _usual_weights(sheet)

    def rows() -> Iterator[list[Cell]]:
        asked = (guard(question.text, heading=True) for question in sheet.questions)
        yield [_names_heading(sheet, words), *details, *asked]
        for name, cells in _properties(sheet, weights, guard).items():
            if any(cell != "" for cell in cells):
                yield [f"[{name}]", *[""] * len(details), *cells]
        answers = tracked(_answers(sheet, weights, words), len(sheet.items), progress)
        for item, cells, *more in zip(sheet.items, answers, *details.values(), strict=True):
            yield [guard(item.name), *more, *cells]
        for tag in tags:
            if tag.aliases or tag.translations:
                names = _other_names(tag, guard)
                yield [f"[{markers.TAG}] {_spelled(tag)}", *(names.get(key, "") for key in details)]

    content = write_table(rows(), file_format, text_columns=3)
    progress(1.0)
    return content


def _names_heading(sheet: Sheet, words: dict[float, str]) -> str:
    """It states the scale where numbers might not show theirs, or blanks might pass for noes."""
    if any(not (np.isnan(row) | np.isin(row, list(words))).all() for row in sheet.truth):
        return f"name (scale {Scale.SIGNED})"
    is_like_ticks = np.isnan(sheet.truth).any() and not (sheet.truth < 0).any()
    return f"name (scale {Scale.WORDS})" if is_like_ticks and (sheet.truth > 0).any() else "name"


def _details(sheet: Sheet, tags: Sequence[Tag], guard: Guard) -> dict[str, Sequence[Cell]]:
    """The columns between the names and the answers, by heading."""
    items = sheet.items
    names = [_other_names(item, guard) for item in items]
    records: list[Item | Tag] = [*items, *tags]
    languages = sorted({language for record in records for language in record.translations})
    weights = () if sheet.popularity is None else sheet.popularity
    optional: dict[str, Sequence[Cell]] = {
        "popularity": [_number(f"{weight:.15g}") for weight in weights],
        "description": [guard(item.description) for item in items],
        markers.ARTICLE: [guard(item.article or "") for item in items],
        markers.TAGS: [guard(join_list(map(_spelled, item.tags))) for item in items],
    }
    return {
        "aliases": [row["aliases"] for row in names],
        "image": [item.image or "" for item in items],
        **{f"name:{key}": [row.get(f"name:{key}", "") for row in names] for key in languages},
        **{heading: cells for heading, cells in optional.items() if any(cells)},
    }


def _other_names(record: Item | Tag, guard: Guard) -> dict[str, str]:
    translations = {f"name:{key}": guard(name) for key, name in record.translations.items()}
    return {"aliases": guard(join_list(record.aliases)), **translations}


def _spelled(tag: Tag) -> str:
    return f"{tag.kind}: {tag.name}"


def _properties(sheet: Sheet, weights: NDArray[np.floating], guard: Guard) -> dict[str, list[Cell]]:
    """The rows that describe the questions, by name."""
    questions = sheet.questions
    rows: dict[str, list[Cell]] = {}
    for name, texts in (
        (markers.QUESTION, [question.translations for question in questions]),
        (markers.TRAIT, [question.traits for question in questions]),
    ):
        for language in sorted({language for each in texts for language in each}):
            rows[f"{name}:{language}"] = [guard(each.get(language, "")) for each in texts]
    for name, flags in (
        (markers.GROUPING, [question.is_grouping for question in questions]),
        (markers.LAST_RESORT, [] if sheet.last_resort is None else sheet.last_resort.tolist()),
    ):
        rows[name] = ["yes" if flag else "" for flag in flags]
    rates = {markers.DONT_KNOW: sheet.dont_know, markers.SLIP: sheet.slip, markers.WEIGHT: weights}
    for name, numbers in rates.items():
        if numbers is not None:
            rows[name] = [
                "" if np.isnan(number) else _number(f"{number:.7g}") for number in numbers
            ]
    return rows


def _usual_weights(sheet: Sheet) -> NDArray[np.floating]:
    """Each question's commonest weight. Only the cells that differ from it state their own.

    So does every mere prediction, or an answer typed over one would weigh as little.
    """
    if sheet.support is None:
        return np.full(len(sheet.questions), np.nan)
    if sheet.support.ndim == 1:
        return sheet.support
    uses = (np.unique(column[column >= 1], return_counts=True) for column in sheet.support.T)
    usual = [weights[counts.argmax()] if len(counts) else np.nan for weights, counts in uses]
    return np.array(usual, sheet.support.dtype)


def _answers(
    sheet: Sheet, weights: NDArray[np.floating], words: dict[float, str]
) -> Iterator[list[Cell]]:
    @lru_cache(REMEMBERED)
    def answer(truth: float) -> Cell:
        if math.isinf(truth):
            return ""
        return words.get(truth) or _number(str(np.float32(truth)))

    for item, row in enumerate(sheet.truth):
        truth = np.nan_to_num(row, nan=math.inf).tolist()  # NaN cannot be a cache's key
        cells = list(map(answer, truth))
        if sheet.support is not None and sheet.support.ndim == 2:
            own = sheet.support[item]
            for place in np.flatnonzero((own != weights) & ~np.isnan(own + row)).tolist():
                cell = with_weight(cells[place], _number(f"{own[place]:.7g}"))
                cells[place] = markers.guard(cell)
        yield cells


def _number(digits: str) -> float:
    number = float(digits)
    return int(number) if number.is_integer() else number
