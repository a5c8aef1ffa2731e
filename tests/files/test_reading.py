import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot import limits
from bot.errors import Refusal
from tests.files.helpers import contents, english, read, refused, summary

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
    "names last": "Is it sweet?,Is it hot?,Notes,Name\n1,-0.5,new,Crème brûlée\n-1,,,Jalapeño\n",
}


@pytest.mark.parametrize("content", [MENU, *SAVED_FORMS.values()], ids=["plain", *SAVED_FORMS])
def test_files_as_people_save_them_give_the_same_deck(content):
    assert contents(read(content).sheet)[:3] == (
        ("Crème brûlée", "Jalapeño"),
        ("Is it sweet?", "Is it hot?"),
        [[1, -0.5], [-1, None]],
    )


@pytest.mark.parametrize(
    ("name", "encoding"),
    [
        *((name, "cp1252") for name in ("naïve", "Piñata", "£5", "Bob’s", "Crêpe", "São Paulo")),
        ("Wałęsa z Łodzi", "cp1250"),
        ("кошка", "cp1251"),
        ("İstanbul Şişli Doğan", "cp1254"),
        ("寿司", "cp932"),
        ("オムライスとカレーライス", "cp932"),
    ],
)
def test_one_name_is_enough_to_tell_the_code_page(name, encoding):
    reading = read(f"name,Is it big?\nTea,no\n{name},yes\n".encode(encoding))
    assert reading.sheet.names == ("Tea", name)
    assert encoding in summary(reading)


def test_an_accent_late_in_a_large_file_is_noticed():
    rows = "".join(f"{item},{'x' * 1000},yes\n" for item in range(300))
    assert read(f"name,notes,q\n{rows}Café,,no\n".encode("cp1252")).sheet.names[-1] == "Café"


def test_japanese_headings_and_answers():
    text = "名前,別名,飛ぶ？,大きい？\n猫,ねこ、ネコ,いいえ,たぶん違う\n鳥,,はい,わからない\n"
    sheet = read(text.encode("cp932")).sheet
    assert sheet.aliases == (("ねこ", "ネコ"), ())
    assert sheet.truth.tolist() == [[-1, -0.5], [1, 0]]


@pytest.mark.parametrize("heading", ["", "Name\n", "Our members\nname\n"])
def test_a_list_of_names_starts_a_deck(heading):
    sheet = read(heading + "Ann\nSmith, John\nKim\nTitle\n'Tis I\n").sheet
    assert sheet.names == ("Ann", "Smith, John", "Kim", "Title", "'Tis I")
    assert sheet.truth.shape == (5, 0)


def test_an_item_called_like_a_heading_is_still_an_item():
    assert read("thing,a,b\nword,1,0\nname,0,1\n").sheet.names == ("word", "name")


def test_optional_columns():
    reading = read(
        "Name,Image URL,Alias,Popularity,q\n"
        'Cat,https://example.com/c.png,"Puss, Kitty; Tom",8,y\nOwl,,,0,n\nEel,,,,\n'
    )
    assert reading.sheet.aliases == (("Puss", "Kitty", "Tom"), (), ())
    assert reading.sheet.images == ("https://example.com/c.png", None, None)
    assert reading.sheet.popularity.tolist() == [8, 4, 6]
    assert "“Eel” in row 4 has no answers" in summary(reading)


@pytest.mark.parametrize(
    ("separator", "cells", "weights"),
    [
        ("\t", ["1,200", "35"], [1200, 35]),
        ("\t", ["1,200", "3,5"], [1.2, 3.5]),
        (";", ["1.200", "35"], [1200, 35]),
        (";", ["1.200", "3.5"], [1.2, 3.5]),
        (";", ["1 200,5", "1.000.000"], [1200.5, 1e6]),
    ],
)
def test_thousands_separators_are_judged_over_the_column(separator, cells, weights):
    text = "name|popularity\nA|{}\nB|{}\n".format(*cells).replace("|", separator)
    assert read(text).sheet.popularity.tolist() == weights


def test_faults_are_reported_together_by_row_and_column():
    text = "Zoo\n\nname,image,Big?,big\nCat,cat.png,yse,\nCAT,,no,,extra\n,,yes\n"
    places = [line.split(": ", 1) for line in refused(read, text).splitlines()]
    assert [(place, cause[:14]) for place, cause in places] == [
        ("Row 3, column D (“big”)", "“big” is alrea"),
        ("Row 4, column B (“image”)", "A picture link"),
        ("Row 4, column C (“Big?”)", "“yse” is not a"),
        ("Row 5, column A (“name”)", "“CAT” is alrea"),
        ("Row 5, column E", "“extra” is in "),
        ("Row 6, column A (“name”)", "The name is em"),
    ]


def test_the_list_of_faults_fits_a_chat_message():
    message = refused(read, f"name,{'q' * 200}\n" + "".join(f"{n},{'z' * 99}\n" for n in range(99)))
    assert message.endswith("There are more faults after these.")
    assert len(message) < 2000


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "no items"),
        ("name,q\n", "no items"),
        ("cat,1,0\nowl,0,1\n", "Row 1 holds answers"),
        ("Zoo\ncat,1,0\nowl,0,1\n", "Row 2 holds answers"),
        ("who,q\nSmith, John,yes\nAnn,no\n", "Row 2, column C"),
        ("who,q,r\nSmith, John, Jr,,\nAnn,no,no\n", "Row 2, column B"),
        ('name,q\ncat,1\n"owl,0\neel,1\n', "Row 3 opens a quotation mark"),
        ('name,q\n"owl,0\neel",1\n', "Row 2 opens a quotation mark"),
        ("name,popularity\ncat,-3\n", "“-3” is not a popularity"),
        ("name,q\n" + "x" * 9000, "Row 2, column A: The cell has more than"),
        (b"\x89PNG\r\n\x1a\n" + bytes(range(256)), "cannot be read"),
        (b"\xef\xbb\xbfname,q\nCaf\xe9,1\n", "Line 2"),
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
    assert 0.3 < shares[5] < 0.7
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
]


@settings(derandomize=True, deadline=None, max_examples=300)
@given(st.binary() | st.lists(st.sampled_from(FRAGMENTS), min_size=4, max_size=40).map("".join))
def test_anything_gives_a_deck_or_a_worded_refusal(content):
    try:
        reading = read(content)
    except Refusal as refusal:
        assert english(refusal.phrase)
    else:
        assert summary(reading)
        assert reading.sheet.truth.shape == (len(reading.sheet.names), len(reading.sheet.questions))
