from tests.files.helpers import cells, kinds, names, read, summary

HEADER = "Island,Sea,People,Is it flat?\n"
ROWS = "Ash,North,120,yes\nElm,South,4500,no\nOak,North,800,no\nYew,South,90,yes\nFir,West,7,no\n"


def test_a_name_that_an_unquoted_comma_split_is_joined_again():
    reading = read(HEADER + ROWS + "Pine, Great,South,300,yes\n")
    assert cells(reading) == cells(read(HEADER + ROWS + '"Pine, Great",South,300,yes\n'))
    assert names(reading)[-1] == "Pine, Great"
    assert "mended, the first being row 7" in summary(reading)


def test_a_remark_beside_the_table_moves_nothing():
    reading = read(HEADER + ROWS + "Pine,South,300,yes,ask again\n")
    assert cells(reading) == cells(read(HEADER + ROWS + "Pine,South,300,yes\n"))
    assert kinds(reading)["(E)"] == "unheaded"
