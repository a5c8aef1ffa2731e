import json

import pytest
from click.testing import CliRunner

import data
from tests.bench.blind import KEYS, blind


def run(*arguments):
    return CliRunner().invoke(blind, map(str, arguments), catch_exceptions=False)


@pytest.fixture
def state(tmp_path):
    return tmp_path / "games.json"


def play(state, targets, signs):
    """Answers each game with its target's cells times its sign, and returns the report."""
    deck = data.load("animals")
    rows, columns = [item.id for item in deck.items], [q.id for q in deck.questions]
    keys = {answer.value: key for key, answer in KEYS.items()}
    for _ in range(25):
        words = []
        for n, game in enumerate(json.loads(state.read_text())["games"]):
            match game["waiting"]:
                case ["ask", question]:
                    cell = deck.truth[rows.index(targets[n]), columns.index(question)]
                    words.append(f"{n + 1}{keys[cell * signs[n]]}")
                case ["guess", item]:
                    words.append(f"{n + 1}{'y' if item == targets[n] and signs[n] > 0 else 'n'}")
        run("answer", state, " ".join(words))
    return run("report", state).output


def test_a_truthful_game_is_won_and_a_contrary_one_is_explained(state):
    run("start", "animals", state, "--games", 2, "--seed", 1)
    targets = [game["target"] for game in json.loads(state.read_text())["games"]]
    report = play(state, targets, signs=[1, -1])
    assert "Won 1 of 2 (50%)" in report
    assert "Said yes; deck has -1.00" in report


def test_a_chosen_target_that_the_deck_lacks_is_a_loss(state, tmp_path):
    (tmp_path / "names.txt").write_text("Puppy (a young one)\n\nQuagga\nZonkey\n")
    run("start", "animals", state, "--targets", tmp_path / "names.txt")
    report = play(state, ["dog", "zebra", "zebra"], signs=[1, -1, 1])
    assert "Won 2 of 3" in report
    assert "Lost Quagga" in report
    assert "No one item has that name" in report
    assert "Check this win: Zonkey as Zebra" in report
    assert "Puppy" not in report


@pytest.mark.parametrize("answers", ["1y 2x", "1y 3n", "1y 1n"])
def test_a_bad_round_changes_nothing(state, answers):
    run("start", "animals", state, "--games", 2)
    before = state.read_text()
    assert "Nothing was saved" in run("answer", state, answers).output
    assert state.read_text() == before
