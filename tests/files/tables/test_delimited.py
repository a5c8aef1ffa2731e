import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot import limits
from bot.errors import Refusal
from tests.files.helpers import cells, english, names, read, refused, summary

MENU = "dish,Is it sweet?,Is it hot?\nCrème brûlée,1,-0.5\nJalapeño,-1,\n"
SEMICOLONS = MENU.replace(",", ";").replace(".", ",")
SAVED_FORMS = {
    "semicolons and decimal commas": SEMICOLONS,
    "separator hint": "sep=;\n" + SEMICOLONS,
    "tabs in UTF-16": MENU.replace(",", "\t").encode("utf-16"),
    "byte-order mark": MENU.encode("utf-8-sig"),
    "Windows": MENU.replace("\n", "\r\n").encode("cp1252"),
    "old Mac": MENU.replace("\n", "\r"),
    "spaces": MENU.replace(",", " , "),
    "empty rows": "\n" + MENU.replace("\n", "\n,,\n\n"),
    "title": "Our menu\nSaved by,Kim\n\n" + MENU,
    "margin": "".join(f",{line},,\n" for line in MENU.splitlines()),
    "short row": MENU.replace("-1,\n", "-1"),
    "words": MENU.replace(",1,-0.5", ",YES,Probably  not").replace("-1", "n"),
    "totals": MENU + "Total,0,-0.5\n",
    "code fence": f"```csv\n{MENU}```\n",
    "numbered rows": ",name,Is it sweet?,Is it hot?\n0,Crème brûlée,1,-.5\n1,Jalapeño,−1,?\n",
    "header on each page": MENU.replace("Jal", "dish,Is it sweet?,Is it hot?\nJal"),
    "grouped headings": ",Taste,\n" + MENU,
    "names last": "Is it sweet?,Is it hot?,Notes,Name\n1,-0.5,new,Crème brûlée\n-1,,,Jalapeño\n",
}


@pytest.mark.parametrize("content", [MENU, *SAVED_FORMS.values()], ids=["plain", *SAVED_FORMS])
def test_files_as_people_save_them_give_the_same_deck(content):
    reading = read(content)
    assert names(reading) == ["Crème brûlée", "Jalapeño"]
    assert cells(reading) == {"Is it sweet?": [1, -1], "Is it hot?": [-0.5, None]}


@pytest.mark.parametrize(
    ("items", "encoding"),
    [
        ("Crêpe, Piñata, São Paulo, Crème brûlée", "cp1252"),
        ("Wałęsa z Łodzi, Żółw, Gęś", "cp1250"),
        ("кошка, собака", "cp1251"),
        ("İstanbul Şişli Doğan, Çağrı", "cp1254"),
        ("寿司, 天ぷら, 焼き鳥, お好み焼き", "cp932"),
    ],
)
def test_a_code_page_is_detected_and_named(items, encoding):
    rows = "".join(f"{name},yes\n" for name in items.split(", "))
    reading = read(f"name,Is it big?\n{rows}".encode(encoding))
    assert names(reading) == items.split(", ")
    assert encoding in summary(reading)


def test_an_accent_late_in_a_large_file_is_noticed():
    rows = "".join(f"{item},{'x' * 1000},yes\n" for item in range(300))
    assert read(f"name,notes,q\n{rows}Café,,no\n".encode()).sheet.items[-1].name == "Café"


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "no items"),
        ("name,q\n", "no items"),
        ("Big?,Old?\nyes,no\nno,no\n", "No column holds names"),
        ("cat,1,0\nowl,0,1\n", "Row 1 holds answers"),
        ("Ann,tall,cap\nBo,tall,tie\nCy,short,\n", "Row 1 holds answers"),
        ("Zoo\ncat,1,0\nowl,0,1\n", "Row 2 holds answers"),
        ('name,q\ncat,1\n"owl,0\neel,1\n', "Row 3 opens a quotation mark"),
        ('name,q\n"owl,0\neel",1\n', "Row 2 opens a quotation mark"),
        (b"\x89PNG\r\n\x1a\n" + bytes(range(256)), "cannot be read"),
    ],
    ids=lambda value: repr(value[:20]),
)
def test_broken_files_are_refused_with_the_cause(content, cause):
    assert cause in refused(read, content)


@pytest.mark.parametrize(
    ("limit", "cause"),
    [
        ("FILE_BYTES", "larger than the limit"),
        ("DECK_ITEMS", "at most 1 items"),
        ("DECK_QUESTIONS", "at most 1 questions"),
        ("DECK_CELLS", "at most 1 cells"),
    ],
)
def test_limits(monkeypatch, limit, cause):
    monkeypatch.setattr(limits, limit, 1)
    assert cause in refused(read, MENU)


def test_progress_rises_to_one():
    shares = []
    read("name,q\n" + "".join(f"{item},yes\n" for item in range(1000)), progress=shares.append)
    assert shares == sorted(shares)
    assert 0.2 < shares[50] < 0.7
    assert shares[-1] == 1


FRAGMENTS = [
    *',,,;\t\n\n\r"\0 é',
    "name",
    "image",
    "popularity",
    "yes",
    "0",
    "1",
    "5",
    ".",
    "\u200b",
    *("x", "-", "?", "2 kg", "1/2/2003", "1999", "[slip]", "Question", "Timestamp", "Total"),
]


@settings(derandomize=True, deadline=None, max_examples=300)
@given(st.binary() | st.lists(st.sampled_from(FRAGMENTS), min_size=4, max_size=40).map("".join))
def test_anything_gives_a_deck_or_a_worded_refusal(content):
    try:
        reading = read(content)
    except Refusal as refusal:
        assert english(refusal.phrase)
    else:
        assert all(english(column.phrase) for column in reading.columns)
        summary(reading)
        assert reading.sheet.truth.shape == (len(reading.sheet.items), len(reading.sheet.questions))
