import csv
import io
import math
import zipfile
from dataclasses import asdict, replace

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot import text
from bot.errors import Refusal
from bot.files import FORMATS, Sheet, write_sheet
from bot.names import fold
from data import Item, Question, Tag
from tests.files.helpers import read, refused

AWKWARD = (
    *("[slip]", "[tag] a: b", "[tags]", "name:ja", "is_red", "Timestamp", "Question", "Why?", "-"),
    *("=1+1", "'=2+2", "-3", "@you", "+x", "'Tis", "007", "1e5", "NA", "yes", "name", "image"),
    *(
        "popularity",
        "'notes",
        'a "b", c; d|e',
        '"',
        "<r>x</r>",
        "_x000D_",
        "```",
        "sep=;",
        "猫",
        "Total",
    ),
)


def is_acceptable(candidate):
    try:
        return text.item_name(candidate) == candidate
    except Refusal:
        return False


texts = st.sampled_from(AWKWARD) | st.text(min_size=1).map(text.clean).filter(is_acceptable)
truths = st.sampled_from([-1, -0.5, 0, 0.5, 1, math.nan]) | st.floats(-1, 1, width=32)


by_language = st.dictionaries(st.sampled_from(["en", "ja", "pt-BR"]), texts, max_size=2)
aliases = st.lists(texts, max_size=3).map(text.aliases)
rates = st.sampled_from([0.02, 0.35, 0, 1])


@st.composite
def sheets(draw):
    names = draw(st.lists(texts, min_size=1, max_size=4, unique_by=fold))
    asked = draw(st.lists(texts, max_size=3, unique_by=fold))
    tags = [
        Tag("series", draw(texts), draw(aliases), draw(by_language)),
        Tag("generation", "2"),
    ]
    items = [
        Item(
            id=name,
            name=name,
            aliases=draw(aliases),
            image=draw(st.sampled_from([None, "https://example.com/a,b;c.png"])),
            tags=tuple(draw(st.lists(st.sampled_from(tags), unique=True))),
            translations=draw(by_language),
            description=draw(st.just("") | texts),
            article=draw(st.none() | texts),
        )
        for name in names
    ]
    questions = [
        Question(each, each, draw(by_language), draw(by_language), draw(st.booleans()))
        for each in asked
    ]

    def row(values, length=None):
        return [draw(values) for _ in length or asked]

    weights = st.sampled_from([0.3, 2, 8])
    by_cell = np.float32([row(weights) for _ in names])
    return Sheet(
        tuple(items),
        tuple(questions),
        np.float32([row(truths) for _ in names]),
        popularity=np.array(row(st.floats(1e-9, 1e15) | st.just(1.234), names)),
        support=by_cell if draw(st.booleans()) else np.array(row(weights), float),
        dont_know=np.array(row(rates), float),
        slip=np.array(row(rates), float),
        last_resort=np.array(row(st.booleans()), bool),
    )


def without_ids(records):
    """Every field, even those that equality passes over."""
    return [asdict(replace(record, id="")) for record in records]


def check_round_trip(sheet, kind):
    exported = write_sheet(sheet, kind)
    copy = read(exported).sheet
    assert without_ids(copy.items) == without_ids(sheet.items)
    assert without_ids(copy.questions) == without_ids(sheet.questions)
    np.testing.assert_array_equal(copy.truth, sheet.truth)
    for name in ("popularity", "dont_know", "slip", "last_resort"):
        if np.any(getattr(sheet, name)):
            np.testing.assert_allclose(getattr(copy, name), getattr(sheet, name), rtol=1e-12)
    if sheet.support is not None:  # an unknown cell has no weight
        given, kept = (np.where(np.isnan(s.truth), 0, s.support) for s in (sheet, copy))
        np.testing.assert_allclose(kept, given, rtol=1e-6)
    if sheet.support is None or not np.isnan(sheet.truth).any():
        assert write_sheet(copy, kind) == exported


@settings(derandomize=True, deadline=None, max_examples=100)
@given(sheets(), st.sampled_from(["csv", "tsv"]))
def test_text_round_trip(sheet, kind):
    check_round_trip(sheet, kind)


@settings(derandomize=True, deadline=None, max_examples=10)
@given(sheets())
def test_workbook_round_trip(sheet):
    check_round_trip(sheet, "xlsx")


def awkward_sheet(truth=1.0):
    texts = {fold(each): each for each in AWKWARD}.values()
    items = tuple(Item(name, name, (name,)) for name in texts)
    questions = tuple(Question(each, each) for each in texts)
    return Sheet(items, questions, np.full((len(texts), len(texts)), truth, "f"))


def test_blanks_beside_nothing_but_yeses_stay_unknown():
    sheet = awkward_sheet()
    sheet.truth[0] = np.nan
    check_round_trip(sheet, "csv")


def test_an_export_is_pleasant_to_edit():
    owl = Item("", "Owl", ("Hibou",), tags=(Tag("class", "Bird"),), translations={"ja": "梟"})
    flies = Question("", "Can it fly?", {"ja": "飛べますか？"})
    truth, support = np.float32([[1], [-1], [0.5]]), np.float32([[2], [2], [8]])
    sheet = Sheet((owl, Item("", "Eel"), Item("", "Hen")), (flies,), truth, support=support)
    assert write_sheet(sheet, "csv").decode("utf-8-sig").splitlines() == [
        "name,aliases,image,name:ja,[tags],Can it fly?",
        "[question:ja],,,,,飛べますか？",
        "[weight],,,,,2",
        "Owl,Hibou,,梟,class: Bird,yes",
        "Eel,,,,,no",
        "Hen,,,,,probably (weight 8)",
    ]


@pytest.mark.parametrize("kind", FORMATS)
@pytest.mark.parametrize("truth", [1, 0.3])
def test_awkward_text_and_one_sided_answers_survive(kind, truth):
    check_round_trip(awkward_sheet(truth), kind)


@pytest.mark.parametrize("truth", [0, 1])
def test_a_deck_too_large_for_words_keeps_its_scale(monkeypatch, truth):
    monkeypatch.setattr("bot.files.sheets.writing._MOST_CELLS_IN_WORDS", 0)
    check_round_trip(awkward_sheet(truth), "csv")


def test_no_cell_is_a_formula():
    rows = csv.reader(io.StringIO(write_sheet(awkward_sheet(), "csv").decode()))
    assert not [cell for row in rows for cell in row if cell.startswith(tuple("=+-@"))]
    with zipfile.ZipFile(io.BytesIO(write_sheet(awkward_sheet(), "xlsx"))) as archive:
        worksheet = archive.read("xl/worksheets/sheet1.xml")
    assert b"<t>=1+1</t>" in worksheet
    assert b"<f>" not in worksheet


def test_an_unknown_format_is_refused():
    assert "not as “pdf”" in refused(write_sheet, awkward_sheet(), "pdf")
