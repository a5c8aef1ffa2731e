import pickle

import pytest

from bot.files import AmbiguousScale, Choices, Scale
from tests.files.helpers import cells, english, kinds, one_column, read, summary


def column(values):
    return one_column("q", values.split())


@pytest.mark.parametrize(
    ("values", "scale", "truth"),
    [
        ("0 0.5 1", Scale.ZERO_TO_ONE, [-1, 0, 1]),
        ("1 1", Scale.ZERO_TO_ONE, [1, 1]),
        ("1 4 5 2", Scale.ONE_TO_FIVE, [-1, 0.5, 1, -0.5]),
        ("0 1", Scale.ZERO_TO_ONE, [-1, 1]),
        ("no 1", Scale.ZERO_TO_ONE, [-1, 1]),
        ("-1 0 0.25", Scale.SIGNED, [-1, 0, 0.25]),
        ("-1 1", Scale.SIGNED, [-1, 1]),
        ("1 2 3 4.5 yes", Scale.ONE_TO_FIVE, [-1, -0.5, 0, 0.75, 1]),
    ],
)
def test_the_scale_is_judged_over_the_file_and_stated(values, scale, truth):
    reading = read(column(values))
    assert reading.scale is scale
    assert reading.sheet.truth[:, 0].tolist() == truth
    assert english(scale.phrase) in summary(reading)


def test_a_few_negatives_among_zeros_and_ones_are_asked_about():
    content = column("0 1 " * 100 + "-1")
    with pytest.raises(AmbiguousScale) as caught:
        read(content)
    doubt = pickle.loads(pickle.dumps(caught.value))
    assert "Which is meant?" in english(doubt.phrase)
    firsts = {s: cells(read(content, choices=Choices(scale=s)))["q"][0] for s in doubt.scales}
    assert firsts == {Scale.ZERO_TO_ONE: -1, Scale.SIGNED: 0}


def test_a_stated_scale_overrides_the_judged_one():
    assert cells(read(column("0 0.5 1"), scale=Scale.SIGNED)) == {"q": [0, 0.5, 1]}


@pytest.mark.parametrize(
    ("stray", "truth", "remark"),
    [("2", 1, "nearer end, such as 2 for item 201"), ("11", None, "“11” for item 201")],
)
def test_a_stray_number_is_a_slip_if_near_and_unknown_if_far(stray, truth, remark):
    reading = read(column("0 1 " * 100 + stray))
    assert cells(reading)["q"][-3:] == [-1, 1, truth]
    assert remark in summary(reading)


def test_a_small_number_is_an_answer_only_in_a_grid_or_under_a_question():
    rows = "Ant,no,1,1\nYak,yes,4,4\nEmu,yes,2,2\nBee,no,5,5\n"
    reading = read("name,Big?,Is it loud?,horns,Tame?\n" + rows.replace("\n", ",no\n"))
    assert cells(reading)["Is it loud?"] == [-1, 0.5, -0.5, 1]
    assert kinds(reading)["horns"] == "count"
    grid = read("name,big,loud,fierce\n" + rows)
    assert cells(grid)["fierce"] == [-1, 0.5, -0.5, 1]


@pytest.mark.parametrize(
    ("legs", "truth"),
    [("1 3 5 4", [-1, 0, 1, 0.5]), ("0.25 0.5 1 0", [-0.5, 0, 1, -1]), ("0 1 1 0", [-1, 1, 1, -1])],
)
def test_in_a_grid_of_scores_a_column_headed_legs_is_one_more(legs, truth):
    rows = "".join(f"item {row}{f',{n}' * 4}\n" for row, n in enumerate(legs.split()))
    assert cells(read("name,legs,size,speed,price\n" + rows)) == dict.fromkeys(
        ["legs", "size", "speed", "price"], truth
    )


def test_legs_that_come_in_pairs_are_counted_even_in_a_grid_of_scores():
    rows = "Yak,4,5,2,1\nEmu,2,4,5,3\nCat,4,1,3,5\n"
    assert kinds(read("name,legs,big,fast,cute\n" + rows))["legs"] == "count"


def test_a_weight_below_zero_is_an_answer():
    assert cells(read(one_column("weight", [-0.75, 0.25, 1]))) == {"weight": [-0.75, 0.25, 1]}


def test_a_question_called_total_in_an_earlier_export_is_kept():
    assert cells(read("name (scale signed),Total\nOwl,1\nEel,-1\n")) == {"Total": [1, -1]}


def test_a_level_in_a_roster_is_asked_as_high():
    rows = "Pug,short,4,1,5\nChow,long,2,4,1\nPuli,long,5,3,3\n"
    reading = read("Breed,Coat,Noise level,Good with cats,Calm\n" + rows)
    assert cells(reading)["Noise level: high?"] == [0.5, -0.5, 1]
    assert "Good with cats?" in cells(reading)


def test_a_reading_without_any_yes_is_remarked_on():
    assert "No cell says yes" in summary(read(column("1 3 2")))
