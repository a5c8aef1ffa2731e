"""The background work of a running bot."""

import asyncio
import logging
from typing import Self

from bot.actor import OPERATOR
from bot.services import Services
from bot.storage import changes

log = logging.getLogger(__name__)

POLL_SECONDS = 5
SWEEP_SECONDS = 60 * 60
FIRST_SWEEP_SECONDS = 15 * 60  # time to learn which servers took the bot back while it was down


class Upkeep:
    def __init__(self, services: Services, last_change: int) -> None:
        self._services = services
        self._last_change = last_change
        self._next_sweep = services.clock() + FIRST_SWEEP_SECONDS

    @classmethod
    async def start(cls, services: Services) -> Self:
        """Call before any deck is loaded, so that no change can fall between the two."""
        return cls(services, await changes.newest_id(services.db))

    async def run(self) -> None:
        """Until cancelled."""
        while True:
            try:
                await self.tick()
            except Exception:
                log.exception("Upkeep failed, and will be tried again")
            await asyncio.sleep(POLL_SECONDS)

    async def tick(self) -> None:
        await self._follow_terminal()
        if (now := self._services.clock()) >= self._next_sweep:
            self._next_sweep = now + SWEEP_SECONDS
            await self._services.retention.sweep()

    async def _follow_terminal(self) -> None:
        """`hunch deck` changes decks from another process, and the record of changes says which."""
        db = self._services.db
        for number, space, member, deck in await changes.after(db, self._last_change):
            self._last_change = number
            if member == OPERATOR.member:
                self._services.library.forget(space, deck)
