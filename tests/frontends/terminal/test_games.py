import json
import os
import re
import select
import sys

import pytest


def test_piped_answers_play_to_a_win(hunch):
    result = hunch("play", typed="y\nprobably not\nDon't know\n2\ng\nyes\n")

    chosen = re.findall(r"^> (.*)", result.output, re.MULTILINE)
    assert chosen == ["Yes", "Probably not", "Don't know", "Probably", "Guess now", "Yes"]
    assert "Got it" in result.output
    assert result.exit_code == 0


def test_back_returns_to_the_same_question(hunch):
    result = hunch("play", "--deck", "animals", typed="nb\nq\n")

    first, _, again = re.findall(r"Question \d+\n.*", result.output)
    assert again == first
    assert "Game over." in result.output


def test_the_end_of_input_quits_and_nonsense_is_not_an_answer(hunch):
    result = hunch("play", typed="purple\n")

    assert "“purple” is not one of the choices" in result.stderr
    assert "Question 2" not in result.output
    assert result.exit_code == 0


def test_after_three_misses_the_player_names_it(hunch):
    result = hunch("play", typed="gngngn\nt\n\nt\nsnorlaxx\n")

    assert "stumped" in result.output
    assert "The name is empty." in result.output
    assert "You win! It was Snorlax." in result.output


@pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")
def test_a_terminal_takes_single_keys(db_path):
    import pty
    import subprocess

    ours, theirs = pty.openpty()
    environment = {**os.environ, "HUNCH_DB": str(db_path)}
    command = [sys.executable, "-m", "bot", "play"]
    with subprocess.Popen(command, stdin=theirs, stdout=theirs, env=environment) as game:
        try:
            for prompt, key in [(b"Characters", b"2"), (b"Quit", b"y"), (b"Back", b"q")]:
                shown = b""
                while select.select([ours], [], [], 0.3 if prompt in shown else 60)[0]:
                    shown += os.read(ours, 4096)
                os.write(ours, key)
            assert game.wait(60) == 0
        finally:
            game.kill()
    assert b"Animals \xc2\xb7 Question 2" in shown


def test_similar_as_json(hunch):
    found = json.loads(hunch("similar", "charmandr", "CYNDAQUIL", "--json").stdout)

    scores = [match["score"] for match in found]
    assert len(found) == 10
    assert scores == sorted(scores, reverse=True)
    assert {"Torchic", "Tepig", "Chimchar"} & {match["name"] for match in found}


def test_similar_says_on_standard_error_what_it_made_of_doubtful_names(hunch):
    result = hunch("similar", "messi, qqqqzz", "ronaldo", "--json", "--top", "3")

    assert len(json.loads(result.stdout)) == 3
    assert "I left out “qqqqzz”" in result.stderr
    assert "I took “ronaldo” to be Cristiano Ronaldo" in result.stderr


def test_similar_takes_filters(hunch):
    shown = hunch("similar", "vaporeon", "jolteon", "--other-series", "--tags", "kanto").stdout

    assert "Gen 1 · Other families" in shown
    assert "Flareon" not in shown


def test_an_unsure_name_is_an_error_with_suggestions(hunch):
    result = hunch("similar", "nidoran", "--json")

    assert (result.exit_code, result.stdout) == (1, "")
    assert "Did you mean: Nidoran" in result.stderr


def test_a_riddle_takes_keys_questions_and_names_and_ends_with_the_input(hunch):
    typed = "1\nIs it a mammal?\nxyzzy\ntrilobite\n"
    output = hunch("riddle", "--deck", "animals", typed=typed).output
    for part in ("I am thinking of an animal.", "19 turns left", "no turn", "Is it Trilobite?"):
        assert part in output
    assert "It was " in output and "Unsolved · par" in output


def test_the_daily_waits_for_a_player_who_leaves(hunch):
    assert "19 turns left" in hunch("daily", typed="1\n").output
    output = hunch("daily", typed="q\n").output
    assert "19 turns left" in output and "Streak 0" in output
