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


def contents(sheet):
    truth = np.where(np.isnan(sheet.truth), None, sheet.truth).tolist()
    return sheet.names, sheet.questions, truth, sheet.aliases, sheet.images
