import json

import pytest


@pytest.mark.parametrize(
    ("item", "typed", "question", "answer"),
    [
        ("owl", "got wings", "Does it have wings?", 1),
        ("cat", "got wings", "Does it have wings?", -1),
        ("cat", "no legs?", "Does it have legs?", 1),
        ("cat", "does it like jazz", None, None),
        ("cat", "", None, None),
    ],
)
def test_json_has_the_question_as_understood_and_its_answer(hunch, item, typed, question, answer):
    result = hunch("ask", "--deck", "animals", "--json", item, typed)

    assert json.loads(result.output) == {"question": question, "answer": answer}
    assert result.exit_code == 0


def test_an_unquoted_question_is_answered_in_words(hunch):
    result = hunch("ask", "--deck", "animals", "owl", "can", "it", "fly")

    assert result.output.splitlines() == ["Owl", "Can it fly?", "✅ Yes"]


def test_when_unsure_the_nearest_are_listed(hunch):
    output = hunch("ask", "--deck", "animals", "owl", "bigger than a horse").output

    assert "These are the nearest" in output
    assert "Is it bigger than a car?" in output


def test_an_unknown_cell_of_an_own_deck_is_zero(hunch, tmp_path):
    (tmp_path / "menu.csv").write_text("name,Is it spicy?\nCurry,yes\nToast,no\nStew,\n")
    hunch("deck", "import", "menu", "menu.csv")

    replies = [
        hunch("ask", "--deck", "menu", "--json", i, "spicey").output for i in ("Curry", "Stew")
    ]

    assert [json.loads(reply)["answer"] for reply in replies] == [1, 0]


def test_an_unknown_item_is_refused(hunch):
    result = hunch("ask", "--deck", "animals", "--json", "qqq", "can it fly")

    assert "nothing called “qqq”" in result.stderr
    assert (result.exit_code, result.stdout) == (1, "")
