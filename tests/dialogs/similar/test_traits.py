import pytest

from bot.dialogs.similar.traits import trait
from data import Question


@pytest.mark.parametrize(
    ("question", "said"),
    [
        ("Does it have legs?", "has legs"),
        ("Does it usually fly at night?", "usually flies at night"),
        ("Do they teach maths?", "teaches maths"),
        ("Is your character a ninja?", "a ninja"),
        ("Can it swim?", "can swim"),
        ("Do you eat it hot?", "you eat it hot"),
        ("Cuisine: Italian?", "Italian (Cuisine)"),
        ("飲み物ですか？", "飲み物"),
        ("空を飛びますか？", "空を飛びます"),
    ],
)
def test_a_question_with_no_short_form_becomes_a_statement(question, said):
    assert trait(Question("q", question), "en") == said
