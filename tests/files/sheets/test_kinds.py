import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot import limits
from bot.files import Choices, ColumnKind
from data import Tag
from tests.files.helpers import cells, kinds, names, one_column, read, summary, yeses

CREW = """\
No.,Sailor,Real name,Duty 1,Duty 2,Skills,Height (cm),Joined,Pets,Swims,Portrait,Page,Motto
1,Ash,Ada Shaw,Cook,Lookout,"knots, maps",152,2004-03-01,0,yes,https://example.com/1.png,\
https://example.com/1,Never trust a calm sea before the sun is up
2,Brook,Bo Rook,cook,,maps,171,2011-07-12,2,no,https://example.com/2.png,\
https://example.com/2,A full pot makes a quiet crew and a happy one
3,Cove,Cy Ove,Pilot,-,knots; songs,-99,2019-01-30,1,yes,,\
https://example.com/3,The stars have not once been wrong about the way
4,Dune,Di Une,Lookout,Pilot,songs,196,2021-11-05,2,no,,\
https://example.com/4,I saw it first and I shall say so all day
5,Eddy,Ed Dy,n/a,,?,183,1998-06-21,0,yes,,\
https://example.com/5,Ask me again when we are back on dry land
"""


def test_every_column_of_a_roster():
    assert kinds(read(CREW)) == {
        "No.": "id",
        "Sailor": "name",
        "Real name": "aliases",
        "Duty 1": "category",
        "Duty 2": "category",
        "Skills": "list",
        "Height (cm)": "measure",
        "Joined": "date",
        "Pets": "count",
        "Swims": "answers",
        "Portrait": "picture",
        "Page": "link",
        "Motto": "prose",
    }


def test_siblings_share_questions_and_placeholders_are_unknown():
    table = cells(read(CREW))
    assert table["Duty: Cook?"] == [1, 1, -1, -1, None]
    assert table["Duty: Pilot?"] == [-1, -1, 1, 1, None]
    assert table["Skills: knots?"] == [1, -1, 1, -1, None]
    assert table["Pets: 2?"] == [-1, 1, -1, 1, -1]
    assert table["Height (cm): more than 170?"] == [-1, 0.5, None, 1, 1]
    assert table["Joined: after 2010?"] == [-1, 1, 1, 1, -1]


def test_categories_give_tags_and_traits_and_thresholds_are_translated():
    sheet = read(CREW).sheet
    assert set(sheet.items[1].tags) == {Tag("Duty", "Cook"), Tag("Skills", "maps")}
    questions = {question.text: question for question in sheet.questions}
    assert questions["Duty: Cook?"].traits["en"] == "Duty: Cook"
    assert questions["Joined: after 2010?"].in_language("ja") == "Joined：2010年より後？"
    assert read(one_column("Generation", [2, 1, 2])).sheet.items[0].generation == 2
    assert read(one_column("generation", ["II", "I", "II"])).sheet.items[0].generation is None


@pytest.mark.parametrize(
    ("values", "kind"),
    [
        (["M", "F", "F", "F", "F", "F", "F", "F", "F", "F", "F", "F"], "category"),
        (["N", "S", "N", "N"], "category"),
        (["yes", "no", "Yes (rarely)", "sometimes", "yse"], "answers"),
        (["4 Star", "5 Star", "4 Star", "5 Star"], "category"),
        (["$1,200", "$35", "$990,000"], "measure"),
        (["10-12", "up to 3", "40"], "measure"),
        (["1999", "2004", "1987"], "date"),
        (["March 3, 2011", "4 Jul 1999", "12/25/2020"], "date"),
        (["2026-03-01 09:01:02", "2026-03-01 09:07:40"], "timestamp"),
        (["['a', 'b']", "['b']", "[]"], "list"),
        (["Top/Mid", "Mid", "Top"], "list"),
        (["AC/DC", "Queen", "Queen"], "category"),
        (["red", "red", "red"], "all-same"),
        ([f"Town {letter}" for letter in "abcdefghijklmnopqrstuvwxyz"], "all-different"),
        (range(1, 30), "id"),
    ],
)
def test_kinds_by_content(values, kind):
    assert kinds(read(one_column("thing", values)))["thing"] == kind


@pytest.mark.parametrize(
    ("rows", "first", "second"),
    [
        ("Y,|,Y|Y,Y", [1, -1, 1], [-1, 1, 1]),
        ("1,|,1|1,1", [1, -1, 1], [-1, 1, 1]),
        ("✓,-|-,✓|✓,?", [1, -1, 1], [-1, 1, None]),
        ("x,|,X|x,x", [1, -1, 1], [-1, 1, 1]),
        ("✓,x|x,x|✓,", [1, -1, 1], [-1, -1, None]),
        ("〇,×|△,☐|☑,", [1, 0.5, 1], [-1, -1, None]),
        ("yes,yes|no,|yes,-", [1, -1, 1], [1, None, None]),
        ("yes,x|no,|,x", [1, -1, None], [1, -1, 1]),
    ],
)
def test_marks_and_blanks_mean_what_their_company_shows(rows, first, second):
    lines = (f"item {number},{row}\n" for number, row in enumerate(rows.split("|")))
    assert cells(read("name,a,b\n" + "".join(lines))) == {"a": first, "b": second}


