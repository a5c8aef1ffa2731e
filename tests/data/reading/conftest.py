import tomllib

import pytest

from data.reading.deck import read_deck

SETTINGS = """
languages = ["ja", "fr"]

[series]
text = "Is it from {}?"
"text:ja" = "『{}』に登場しますか？"
trait = "from {}"

[[tags]]
kind = "medium"
name = "Mammals"
"name:ja" = "哺乳類"
aliases = ["beasts"]
questions = ["mammal"]
"""
QUESTIONS = """id,text,ease,implies,trait,group,rule,text:fr
mammal,Is it a mammal?,easy,,mammal,,,Est-ce un mammifère ?
feline,Is it a cat?,recall,mammal,-
roars,Does it roar?,trivia,feline
red,Is it red?,easy,,,colours
blue,Is it blue?,easy,,,colours
old,Is it from before 2000?,easy,,,,y<2000
new,Is it from 2000 or later?,easy,,,,y>=2000
"""


@pytest.fixture
def read(tmp_path):
    """Reads a deck of the questions above, this roster and any other files."""

    def read(roster, others=None):
        folder = tmp_path / "zoo"
        texts = {"questions/common.csv": QUESTIONS, "rosters/all.txt": roster} | (others or {})
        for name, text in texts.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_text(text, encoding="utf-8")
        return read_deck(folder, tomllib.loads(SETTINGS))

    return read
