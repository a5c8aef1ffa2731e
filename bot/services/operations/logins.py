"""A budget of logins that outlives the process, so that a crash loop cannot overspend it.

Discord resets the token of a bot that logs in more than 1,000 times in a day, counting each
shard. No day here can hold more than BURST + PER_DAY.
"""

import asyncio
import logging

from bot import limits
from bot.errors import StorageFault
from bot.model.actor import Clock
from bot.runtime.rates import TokenBucket
from bot.services.operations.notes import Notes

log = logging.getLogger(__name__)

BURST = 400
PER_DAY = 500
INTERVAL = limits.DAY / PER_DAY


class LoginBudget:
    def __init__(self, notes: Notes, clock: Clock, platform: str) -> None:
        self._notes = notes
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
        stored = float(await self._notes.get(self._key) or now)
        full_at, wait = TokenBucket(BURST, 1 / INTERVAL).spend(stored, 1, now)
        if wait > 0:
            log.warning("Too many recent logins, so waiting %.0f s before the next", wait)
            await asyncio.sleep(wait)
        await self._notes.put(self._key, str(full_at))
