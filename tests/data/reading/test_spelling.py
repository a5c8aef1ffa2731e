import numpy as np
from hypothesis import given, settings
from hypothesis import strategies as st

from data import Item
from data.reading.spelling import spelling_questions


@settings(derandomize=True, max_examples=50)
@given(st.lists(st.text("abé2 ♀()", min_size=1, max_size=4), min_size=1, max_size=12, unique=True))
def test_spelling_tells_any_two_names_apart(names):
    items = [Item(f"item{index}", name) for index, name in enumerate(names)]
    _, cells = spelling_questions(items, np.ones((len(items), 1), np.float32))
    assert len(np.unique(cells, axis=0)) == len(items)


def test_spelling_ignores_accents_and_brackets():
    questions, cells = spelling_questions([Item("eclair", "Éclair (food)")], np.ones((1, 1)))
    true = {
        q.id.removeprefix("spelling-") for q, c in zip(questions, cells[0], strict=True) if c > 0
    }
    assert {"starts-f", "contains-e"} <= true
    assert not {"starts-c", "contains-o", "longer-6"} & true
