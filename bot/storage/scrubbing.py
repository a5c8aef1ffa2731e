"""Getting deleted rows out of the files themselves.

`secure_delete` zeroes a row where it lies. That leaves its earlier copies: in the write-ahead
log, and now and then in the slack of a page that it was once moved out of.
"""

from contextlib import suppress

import aiosqlite

from bot.storage.database import LOCK_WAIT_SECONDS, Database, StorageFault, explained_faults

_LOG_WAIT_SECONDS = 0.5  # games cannot be saved meanwhile


async def empty_log(db: Database) -> None:
    """Quick. Does nothing if a backup is reading the log, so it must be repeated in time."""
    with suppress(StorageFault):
        await _run(db, "PRAGMA wal_checkpoint(TRUNCATE)", _LOG_WAIT_SECONDS)


async def rewrite(db: Database) -> None:
    """Build every page anew from the live rows. Writes wait until it is done."""
    await _run(db, "VACUUM", LOCK_WAIT_SECONDS)


async def _run(db: Database, sql: str, patience: float) -> None:
    """On a connection of its own, since neither statement can be part of a transaction."""
    [(path,)] = await db.rows("SELECT file FROM pragma_database_list WHERE name = 'main'")
    with explained_faults():
        async with aiosqlite.connect(path, timeout=patience) as connection:
            await connection.execute_fetchall(sql)
