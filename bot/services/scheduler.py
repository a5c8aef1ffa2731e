"""Doing things at a set time, restarts or not."""

import asyncio
import logging
from collections.abc import Awaitable, Callable

from bot.model.actor import Clock
from bot.model.spaces import Job
from bot.storage.database import Database
from bot.storage.spaces import jobs

log = logging.getLogger(__name__)

Perform = Callable[[Job], Awaitable[None]]

POLL_SECONDS = 0.25
RETRY_SECONDS = 60
AT_ONCE = 50  # of one kind


class Scheduler:
    """A job is removed only after it is done, so it must be harmless to repeat after a crash.

    To store one together with other changes, commit `jobs.put` with them.
    """

    def __init__(self, db: Database, clock: Clock) -> None:
        self._db = db
        self._clock = clock
        self._under_way: dict[tuple[str, str], asyncio.Task[None]] = {}

    async def add(self, job: Job) -> None:
        await self._db.write(jobs.put(job))

    async def run(self, platform: str, perform: Perform) -> None:
        """Perform the jobs of the platform's spaces as they fall due, until cancelled."""
        try:
            while True:
                try:
                    await self._start_due(platform, perform)
                except Exception:
                    log.exception("Jobs could not be read, and will be tried again")
                    await asyncio.sleep(RETRY_SECONDS)
                await asyncio.sleep(POLL_SECONDS)
        finally:
            for task in self._under_way.values():
                task.cancel()
            await asyncio.gather(*self._under_way.values(), return_exceptions=True)

    async def run_due(self, platform: str, perform: Perform) -> None:
        """Perform the jobs that are due now, and wait for them."""
        await self._start_due(platform, perform)
        await asyncio.gather(*self._under_way.values())

    async def _start_due(self, platform: str, perform: Perform) -> None:
        busy = set(self._under_way)  # before reading, since one may finish during the read
        for job in await jobs.due(self._db, platform, self._clock(), AT_ONCE):
            if (job.space, job.key) not in busy | self._under_way.keys():
                self._under_way[job.space, job.key] = asyncio.create_task(self._do(job, perform))

    async def _do(self, job: Job, perform: Perform) -> None:
        try:
            await perform(job)
            await self._db.write(jobs.finish(job))
        except Exception:
            log.exception("A job failed, and will be tried again")
            await asyncio.sleep(POLL_SECONDS)  # in case the delay cannot be saved either
            self._db.write_later(jobs.postpone(job, self._clock() + RETRY_SECONDS))
        finally:
            del self._under_way[job.space, job.key]
