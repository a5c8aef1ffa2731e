import numpy as np
import pytest

from bot.errors import Refusal
from bot.files import read_sheet
from bot.wording import Words

english = Words().of


def read(content, **options):
    content = content.encode() if isinstance(content, str) else content
    return read_sheet(content, "deck.csv", **options)


def summary(result):
    return "\n".join(map(english, result.notes))


def refused(function, *arguments, **options):
    """What the user is told."""
    with pytest.raises(Refusal) as caught:
        function(*arguments, **options)
    return english(caught.value.phrase)


def names(reading):
    return [item.name for item in reading.sheet.items]


def cells(reading):
    """Each question's truth for every item, with None for unknown."""
    sheet = reading.sheet
    columns = np.where(np.isnan(sheet.truth), None, sheet.truth).T.tolist()
    return dict(zip(map(str, sheet.questions), columns, strict=True))


def yeses(reading):
    """For each question, the items of which it is true."""
    return {
        question: [name for name, cell in zip(names(reading), column, strict=True) if cell == 1]
        for question, column in cells(reading).items()
    }


def kinds(reading):
    """How each column was read: its kind, or why it was skipped."""
    return {column.heading: str(column.reason or column.kind) for column in reading.columns}


def one_column(heading, values):
    """A table whose items are called item 1, item 2 and so on."""
    rows = (f'item {row},"{value}"\n' for row, value in enumerate(values, 1))
    return f"name,{heading}\n" + "".join(rows)
