import pytest

from bot.dialogs.parts import split_names


@pytest.mark.parametrize(
    ("typed", "names"),
    [
        (" ", []),
        ("a, b,c,", ["a", "b", "c"]),
        ("ピカチュウ、イーブイ", ["ピカチュウ", "イーブイ"]),
        ("Steins;Gate, Bleach", ["Steins;Gate", "Bleach"]),
        ("Monsters, Inc.; Up", ["Monsters, Inc.", "Up"]),
        ("Monsters, Inc.\n\nA | B", ["Monsters, Inc.", "A | B"]),
        ("a, b, c\nd, e", ["a", "b", "c", "d", "e"]),
    ],
)
def test_lists_as_people_type_them(typed, names):
    assert split_names(typed) == names