def test_headings_written_for_programs_read_as_words():
    reading = read("name,is_tame,hasTail,diet_plant-based,diet_fish,tame\nYak,1,0,1,0,1\n")
    wanted = ["Is tame?", "Has tail?", "Diet: plant-based?", "Diet: fish?", "tame"]
    assert list(cells(reading)) == wanted


def test_units_are_converted_and_na_may_be_a_region():
    table = cells(read(one_column("Size", ["90 cm", "3 m", "40 cm", "150 cm"])))
    assert table["Size: more than 100 cm?"] == [-1, 1, -1, 1]
    assert yeses(read(one_column("Region", ["EU", "NA", "AS"])))["Region: NA?"] == ["item 2"]


def test_a_birthday_is_asked_by_its_month():
    reading = read(one_column("Birthday", ["3-Mar", "May 9", "March 20th"]))
    assert yeses(reading) == {
        "Birthday: March?": ["item 1", "item 3"],
        "Birthday: May?": ["item 2"],
    }


def test_a_sum_of_other_columns_is_skipped_whatever_its_heading():
    stats = np.random.default_rng(0).integers(20, 150, (20, 3)).tolist()
    rows = (f"item {row},{sum(s)},{s[0]},{s[1]},{s[2]}\n" for row, s in enumerate(stats))
    found = kinds(read("name,Power,Speed,Grit,Wit\n" + "".join(rows)))
    assert list(found.values()) == ["name", "total", "measure", "measure", "measure"]


def test_any_reading_can_be_changed():
    chosen = {"real NAME": ColumnKind.NAME, "Sailor": ColumnKind.ALIASES, "Skills": ColumnKind.SKIP}
    chosen |= {"Pets": ColumnKind.MEASURE, "Swims": ColumnKind.DATE, "Gone": ColumnKind.LIST}
    reading = read(CREW, choices=Choices(chosen))
    assert (names(reading)[0], reading.sheet.items[0].aliases) == ("Ada Shaw", ("Ash",))
    assert yeses(reading)["Pets: more than 1?"] == ["Bo Rook", "Di Une"]
    assert (kinds(reading)["Skills"], kinds(reading)["Swims"]) == ("chosen", "unreadable")


def test_rewording_keeps_the_questions_ids():
    wordings = {"Duty 2": "Do they work as a {}?", "Swims": "Can they swim?"}
    plain, reworded = read(CREW), read(CREW, choices=Choices(wordings=wordings))
    assert cells(reworded)["Do they work as a Cook?"] == cells(plain)["Duty: Cook?"]
    assert cells(reworded)["Can they swim?"] == cells(plain)["Swims?"]
    assert [q.id for q in reworded.sheet.questions] == [q.id for q in plain.sheet.questions]


quick = settings(derandomize=True, deadline=None, max_examples=60)
COLOURS = ["crimson", "teal", "ochre", "sea green"]


@quick
@given(
    st.lists(st.sets(st.sampled_from(COLOURS), min_size=1), min_size=2, max_size=40),
    st.sampled_from([", ", ";", "|"]),
    st.randoms(use_true_random=False),
)
def test_a_value_is_yes_for_exactly_the_items_that_have_it(owned, separator, random):
    spellings = [str.lower, str.upper, str.title]
    lists = [separator.join(random.choice(spellings)(c) for c in sorted(each)) for each in owned]
    table = {key.lower(): row for key, row in cells(read(one_column("Colour", lists))).items()}
    wanted = {f"colour: {c}?": [1 if c in each else -1 for each in owned] for c in COLOURS}
    assert table == {key: row for key, row in wanted.items() if len(set(row)) > 1}


@quick
@given(st.lists(st.integers(1, 10**7), min_size=2, max_size=60, unique=True), st.integers(0, 4))
def test_thresholds_are_few_and_true_and_each_splits_the_items(digits, places):
    numbers = [number / 10**places for number in digits]
    choices = Choices({"Mass": ColumnKind.MEASURE})
    table = cells(read(one_column("Mass", numbers), choices=choices))
    assert 1 <= len(table) <= 5
    for question, column in table.items():
        mark = float(question.split()[-1].rstrip("?").replace(",", ""))
        assert [cell > 0 for cell in column] == [number > mark for number in numbers]
        assert min(column) < 0 < max(column)


