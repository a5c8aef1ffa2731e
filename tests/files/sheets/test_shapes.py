import pickle

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.files import Choices
from tests.files.helpers import cells, kinds, names, read, refused, summary

POLLS = {
    "responses": "Timestamp,Your name,Which boat?,Is it fast?,Is it old?\n"
    "1/2/2026 9:00:01,Ann,Skiff,Yes,No\n1/2/2026 9:00:02,Bo,Barge,No,Yes\n"
    "1/2/2026 9:00:03,Cy,skiff ,No,\n",
    "long": "rater,boat,question,answer\nAnn,Skiff,Is it fast?,yes\nAnn,Skiff,Is it old?,no\n"
    "Bo,Barge,Is it fast?,no\nBo,Barge,Is it old?,yes\nCy,Skiff,is it fast,no\n",
    "long, in other words": "a,b,c\nIs it fast?,Skiff,1\nIs it old?,Skiff,0\nIs it fast?,Barge,0\n"
    "Is it old?,Barge,1\nIs it fast?,Skiff,0\n",
    "grid": "Timestamp,Is it fast? [Skiff],Is it fast? [Barge],Is it old? [Skiff],"
    "Is it old? [Barge]\n1/2/2026 9:00:01,Yes,No,No,Yes\n1/2/2026 9:00:02,No,,,Yes\n",
}
SIDEWAYS = ",Skiff,Barge,Yawl\nFast,y,n,y\nHull,wood,steel,wood\n"


@pytest.mark.parametrize("content", POLLS.values(), ids=POLLS)
def test_several_peoples_answers_are_averaged(content):
    reading = read(content)
    assert names(reading) == ["Skiff", "Barge"]
    assert cells(reading) == {"Is it fast?": [0, -1], "Is it old?": [-1, 1]}
    assert "average" in summary(reading)


def test_people_who_answer_about_themselves_are_the_items():
    reading = read(
        "Timestamp,Your name,Your team,Do you row?\n"
        "1/2/2026 9:00:01,Ann,Red,Yes\n1/2/2026 9:00:02,Bo,Blue,No\n"
    )
    assert names(reading) == ["Ann", "Bo"]
    assert kinds(reading)["Timestamp"] == "timestamp"


def test_pairs_of_an_item_and_a_trait():
    reading = read("boat,trait\nSkiff,oars\nSkiff,sail\nBarge,sail\nBarge,deck\n")
    assert cells(reading) == {"oars": [1, -1], "sail": [1, 1], "deck": [-1, 1]}


def test_rows_and_columns_are_swapped_on_request_or_to_match_the_deck():
    assert names(read(SIDEWAYS)) == ["Fast", "Hull"]
    for reading in (
        read(SIDEWAYS, choices=Choices(swap=True)),
        read(SIDEWAYS, known_names=["skiff", "barge"]),
    ):
        assert (names(reading), reading.is_swapped) == (["Skiff", "Barge", "Yawl"], True)
        assert cells(reading)["Hull: wood?"] == [1, -1, 1]


def test_questions_down_the_side_are_swapped_unless_refused():
    content = ",Skiff,Barge\nIs it fast?,y,n\nIs it old?,n,y\n"
    assert names(read(content)) == ["Skiff", "Barge"]
    assert names(read(content, choices=Choices(swap=False))) == ["Is it fast?", "Is it old?"]


def test_ratings_are_sent_to_their_own_command():
    assert "import-ratings" in refused(read, "userId,movieId,rating\n1,1,5\n1,2,3\n")


def test_a_reading_crosses_between_processes():
    reading = read(POLLS["long"])
    copy = pickle.loads(pickle.dumps(reading))
    assert (cells(copy), summary(copy)) == (cells(reading), summary(reading))


@settings(derandomize=True, deadline=None, max_examples=40)
@given(st.lists(st.tuples(*[st.sampled_from(["yes", "no", "probably", ""])] * 3), min_size=2))
def test_every_shape_of_a_table_gives_the_same_deck(rows):
    asked = ["Fast?", "Old?", "Big?"]
    table = [["name", *asked], *([f"boat {number}", *row] for number, row in enumerate(rows))]
    long = [[row[0], q, cell] for row in table[1:] for q, cell in zip(asked, row[1:], strict=True)]
    shapes = table, zip(*table, strict=True), [["item", "question", "answer"], *long]
    wide, *others = (read("\n".join(map(",".join, shape))) for shape in shapes)
    for other in others:
        assert (names(other), cells(other)) == (names(wide), cells(wide))
