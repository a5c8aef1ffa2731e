import asyncio
import sqlite3

import pytest

from bot.errors import Refusal
from bot.storage.database import Statement, open_database
from bot.storage.spaces import notes
from tests.storage.helpers import query

BAD = Statement("INSERT INTO notes VALUES (?, NULL)", ("bad",))


async def test_a_write_is_all_or_nothing_and_spares_those_that_share_its_commit(services, db_path):
    outcomes = await asyncio.gather(
        services.db.write(notes.put("before", "")),
        services.db.write(notes.put("half", ""), BAD),
        services.db.write(notes.put("after", "")),
        return_exceptions=True,
    )
    assert [type(outcome) for outcome in outcomes] == [
        type(None),
        sqlite3.IntegrityError,
        type(None),
    ]
    assert query(db_path, "SELECT key FROM notes ORDER BY key") == [("after",), ("before",)]


async def test_closing_finishes_a_write_whose_caller_gave_up(db_path):
    async with open_database(db_path) as db:
        writing = asyncio.create_task(db.write(notes.put("late", "")))
        await asyncio.sleep(0)
        writing.cancel()
    assert query(db_path, "SELECT key FROM notes") == [("late",)]


async def test_only_the_owner_can_read_the_files(services, db_path):
    await services.db.write(notes.put("key", "value"))
    for suffix in ("", "-wal", "-shm"):
        assert db_path.with_name(db_path.name + suffix).stat().st_mode & 0o777 == 0o600


async def test_a_place_that_cannot_hold_the_file_is_named(tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(Refusal, match="storage-cannot-open"):
        async with open_database(tmp_path / "file" / "hunch.db"):
            pass
