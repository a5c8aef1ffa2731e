import datetime
import io
import zipfile

import pytest
import xlsxwriter

from bot import limits
from tests.files.helpers import cells, kinds, names, read, refused, summary


def workbook(**sheets):
    """Each sheet is a mapping of a starting cell to the row written there."""
    output = io.BytesIO()
    with xlsxwriter.Workbook(output, {"default_date_format": "yyyy-mm-dd"}) as book:
        for name, rows in sheets.items():
            sheet = book.add_worksheet(name)
            for start, row in rows.items():
                sheet.write_row(start, row)
    return output.getvalue()


def test_typed_cells_in_a_table_behind_a_cover():
    table = {"B2": ["Books"], "B4": ["name", "Long?"], "B5": [1984, False], "B6": ["007", True]}
    reading = read(workbook(Cover={"A1": ["Read me"]}, Deck=table))
    assert (names(reading), cells(reading)) == (["1984", "007"], {"Long?": [-1, 1]})
    assert "worksheet “Deck”" in summary(reading)
    assert "Row 4 was taken as the header" in summary(reading)


@pytest.mark.parametrize("far_off", ["XFD1048576", "XFD100"])
def test_a_far_off_cell_is_refused(monkeypatch, far_off):
    monkeypatch.setattr(limits, "DECK_CELLS", 100_000)
    content = workbook(Deck={"A1": ["name", "q"], "A2": ["Cat", "no"], far_off: ["x"]})
    assert "far-off cells" in refused(read, content)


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


def test_dates_in_a_worksheet():
    days = [datetime.date(year, 5, 1) for year in (1999, 2012, 2021)]
    rows = {f"A{row}": [f"item {row}", day, row > 2] for row, day in enumerate(days, 2)}
    reading = read(workbook(Deck={"A1": ["name", "Opened", "Big?"], **rows}))
    assert kinds(reading)["Opened"] == "date"
    assert cells(reading)["Opened: after 2010?"] == [-1, 1, 1]


def zipped(**files):
    output = io.BytesIO()
    with zipfile.ZipFile(output, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, text in files.items():
            archive.writestr(f"{name}.csv", text)
    return output.getvalue()


def test_an_archive_of_one_table(monkeypatch):
    assert names(read(zipped(deck="name,q\nCat,no\n"))) == ["Cat"]
    assert "several tables" in refused(read, zipped(one="Cat", two="Owl"))
    monkeypatch.setattr(limits, "FILE_BYTES", 1000)
    assert "Unpacked" in refused(read, zipped(deck="Cat\n" * 1000))
