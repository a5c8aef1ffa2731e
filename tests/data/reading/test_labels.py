from itertools import product
from math import nan

import pytest

from data.reading.labels import MARKS


@pytest.fixture
def cells(read):
    """The answers to `questions` of one item with these labels."""

    def cells(questions, own, shared=""):
        deck = read(f"{{zoo}} Zoo | | | {shared}\nLion | 1 | | | | | {own}")
        row = dict(zip((q.id for q in deck.questions), deck.truth[0].tolist(), strict=True))
        return pytest.approx([row[name] for name in questions.split()], nan_ok=True)

    return cells


def test_marks_grade_the_cells_and_an_absent_label_is_no(cells):
    labels = "mammal ~feline ?roars -red"
    assert cells("mammal feline roars red blue", labels) == [1, 0.5, 0, -0.5, -1]


def test_an_items_label_overrides_its_headings(cells):
    for own, shared in product(MARKS, repeat=2):
        assert cells("red", f"{own}red", f"{shared}red") == [MARKS[own]]


def test_implied_questions_are_at_least_as_true(cells):
    assert cells("mammal feline roars", "~roars") == [0.5, 0.5, 0.5]
    assert cells("mammal feline roars", "roars -mammal") == [1, 1, 1]


def test_a_cycle_of_implications_makes_its_questions_equal(read):
    cycle = {"questions/a.csv": "id,text,ease,implies\na,A?,easy,b\nb,B?,easy,a\n"}
    assert read("Lion | 1 | | | | | b", cycle).truth[0, :2].tolist() == [1, 1]


@pytest.mark.parametrize(
    ("own", "expected"), [("", [nan, nan]), ("red", [1, -1]), ("!red", [-1, nan])]
)
def test_a_group_is_unknown_until_one_of_its_questions_holds(cells, own, expected):
    assert cells("red blue", own, shared="?colours") == expected


@pytest.mark.parametrize(
    ("labels", "expected"),
    [
        ("y=-44", [1, -1]),
        ("y=1999", [0.5, -0.5]),
        ("y=2000", [-0.5, 0.5]),
        ("y=2002", [-1, 1]),
        ("", [-1, -1]),
    ],
)
def test_a_rule_is_graded_near_its_limit(cells, labels, expected):
    assert cells("old new", labels) == expected


def test_a_line_elsewhere_adds_labels_by_id(read):
    deck = read("Sea lion | 1 | | | | | red", {"rosters/a/looks.txt": "@sea-lion | blue"})
    assert deck.truth[0, 3:5].tolist() == [1, 1]
