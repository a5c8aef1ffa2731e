import csv
import io
import math
import zipfile

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot import text
from bot.errors import Refusal
from bot.files import FORMATS, Sheet, write_sheet
from bot.names import fold
from tests.files.helpers import contents, read, refused

AWKWARD = (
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


@st.composite
def sheets(draw):
    names = tuple(draw(st.lists(texts, min_size=1, max_size=4, unique_by=fold)))
    questions = tuple(draw(st.lists(texts, max_size=3, unique_by=fold)))
    links = st.sampled_from([None, "https://example.com/a,b;c.png"])
    weights = [draw(st.floats(1e-9, 1e15) | st.just(1.234)) for _ in names]
    return Sheet(
        names,
        questions,
        np.float32([[draw(truths) for _ in questions] for _ in names]),
        tuple(text.aliases(draw(st.lists(texts, max_size=3))) for _ in names),
        tuple(draw(links) for _ in names),
        np.array(weights) if draw(st.booleans()) else None,
    )


def check_round_trip(sheet, kind):
    exported = write_sheet(sheet, kind)
    imported = read(exported).sheet
    assert contents(imported) == contents(sheet)
    assert imported.popularity == pytest.approx(sheet.popularity)
    assert write_sheet(imported, kind) == exported


@settings(derandomize=True, deadline=None, max_examples=100)
@given(sheets(), st.sampled_from(["csv", "tsv"]))
def test_text_round_trip(sheet, kind):
    check_round_trip(sheet, kind)


@settings(derandomize=True, deadline=None, max_examples=10)
@given(sheets())
def test_workbook_round_trip(sheet):
    check_round_trip(sheet, "xlsx")


def awkward_sheet(truth=1.0):
    count = len(AWKWARD)
    aliases = tuple((name,) for name in AWKWARD)
    return Sheet(AWKWARD, AWKWARD, np.full((count, count), truth, "f"), aliases, (None,) * count)


@pytest.mark.parametrize("kind", FORMATS)
@pytest.mark.parametrize("truth", [1, 0.3])
def test_awkward_text_and_one_sided_answers_survive(kind, truth):
    check_round_trip(awkward_sheet(truth), kind)


@pytest.mark.parametrize("truth", [0, 1])
def test_a_deck_too_large_for_words_keeps_its_scale(monkeypatch, truth):
    monkeypatch.setattr("bot.files.writing._MOST_CELLS_IN_WORDS", 0)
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
