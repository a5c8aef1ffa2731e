import json

import pytest
from click.testing import CliRunner

import data
from tests.bench.blind import KEYS, blind


def run(*arguments):
    return CliRunner().invoke(blind, map(str, arguments), catch_exceptions=False)


@pytest.fixture
def state(tmp_path):
    run("start", "pokemon", tmp_path / "games.json", "--games", 2, "--seed", 1)
    return tmp_path / "games.json"


def test_a_truthful_game_is_won_and_a_contrary_one_is_explained(state):
    deck = data.load("pokemon")
    rows, columns = [item.id for item in deck.items], [q.id for q in deck.questions]
    keys = {answer.value: key for key, answer in KEYS.items()}
    for _ in range(25):
        words = []
        for number, game in enumerate(json.loads(state.read_text())["games"], start=1):
            if game["asking"]:
                cell = deck.truth[rows.index(game["target"]), columns.index(game["asking"])]
                words.append(f"{number}{keys[round(2 * cell) / 2 * (1 if number == 1 else -1)]}")
        run("answer", state, " ".join(words))
    report = run("report", state).output
    assert "Won 1 of 2 (50%)" in report
    assert "Said yes; deck has -1.00" in report


@pytest.mark.parametrize("answers", ["1y 2x", "1y 3n", "1y 1n"])
def test_a_bad_round_changes_nothing(state, answers):
    before = state.read_text()
    assert "Nothing was saved" in run("answer", state, answers).output
    assert state.read_text() == before
