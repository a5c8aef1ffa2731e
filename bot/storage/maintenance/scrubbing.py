"""Getting deleted rows out of the files themselves.

`secure_delete` zeroes a row where it lies. That leaves its earlier copies: in the write-ahead
log, in what a killed backup left, and now and then in the slack of a page that it was moved out of.
"""

import asyncio
from contextlib import suppress

from bot.errors import StorageFault
from bot.storage.database import LOCK_WAIT_SECONDS, Database
from bot.storage.maintenance.scratch import remove_abandoned

_LOG_WAIT_SECONDS = 0.5  # games cannot be saved meanwhile


async def remove_copies(db: Database) -> None:
    """Quick. A running backup keeps its copy and the log, so this must be repeated in time."""
    await asyncio.to_thread(remove_abandoned, db.path)
    with suppress(StorageFault):
        await db.maintain("PRAGMA wal_checkpoint(TRUNCATE)", _LOG_WAIT_SECONDS)


async def rewrite(db: Database) -> None:
    """Build every page anew from the live rows. Writes wait until it is done."""
    await db.maintain("VACUUM", LOCK_WAIT_SECONDS)
