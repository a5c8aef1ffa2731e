"""The popularity column: counts or shares, written in any country's way."""

import re

import numpy as np
from numpy.typing import NDArray

from bot.errors import Phrase
from bot.files.cells import plain, quantity_in
from bot.text import excerpt

_GROUPED = re.compile(r"[1-9]\d{0,2}([.,' ])\d{3}(?:\1\d{3})*(?:(?!\1)[.,]\d+)?")
_EITHER_WAY = re.compile(r"[1-9]\d{0,2}[.,]\d{3}")


def read_weights(cells: list[str], usual_mark: str, notes: list[Phrase]) -> NDArray[np.float64]:
    """Each cell's number, as `quantity_in` gives it, allowing for thousands separators.

    Whether 1,234 has a decimal mark is settled by the column's other cells, or else by
    `usual_mark`. Unless that is a plain decimal point, a note says how it was read.
    """
    texts = [plain(cell) for cell in cells]
    doubtful = [text for text in texts if _EITHER_WAY.fullmatch(text)]
    shown = {_decimal_mark(text) for text in texts if not _EITHER_WAY.fullmatch(text)} - {""}
    mark = shown.pop() if len(shown) == 1 else usual_mark
    if doubtful and (mark == "," or "," in doubtful[0]):
        number = f"{_number(doubtful[0], mark):g}"
        notes.append(Phrase("file-note-weight-read", cell=excerpt(doubtful[0]), number=number))
    return np.array([_number(text, mark) for text in texts])


def fill_weights(weights: NDArray[np.float64], notes: list[Phrase]) -> NDArray[np.float64] | None:
    """Weights that are all positive, or None if the column says nothing."""
    positive = weights[weights > 0]
    if not positive.size:
        return None
    if zeros := int(np.count_nonzero(weights == 0)):
        notes.append(Phrase("file-note-weight-zero", count=zeros))
        weights = np.where(weights == 0, positive.min() / 2, weights)
    if blanks := int(np.count_nonzero(np.isnan(weights))):
        notes.append(Phrase("file-note-weight-blank", count=blanks))
        weights = np.where(np.isnan(weights), np.nanmedian(weights), weights)
    return weights


def _decimal_mark(text: str) -> str:
    """The decimal mark that a number shows or implies, or ""."""
    if (grouped := _GROUPED.fullmatch(text)) and grouped[1] in ".,":
        return "," if grouped[1] == "." else "."
    return next((mark for mark in ".," if mark in text), "")


def _number(text: str, mark: str) -> float:
    grouped = _GROUPED.fullmatch(text)
    if grouped and not (grouped[1] == mark and _EITHER_WAY.fullmatch(text)):
        text = text.replace(grouped[1], "")
    return quantity_in(text)
