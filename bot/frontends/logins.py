"""A budget of logins that outlives the process, so that a crash loop cannot overspend it.

Discord resets the token of a bot that logs in more than 1,000 times in a day, counting each
shard. No day here can hold more than BURST + PER_DAY.
"""

import asyncio
import logging

from bot import limits
from bot.actor import Clock
from bot.storage import notes
from bot.storage.database import Database, StorageFault

log = logging.getLogger(__name__)

BURST = 400
PER_DAY = 500
INTERVAL = limits.DAY / PER_DAY


class LoginBudget:
    """A token bucket, kept as the time at which it will be full again."""

    def __init__(self, db: Database, clock: Clock, platform: str) -> None:
        self._db = db
        self._clock = clock
        self._key = f"{platform}-logins"
        self._turn = asyncio.Lock()

    async def spend(self) -> None:
        """Return once a login is allowed, and recorded."""
        async with self._turn:
            try:
                await self._spend()
            except StorageFault:
                log.warning("Cannot record this login, so waiting %.0f s before it", INTERVAL)
                await asyncio.sleep(INTERVAL)

    async def _spend(self) -> None:
        now = self._clock()
        full_at = float(await notes.get(self._db, self._key) or now)
        # The upper bound keeps a clock that was set back from locking the bot out.
        debt = min(max(full_at - now, 0), BURST * INTERVAL) + INTERVAL
        if (wait := debt - BURST * INTERVAL) > 0:
            log.warning("Too many recent logins, so waiting %.0f s before the next", wait)
            await asyncio.sleep(wait)
        await self._db.write(notes.put(self._key, str(now + debt)))
