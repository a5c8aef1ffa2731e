import io
import sys
import zipfile

import pytest
import xlsxwriter

from bot import limits
from tests.files.helpers import contents, read, refused, summary


def workbook(**sheets):
    """Each sheet is a mapping of a starting cell to the row written there."""
    output = io.BytesIO()
    with xlsxwriter.Workbook(output) as book:
        for name, rows in sheets.items():
            sheet = book.add_worksheet(name)
            for start, cells in rows.items():
                sheet.write_row(start, cells)
    return output.getvalue()


def test_typed_cells_in_a_table_behind_a_cover():
    table = {"B2": ["Books"], "B4": ["name", "Long?"], "B5": [1984, False], "B6": ["007", True]}
    reading = read(workbook(Cover={"A1": ["Read me"]}, Deck=table))
    assert contents(reading.sheet)[:3] == (("1984", "007"), ("Long?",), [[-1], [1]])
    assert "worksheet “Deck”" in summary(reading)
    assert "Row 4 was taken as the header" in summary(reading)


def test_faults_are_placed_as_the_spreadsheet_shows_them():
    content = workbook(Deck={"C3": ["name", "Big?"], "C4": ["Cat", "huh"]})
    assert refused(read, content).startswith("Row 4, column D (“Big?”)")


@pytest.mark.parametrize("far_off", ["XFD1048576", "XFD1000"])
def test_a_far_off_cell_is_refused(far_off):
    content = workbook(Deck={"A1": ["name", "q"], "A2": ["Cat", "no"], far_off: ["x"]})
    assert "far-off cells" in refused(read, content)


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux enforces the limit on memory")
def test_one_long_text_in_every_cell_cannot_exhaust_memory(monkeypatch):
    monkeypatch.setattr("bot.files.workbook._BASE_MEMORY", 2**27)
    content = workbook(Deck={f"A{row}": ["x" * 30_000] * 100 for row in range(1, 100)})
    assert "more than a deck can hold" in refused(read, content)


def test_the_unpacked_size_is_limited(monkeypatch):
    monkeypatch.setattr(limits, "UNPACKED_BYTES", 1000)
    assert "Unpacked" in refused(read, workbook(Deck={"A1": ["Cat"]}))


def test_empty_damaged_and_foreign_archives():
    assert "no items" in refused(read, workbook(Deck={}))
    assert "cannot be opened" in refused(read, workbook(Deck={"A1": ["Cat"]})[:-100])
    foreign = io.BytesIO()
    with zipfile.ZipFile(foreign, "w") as archive:
        archive.writestr("letter.txt", "Hello")
    assert "cannot be opened" in refused(read, foreign.getvalue())
