import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import data
from data import Item
from data.loader import read_deck
from data.locales import Locales
from data.parts import merge
from data.source import SourceError
from data.spelling import spelling_questions

ITEMS = "id,name,aliases,popularity,name:ja\nlion,Lion,Leo|Big cat,4,ライオン\nowl,Owl,,1,\n"
QUESTIONS = (
    "id,text,ease,implies\n"
    "mammal,Is it a mammal?,easy,\n"
    "feline,Is it a cat?,recall,mammal\n"
    "roars,Does it roar?,trivia,feline\n"
)
FILES = {
    "items.csv": ITEMS,
    "traits/questions.csv": QUESTIONS,
    "traits/pass-a.txt": "# Model-labelled.\nlion: roars\nowl:\n",
}


@pytest.fixture
def read(tmp_path):
    def read(changes=None):
        folder = tmp_path / "zoo"
        for name, text in (FILES | (changes or {})).items():
            if text is not None:
                (folder / name).parent.mkdir(parents=True, exist_ok=True)
                (folder / name).write_text(text, encoding="utf-8")
        return read_deck(folder, Locales(folder / "locales"))

    return read


def test_marks_grade_the_cells(read):
    deck = read({"traits/pass-a.txt": "lion: mammal ~feline ?roars\nowl: -mammal\n"})
    assert deck.truth[:, :3].tolist() == [[1, 0.5, 0], [-0.5, -1, -1]]


def test_implications_close_over_each_pass_before_the_merge(read):
    deck = read({"traits/pass-b.txt": "lion: mammal ~feline\nowl:\n"})
    assert deck.truth[:, :3].tolist() == [[1, 0.75, 0.25], [-1, -1, -1]]


def test_a_cycle_of_implications_makes_its_questions_equal(read):
    deck = read({"traits/questions.csv": QUESTIONS.replace("easy,", "easy,roars")})
    assert deck.truth[0, :3].tolist() == [1, 1, 1]


@settings(derandomize=True)
@given(st.lists(st.sampled_from([-1, -0.5, 0, 0.5, 1]), min_size=1, max_size=4))
def test_a_merge_lies_between_the_mean_and_the_strongest_mark(marks):
    merged = merge([np.float32([[mark]]) for mark in marks]).item()
    assert np.mean(marks) - 1e-6 <= merged <= max(marks) + 1e-6
    assert merged == pytest.approx(np.mean(marks), abs=1e-6) or -1 in marks


def test_translated_names_are_aliases_too(read):
    lion, owl = read().items
    assert lion.aliases == ("Leo", "Big cat", "ライオン")
    assert (lion.in_language("ja"), owl.in_language("ja")) == ("ライオン", "Owl")


def test_a_new_language_is_only_a_file(read):
    mammal, feline, *_ = read({"locales/fr.ftl": "mammal = Est-ce un mammifère ?\n"}).questions
    assert mammal.in_language("fr") == "Est-ce un mammifère ?"
    assert feline.in_language("fr") == "Is it a cat?"


def test_harder_questions_expect_more_shrugs(read):
    easy, recall, trivia = read().dont_know[:3]
    assert easy < recall < trivia


def test_facts_are_firmer_than_labels(read):
    facts = {
        "facts/questions.csv": "id,text,ease,implies\nflies,Can it fly?,easy,\n",
        "facts/atlas.txt": "lion:\nowl: flies\n",
    }
    flies, mammal = read(facts).support[:2]
    assert flies > mammal


def test_only_spelling_is_a_last_resort(read):
    deck = read()
    assert deck.last_resort.tolist() == ["English name" in q.text for q in deck.questions]


def test_every_fault_is_reported_with_its_place(read):
    with pytest.raises(SourceError) as raised:
        read(
            {
                "items.csv": ITEMS + "owl,Barn owl,,1,\nemu,OWL,,nan,\n",
                "traits/questions.csv": QUESTIONS + "big,Big?,hard,huge\nx,One, two?,easy,\n",
                "traits/pass-a.txt": "lion: roar\nlion:\nyak:\nowl:\n",
                "looks/questions.csv": "id,text,ease,implies\nbig,Is it big?,easy,\n",
            }
        )
    assert raised.value.faults == [
        "zoo/items.csv:4: the id 'owl' is used twice",
        "zoo/items.csv:5: the name 'OWL' is used twice",
        "zoo/items.csv:5: popularity 'nan' is not a positive number",
        "zoo/looks: this part has no pass file (such as pass-a.txt)",
        "zoo/traits/questions.csv:5: the id 'big' is already used in another part",
        "zoo/traits/questions.csv:5: ease 'hard' is not one of easy, recall, opinion, trivia",
        "zoo/traits/questions.csv:6: too many cells; quote text that holds a comma",
        "zoo/traits/questions.csv:5: implies 'huge', which is no question of this part",
        "zoo/traits/pass-a.txt:1: the tag 'roar' is not in questions.csv",
        "zoo/traits/pass-a.txt:2: 'lion' already has a line",
        "zoo/traits/pass-a.txt:3: 'yak' is not in items.csv",
        "zoo/traits/pass-a.txt: no line for 1 of the items, starting with emu",
    ]


@pytest.mark.parametrize(
    ("changes", "fault"),
    [
        ({"items.csv": None}, "items.csv: the file is missing"),
        ({"items.csv": "id,name\n"}, "items.csv:1: the header lacks aliases, popularity"),
        ({"traits/questions.csv": None}, "no subfolder holds a questions.csv"),
    ],
)
def test_a_missing_piece_is_named(read, changes, fault):
    with pytest.raises(SourceError, match=fault):
        read(changes)


@settings(derandomize=True, max_examples=50)
@given(st.lists(st.text("abé2 ♀()", min_size=1, max_size=4), min_size=1, max_size=12, unique=True))
def test_spelling_tells_any_two_names_apart(names):
    items = [Item(f"item{index}", name) for index, name in enumerate(names)]
    _, cells = spelling_questions(items, np.ones((len(items), 1), np.float32))
    assert len(np.unique(cells, axis=0)) == len(items)


def test_spelling_ignores_accents_and_brackets():
    questions, cells = spelling_questions([Item("eclair", "Éclair (food)")], np.ones((1, 1)))
    true = {
        q.id.removeprefix("spelling-") for q, c in zip(questions, cells[0], strict=True) if c > 0
    }
    assert {"starts-f", "contains-e"} <= true
    assert not {"starts-c", "contains-o", "longer-6"} & true


def test_an_unknown_deck_lists_the_known_ones():
    with pytest.raises(data.UnknownDeck, match=r"no deck called '\.\./bot'\. Choose from: pokemon"):
        data.load("../bot")
