import asyncio
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest

from bot.errors import Refusal
from bot.model.outcomes import Result
from bot.services import open_services
from bot.storage.games import results
from bot.storage.maintenance.backup import back_up, restore
from bot.storage.maintenance.claims import PLATFORMS, claim
from tests.storage.helpers import a_game, contents, damage, execute, from_dump, query


@pytest.fixture
def copy(tmp_path):
    (tmp_path / "copies").mkdir()
    return tmp_path / "copies" / "it's a 100% copy?.db"


async def test_a_backup_amid_writes_holds_whole_transactions_and_all_before_it(db_path, copy):
    pair = [results.add(a_game("1"), Result(who, True, 1, None)) for who in ("one", "two")]
    async with open_services(db_path) as services:
        await services.db.write(*pair * 1000)
        backing_up = asyncio.create_task(asyncio.to_thread(back_up, db_path, copy))
        while not backing_up.done():
            await services.db.write(*pair)
        await backing_up
    assert list(copy.parent.iterdir()) == [copy]
    assert copy.stat().st_mode & 0o777 == 0o600
    [(one,), (two,)] = query(copy, "SELECT count(*) FROM results GROUP BY member")
    assert one == two >= 1000


@pytest.mark.parametrize("name", ["hunch.db", "hunch.db-wal", "link", "earlier.db"])
def test_a_backup_overwrites_nothing(db_path, tmp_path, name):
    before = from_dump(db_path).read_bytes()
    (tmp_path / "link").symlink_to(db_path)
    (tmp_path / "earlier.db").write_text("precious")
    with pytest.raises(Refusal, match=r"backup-(exists|over-database)"):
        back_up(db_path, tmp_path / name)
    assert db_path.read_bytes() == before
    assert (tmp_path / "earlier.db").read_text() == "precious"


def test_a_backup_that_runs_out_of_room_leaves_nothing(db_path, copy):
    resource = pytest.importorskip("resource")
    from_dump(db_path)
    usual = resource.getrlimit(resource.RLIMIT_FSIZE)
    with pytest.raises(Refusal, match="copy-failed"):
        resource.setrlimit(resource.RLIMIT_FSIZE, (20_000, usual[1]))
        try:
            back_up(db_path, copy)
        finally:
            resource.setrlimit(resource.RLIMIT_FSIZE, usual)
    assert list(copy.parent.iterdir()) == []


def test_a_missing_or_damaged_database_is_not_backed_up(db_path, copy):
    with pytest.raises(Refusal, match="copy-missing"):
        back_up(db_path, copy)
    damage(from_dump(db_path))
    with pytest.raises(Refusal, match="copy-unfit"):
        back_up(db_path, copy)
    assert list(copy.parent.iterdir()) == []


def test_each_restore_keeps_the_database_that_it_replaces(db_path, copy):
    original = contents(from_dump(db_path))
    back_up(db_path, copy)
    execute(db_path, "DELETE FROM lessons")
    later = contents(db_path)
    first, second = restore(db_path, copy), restore(db_path, copy)
    assert [contents(path) for path in (db_path, first, second)] == [original, later, original]
    assert query(db_path, "SELECT * FROM notes") == []


def test_a_restore_onto_a_new_machine_makes_the_folder(tmp_path, copy):
    path = tmp_path / "new" / "hunch.db"
    assert restore(path, from_dump(copy)) is None
    assert contents(path) == contents(copy)


def test_a_killed_bots_log_stays_with_the_old_database(db_path, copy):
    back_up(from_dump(db_path), copy)
    script = "PRAGMA journal_mode = WAL; DELETE FROM lessons"
    killed = f"c = sqlite3.connect(sys.argv[1]); c.executescript({script!r}); os._exit(0)"
    subprocess.run(
        [sys.executable, "-c", f"import os, sqlite3, sys; {killed}", db_path], check=True
    )
    assert db_path.with_name("hunch.db-wal").stat().st_size
    kept = restore(db_path, copy)
    assert contents(db_path) == contents(copy)
    assert contents(kept)["lessons"] == []


def test_a_database_too_damaged_to_open_can_be_replaced(db_path, copy):
    db_path.write_bytes(b"\xff" * 5000)
    assert restore(db_path, from_dump(copy)).read_bytes() == b"\xff" * 5000
    assert contents(db_path) == contents(copy)


@pytest.mark.parametrize(
    ("spoil", "why"),
    [
        (damage, "copy-damaged"),
        (lambda path: path.write_bytes(b""), "copy-foreign"),
        (lambda path: path.write_text("not a database at all" * 50), "copy-foreign"),
        (lambda path: execute(path, "PRAGMA user_version = 999"), "storage-newer"),
    ],
)
def test_an_unfit_backup_is_refused_before_anything_moves(db_path, copy, spoil, why):
    before = from_dump(db_path).read_bytes()
    spoil(from_dump(copy))
    with pytest.raises(Refusal) as refused:
        restore(db_path, copy)
    assert refused.value.phrase.values["why"].key == why
    assert db_path.read_bytes() == before


@pytest.mark.parametrize("platform", PLATFORMS)
def test_no_restore_while_a_bot_runs(db_path, copy, platform):
    with claim(from_dump(db_path), platform), pytest.raises(Refusal, match="already-running"):
        restore(db_path, from_dump(copy))


def test_no_restore_while_any_other_program_has_the_database_open(db_path, copy):
    with closing(sqlite3.connect(from_dump(db_path))) as terminal:
        terminal.executescript("PRAGMA journal_mode = WAL; SELECT * FROM games")
        with pytest.raises(Refusal, match="restore-in-use"):
            restore(db_path, from_dump(copy))
    assert not list(db_path.parent.glob("*replaced*"))


def killed_at(event, count, verb, db_path, file):
    """Whether the verb was still at work when it came to that audit event for the nth time."""
    script = f"""
import itertools, os, pathlib, sys
from bot.storage.maintenance.backup import {verb}
seen = itertools.count(1)
sys.addaudithook(lambda name, _: name == {event!r} and next(seen) == {count} and os._exit(9))
{verb}(*map(pathlib.Path, sys.argv[1:]))
"""
    status = subprocess.run([sys.executable, "-c", script, db_path, file], check=False).returncode
    assert status in (0, 9)
    return bool(status)


@pytest.mark.parametrize("rename", [1, 2])
async def test_a_restore_killed_at_any_rename_leaves_the_database(db_path, copy, rename):
    back_up(from_dump(db_path), copy)
    execute(db_path, "DELETE FROM lessons")
    before = contents(db_path)

    assert killed_at("os.rename", rename, "restore", db_path, copy)

    assert contents(db_path) == before
    async with open_services(db_path) as services:
        await services.retention.sweep()
    assert not list(db_path.parent.glob(".*"))


async def test_erasure_reaches_what_a_killed_backup_left(db_path, copy):
    assert killed_at("os.rename", 1, "back_up", from_dump(db_path), copy)
    assert list(copy.parent.glob(".*/copy.db"))

    async with open_services(db_path) as services:
        await services.retention.forget_member("discord-user:11")

    assert list(copy.parent.iterdir()) == []
