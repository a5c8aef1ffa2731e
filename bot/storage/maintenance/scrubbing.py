"""Getting deleted rows out of the files themselves.

`secure_delete` zeroes a row where it lies. That leaves its earlier copies: in the write-ahead
log, and now and then in the slack of a page that it was once moved out of.
"""

from contextlib import suppress

from bot.errors import StorageFault
from bot.storage.database import LOCK_WAIT_SECONDS, Database

_LOG_WAIT_SECONDS = 0.5  # games cannot be saved meanwhile


async def empty_log(db: Database) -> None:
    """Quick. Does nothing if a backup is reading the log, so it must be repeated in time."""
    with suppress(StorageFault):
        await db.maintain("PRAGMA wal_checkpoint(TRUNCATE)", _LOG_WAIT_SECONDS)


async def rewrite(db: Database) -> None:
    """Build every page anew from the live rows. Writes wait until it is done."""
    await db.maintain("VACUUM", LOCK_WAIT_SECONDS)
