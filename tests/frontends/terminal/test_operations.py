import re
import shutil
import sys
from pathlib import Path

import pytest
from click.testing import CliRunner

import data
from bot.config import Config
from bot.frontends.terminal.cli import hunch
from bot.storage.maintenance.claims import claim
from tests.storage.helpers import contents, damage, execute, from_dump

ROOT = Path(__file__).parents[3]
SETTINGS = {name.upper() for name in Config.model_fields}


@pytest.fixture
def run(db_path, monkeypatch):
    monkeypatch.chdir(db_path.parent)

    def run(*arguments, **settings):
        env = dict.fromkeys(SETTINGS) | {"HUNCH_DB": str(db_path)} | settings
        return CliRunner().invoke(hunch, arguments, env=env, catch_exceptions=False)

    return run


def test_the_example_and_the_manual_list_every_setting_and_no_other():
    example = (ROOT / ".env.example").read_text("utf-8")
    manual = (ROOT / "docs" / "operations.md").read_text("utf-8")
    assert set(re.findall(r"^(\w+)=", example, re.MULTILINE)) == SETTINGS
    assert set(re.findall(r"^\| `([A-Z_]+)` \|", manual, re.MULTILINE)) == SETTINGS


def test_the_example_gives_the_defaults(monkeypatch):
    for name in SETTINGS:
        monkeypatch.delenv(name, raising=False)
    assert Config(_env_file=ROOT / ".env.example") == Config(_env_file=None)


def test_a_bad_setting_is_named(run):
    result = run("doctor", HUNCH_LOG_LEVEL="loud")
    assert result.exit_code == 1
    assert "HUNCH_LOG_LEVEL" in result.output


def test_a_second_bot_on_the_same_file_is_turned_away(run, db_path, monkeypatch):
    monkeypatch.setattr("discord.Client.login", lambda *_: pytest.fail("It went on to log in"))
    with claim(db_path, "discord"):
        result = run("discord", DISCORD_TOKEN="a.b.c")
    assert result.exit_code == 1
    assert "hunch discord is already running" in result.output


def test_slack_without_its_extra_says_how_to_install_it(run, monkeypatch):
    monkeypatch.setitem(sys.modules, "slack_bolt", None)
    result = run("slack")
    assert result.exit_code == 1
    assert 'pip install ".[slack]"' in result.output


def test_backup_then_restore_brings_back_what_was_lost(run, db_path):
    original = contents(from_dump(db_path))
    assert "verified" in run("backup", "copy.db").output
    execute(db_path, "DELETE FROM decks")
    result = run("restore", "copy.db")
    assert result.exit_code == 0
    assert "hunch.db.replaced-1" in result.output
    assert contents(db_path) == original


@pytest.mark.parametrize(
    ("arguments", "word"),
    [
        (("backup", "hunch.db"), "live database"),
        (("backup", "notes.txt"), "already exists"),
        (("backup", "nowhere/copy.db"), "No such file or directory"),
        (("restore", "hunch.db"), "live database"),
        (("restore", "notes.txt"), "not a Hunch database"),
        (("restore", "nothing.db"), "no database file"),
    ],
)
def test_a_wrong_file_gets_a_clear_word(run, db_path, arguments, word):
    before = contents(from_dump(db_path))
    Path("notes.txt").write_text("Some notes. " * 50)
    result = run(*arguments)
    assert result.exit_code == 1
    assert word in result.output
    assert contents(db_path) == before


def test_doctor_passes_a_new_install_and_makes_nothing(run, db_path):
    result = run("doctor", HUNCH_LOG_LEVEL="debug")
    assert result.exit_code == 0
    assert all(f"The deck {name} loads" in result.output for name in data.names())
    assert list(db_path.parent.iterdir()) == []


def test_doctor_passes_a_sound_database_and_leaves_it_as_it_is(run, db_path):
    from_dump(db_path)
    run("deck", "list")  # brings it to today's format
    before = db_path.read_bytes()
    result = run("doctor", DISCORD_TOKEN="secret.secret.secret")
    assert result.exit_code == 0
    assert "Stored decks that load: 2" in result.output
    assert "warning" not in result.output
    assert "secret" not in result.output
    assert db_path.read_bytes() == before


@pytest.mark.parametrize(
    ("spoil", "word"),
    [
        (damage, "damaged"),
        (lambda path: path.write_text("Some notes. " * 50), "not a Hunch database"),
        (lambda path: execute(path, "PRAGMA user_version = 999"), "newer Hunch"),
        (lambda path: execute(path, "UPDATE decks SET content = x'00'"), "operator films"),
        (lambda path: execute(path, "UPDATE games SET state = '{}'"), "table games"),
    ],
)
def test_doctor_finds_what_is_wrong_with_a_database(run, db_path, spoil, word):
    from_dump(db_path)
    run("deck", "list")
    spoil(db_path)
    result = run("doctor")
    assert result.exit_code == 1
    assert re.search(f"^FAULT .*{word}", result.output, re.MULTILINE)


def test_doctor_finds_swapped_tokens_and_a_full_disk_and_prints_no_token(run, monkeypatch):
    full = shutil.disk_usage(".")._replace(free=2**20)
    monkeypatch.setattr(shutil, "disk_usage", lambda path: full)
    result = run("doctor", SLACK_BOT_TOKEN="xapp-secret", SLACK_APP_TOKEN="xoxb-secret")
    assert result.exit_code == 1
    assert "only 1 MB free" in result.output
    assert "Found 3 faults" in result.output
    assert "secret" not in result.output


def test_doctor_warns_of_what_will_run_but_is_unwise(run, db_path):
    from_dump(db_path).chmod(0o644)
    result = run("doctor", DISCORD_TOKEN="Bot secret", HUNCH_LANGUAGE="xx")
    assert result.exit_code == 0
    for word in ("chmod 600", "three parts", "English is used"):
        assert word in result.output


@pytest.mark.parametrize("verb", [("doctor",), ("deck", "list")])
def test_a_database_that_went_missing_in_a_restore_is_not_replaced_by_an_empty_one(
    run, db_path, verb
):
    from_dump(aside := db_path.with_name("hunch.db.replaced-1"))
    result = run(*verb)
    assert result.exit_code == 1
    assert f"hunch restore {aside}" in result.output
    assert not db_path.exists()
    assert run("restore", str(aside)).exit_code == run(*verb).exit_code == 0


@pytest.mark.parametrize("verb", [("doctor",), ("deck", "list"), ("backup", "copy.db")])
def test_an_old_sqlite_is_named(run, monkeypatch, verb):
    monkeypatch.setattr("sqlite3.sqlite_version_info", (3, 34, 1))
    result = run(*verb)
    assert result.exit_code == 1
    assert "has SQLite 3.34.1, and Hunch needs 3.37" in result.output