ODD = ["", "-", "x", "yes", "0", "-1", "7", "1e29", "1.5 kg", "1999", "2/3/2004", "a, b", "a", "%"]


@quick
@given(st.lists(st.sampled_from(ODD), min_size=5, max_size=5), st.sampled_from([None, *ColumnKind]))
def test_one_odd_column_however_it_is_read_changes_no_other(values, kind):
    header, *rows = CREW.splitlines()
    lines = [f"{header},Odd", *(f'{row},"{cell}"' for row, cell in zip(rows, values, strict=True))]
    chosen = {"Odd": kind} if kind not in (None, ColumnKind.NAME) else {}
    reading = read("\n".join(lines), choices=Choices(chosen))
    assert cells(read(CREW)).items() <= cells(reading).items()
    summary(reading)


def test_columns_give_fewer_questions_each_to_stay_within_the_limit(monkeypatch):
    unlimited = read(CREW)
    monkeypatch.setattr(limits, "DECK_QUESTIONS", 7)
    reading = read(CREW)
    assert len(reading.sheet.questions) <= 7
    assert kinds(reading) == kinds(unlimited)


def test_a_column_may_be_ticked_with_its_own_heading_and_rows_may_run_on():
    reading = read("Who,Cap,Tie\nAnn,Cap,\nBo,Cap,Tie\nCy,,\n")
    assert yeses(reading) == {"Cap: Cap?": ["Ann", "Bo"], "Tie: Tie?": ["Bo"]}
    assert names(read("Name,Trait 1,Trait 2\nAnn,cap,tie,pin\nBo,fan\n")) == ["Ann", "Bo"]


def test_a_year_of_two_digits_is_not_in_the_future():
    table = cells(read(one_column("Debut", ["Aug-62", "1/2/05", "Oct-74"])))
    assert all(column[0] < 0 < column[1] for column in table.values())


@pytest.mark.parametrize(
    ("heading", "values", "question"),
    [
        ("IsTall", ["yes", "no", "yes"], "Is tall?"),
        ("has_long tail", ["yes", "no", "yes"], "Has long tail?"),
        ("YouTube", ["yes", "no", "yes"], "YouTube"),
        ("EyeColor", ["grey", "blue", "grey"], "Eye color: grey?"),
    ],
)
def test_joined_words_are_parted_but_not_a_brands(heading, values, question):
    assert yeses(read(one_column(heading, values)))[question] == ["item 1", "item 3"]


def test_a_list_of_long_values_is_no_prose_if_they_recur():
    guild, watch = "Ancient Guild of Makers and Menders", "Night Watch of the Lower City"
    values = [f"{guild}, {watch}", guild, f"{watch}, Crew", f"Crew, {guild}", "Crew"]
    asked = yeses(read(one_column("Loyalty", values)))
    assert asked[f"Loyalty: {watch}?"] == ["item 1", "item 3"]


def test_a_bar_always_makes_a_list():
    values = ["Cook", "Cook", "Keeper of the keys and gates | Head of the kitchen and cellar"]
    asked = yeses(read(one_column("Job", values)))
    assert asked["Job: Keeper of the keys and gates?"] == ["item 3"]


def test_either_of_two_values_is_a_yes_to_both():
    asked = yeses(read(one_column("Side", ["Left", "Right", "Left or Right", "Right or left"])))
    assert asked == {
        "Side: Left?": ["item 1", "item 3", "item 4"],
        "Side: Right?": ["item 2", "item 3", "item 4"],
    }


def test_doubled_quotation_marks_are_no_part_of_a_value():
    assert "Band: Rust?" in yeses(read('name,Band\nAl,""Rust""\nBo,Moss\nCy,Moss\n'))


@pytest.mark.parametrize("days", ["3-25 11-2 3-7", "25/3 2/11 7/3", "25.03. 02.11. 07.03."])
def test_birthdays_in_digits_are_asked_by_month_either_way_round(days):
    assert yeses(read(one_column("birthday", days.split()))) == {
        "Birthday: March?": ["item 1", "item 3"],
        "Birthday: November?": ["item 2"],
    }


def test_row_numbers_with_gaps_are_ids_and_recurring_words_are_not():
    reading = read("row_n,name,ID\n2,Al,Secret\n3,Bo,Public\n7,Cy,Secret\n9,Di,Secret\n")
    assert kinds(reading) == {"row_n": "id", "name": "name", "ID": "category"}


@pytest.mark.parametrize(("first", "count"), [("Hero Name", 2), ("Your Name", 3)])
def test_a_list_may_be_headed_by_a_kind_of_name(first, count):
    assert len(read(f"{first}\nAsh\nElm\n").sheet.items) == count
