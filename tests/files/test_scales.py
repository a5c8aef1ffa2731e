import pytest

from bot.files import AmbiguousScale, Scale
from tests.files.helpers import english, read, refused, summary


def column(cells):
    return "name,q\n" + "".join(f"item {row},{cell}\n" for row, cell in enumerate(cells.split(), 2))


@pytest.mark.parametrize(
    ("cells", "scale", "truth"),
    [
        ("TRUE n maybe", Scale.WORDS, [1, -1, 0]),
        ("0 1", Scale.ZERO_TO_ONE, [-1, 1]),
        ("no 1", Scale.ZERO_TO_ONE, [-1, 1]),
        ("-1 0 0.25", Scale.SIGNED, [-1, 0, 0.25]),
        ("-1 1", Scale.SIGNED, [-1, 1]),
        ("1 2 3 4.5 yes", Scale.ONE_TO_FIVE, [-1, -0.5, 0, 0.75, 1]),
    ],
)
def test_the_scale_is_judged_over_the_file_and_stated(cells, scale, truth):
    reading = read(column(cells))
    assert reading.scale is scale
    assert reading.sheet.truth[:, 0].tolist() == truth
    assert english(scale.phrase) in summary(reading)


@pytest.mark.parametrize(
    ("cells", "first_cell"),
    [
        ("0 0.5 1", {Scale.ZERO_TO_ONE: -1, Scale.SIGNED: 0}),
        ("1 1", {Scale.ZERO_TO_ONE: 1, Scale.ONE_TO_FIVE: -1}),
        ("0 1 " * 100 + "-1", {Scale.ZERO_TO_ONE: -1, Scale.SIGNED: 0}),
    ],
    ids=["fractions", "only ones", "one negative among zeros and ones"],
)
def test_an_ambiguous_scale_is_asked_for(cells, first_cell):
    with pytest.raises(AmbiguousScale) as caught:
        read(column(cells))
    assert "Which is meant?" in english(caught.value.phrase)
    readings = {scale: read(column(cells), scale=scale) for scale in caught.value.choices}
    assert {scale: reading.sheet.truth[0, 0] for scale, reading in readings.items()} == first_cell


def test_faults_come_before_the_question():
    assert "“huh” is not an answer" in refused(read, column("0 0.5 huh"))


def test_a_stray_cell_is_read_as_the_nearer_end_and_reported():
    reading = read(column("0 1 " * 100 + "2"))
    assert reading.sheet.truth[-1, 0] == 1
    assert "Row 202, column B (“q”): 2 is outside the scale and was read as yes" in summary(reading)


@pytest.mark.parametrize(
    "cells", ["0 1 0 2", "0 1 " * 100 + "11", "0 1 " * 500 + "2 " * 6], ids=["small", "far", "many"]
)
def test_other_cells_outside_the_scale_are_faults(cells):
    assert "outside the file's scale, 0 (no) to 1 (yes)" in refused(read, column(cells))


def test_a_given_scale_is_checked_too():
    assert "Row 3, column B (“q”): 5 is" in refused(read, column("1 5"), scale=Scale.SIGNED)


def test_a_reading_without_any_yes_is_remarked_on():
    assert "No cell says yes" in summary(read(column("1 2 3")))
