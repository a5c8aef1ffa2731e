import pytest

from tests.files.helpers import cells, kinds, names, read, summary


def test_japanese_headings_and_answers():
    text = "名前,別名,飛ぶ？,大きい？\n猫,ねこ、ネコ,いいえ,たぶん違う\n鳥,,はい,わからない\n"
    sheet = read(text).sheet
    assert [item.aliases for item in sheet.items] == [("ねこ", "ネコ"), ()]
    assert sheet.truth.tolist() == [[-1, -0.5], [1, 0]]


@pytest.mark.parametrize("heading", ["", "Name\n", "Our members\nname\n"])
def test_a_list_of_names_starts_a_deck(heading):
    sheet = read(heading + "Ann\nSmith, John\nKim\nTitle\n'Tis I\n").sheet
    assert list(map(str, sheet.items)) == ["Ann", "Smith, John", "Kim", "Title", "'Tis I"]
    assert sheet.truth.shape == (5, 0)


def test_an_item_called_like_a_heading_is_still_an_item():
    assert names(read("thing,a,b\nword,1,0\nname,0,1\n")) == ["word", "name"]


def test_optional_columns():
    reading = read(
        "Name,Image URL,Alias,Popularity,q\n"
        'Cat,https://example.com/c.png,"Puss, Kitty; Tom",8,y\nOwl,,,0,n\nEel,,,,\n'
    )
    assert [item.aliases for item in reading.sheet.items] == [("Puss", "Kitty", "Tom"), (), ()]
    assert [item.image for item in reading.sheet.items] == ["https://example.com/c.png", None, None]
    assert reading.sheet.popularity.tolist() == [8, 4, 6]
    assert "“Eel” has no answers" in summary(reading)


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


@pytest.mark.parametrize(
    "content",
    [
        "is_sour,is_long,vegetable\n1,0,Sorrel\n0,1,Leek\n0,0,Pea\n",
        "Seed Id,Title,Sour?\n31,Sorrel,y\n7,Leek,n\n120,Pea,n\n",
        "Code,Plant,Family\nSOR,Sorrel,Dock\nLEK,Leek,Onion\nPEA,Pea,Bean\n",
        "Author,Title,Sour?\nAnn,Sorrel,y\nBo,Leek,n\nCy,Pea,n\n",
        "Bed,Crop,Sour?\nNorth,Sorrel,y\nNorth,Leek,n\nSouth,Pea,n\n",
        "latin_name,name\nRumex,Sorrel\nAllium,Leek\nPisum,Pea\n",
        "Sown,Crop\n2020-03-01,Sorrel\n2021-04-01,Leek\n2022-05-01,Pea\n",
    ],
)
def test_the_names_are_found_wherever_they_stand(content):
    assert names(read(content)) == ["Sorrel", "Leek", "Pea"]


def test_names_may_be_numbers():
    assert names(read("film,Long?\n1917,y\n300,n\n2012,y\n")) == ["1917", "300", "2012"]


def test_repeated_names_merge_if_they_agree_and_are_numbered_if_not():
    reading = read("name,a,b\nyak,1,0\nYAK,1,0\nemu,0,1\ne-mu,1,1\nemu (2),0,0\n")
    assert names(reading) == ["yak", "emu", "e-mu (3)", "emu (2)"]
    assert cells(reading) == {"a": [1, -1, 1, -1], "b": [-1, 1, 1, -1]}
    assert "such as “yak”, became one" in summary(reading)
    assert "numbered, as in “e-mu (3)”" in summary(reading)


def test_odd_cells_and_columns_are_remarked_on_and_refuse_nothing():
    reading = read(
        "name,image,Big?,big,popularity\n"
        "Cat,cat.png,yse,no,-3\n"
        "Owl,https://example.com/o.png,no,no,2,extra\n"
        ",,yes\n"
        f"{'x' * 9000},,yes,yes,4\n"
    )
    assert names(reading) == ["Cat", "Owl", "x" * 99 + "…"]
    assert cells(reading) == {"Big?": [None, -1, 1], "big (2)": [-1, -1, 1]}
    assert reading.sheet.popularity.tolist() == [3, 2, 4]
    assert kinds(reading)["(F)"] == "unheaded"
    for remark in ("“yse” for Cat", "“cat.png” for Cat", "“-3” for Cat", "row 4", "shortened"):
        assert remark in summary(reading)


def test_remarks_fit_a_chat_message():
    header = ",".join(f"{'q' * 150} {number}?" for number in range(50))
    rows = (f"item {row}" + f",{cell}" * 50 for row, cell in enumerate(["y", "n", "z" * 99]))
    remarks = summary(read(f"name,{header}\n" + "\n".join(rows)))
    assert "Other columns have odd cells too." in remarks
    assert len(remarks) < 1200
