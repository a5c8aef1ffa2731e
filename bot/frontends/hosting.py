"""The life of a bot's process, on any platform: starting once, keeping house, stopping cleanly."""

import asyncio
import logging
import signal
from collections.abc import AsyncIterator, Coroutine, Iterator
from contextlib import AsyncExitStack, asynccontextmanager, contextmanager, suppress
from functools import partial
from typing import Any

from threadpoolctl import threadpool_limits

import data
from bot.config import Config
from bot.errors import StorageFault
from bot.model.actor import OPERATOR
from bot.model.spaces import Job
from bot.runtime.logs import logging_to_stderr
from bot.services import Services, open_services
from bot.services.operations.database import claim
from bot.services.operations.logins import LoginBudget
from bot.services.scheduler import RETRY_SECONDS
from bot.ui.jobs import Courier, perform
from bot.wording import LANGUAGES, Words

log = logging.getLogger(__name__)

FINISH_SECONDS = 20
WARMING_REST_SECONDS = 0.25  # each step holds the GIL, and games catch up in between
SWEEP = "sweep"
SWEEP_SECONDS = 60 * 60
FIRST_SWEEP_SECONDS = 15 * 60  # time to learn which servers took the bot back while it was down
_SIGNALS = (signal.SIGTERM, signal.SIGINT)


class Host:
    def __init__(self, services: Services, platform: str) -> None:
        self.services = services
        self._logins = LoginBudget(services.notes, services.clock, platform)
        self._platform = platform
        self._stop = asyncio.Event()
        self._serving = False

    async def pace_logins(self) -> None:
        """Await this before every login. On Discord each shard's IDENTIFY is one, so the place
        for it is `Client.before_identify_hook`. It waits only after hundreds in a day.
        """
        await self._logins.spend()

    async def until_stopped(
        self, connection: Coroutine[Any, Any, object], courier: Courier
    ) -> None:
        """Serve until the connection ends or a signal comes, then finish what is in flight.

        The connection stays open for that, and is then cancelled. Raises what it raises.
        """
        async with (
            _running(connection) as connected,
            _running(self._stop.wait()) as stopped,
            _running(self._run_jobs(courier)),
        ):
            self._serving = True
            try:
                await asyncio.wait((connected, stopped), return_when=asyncio.FIRST_COMPLETED)
            finally:
                self._serving = False
            await self._finish()

    async def plan_sweep(self, seconds: float = FIRST_SWEEP_SECONDS) -> None:
        due = self.services.clock() + seconds
        await self.services.scheduler.add(Job(self._platform, SWEEP, due, SWEEP))

    async def perform(self, courier: Courier, job: Job) -> None:
        if job.action == SWEEP:
            await self.plan_sweep(SWEEP_SECONDS)
            await self.services.retention.sweep()
        else:
            await perform(self.services, courier, job)

    async def _run_jobs(self, courier: Courier) -> None:
        while True:
            with suppress(StorageFault):
                await self.plan_sweep()
                await self.services.scheduler.run(self._platform, partial(self.perform, courier))
            await asyncio.sleep(RETRY_SECONDS)

    async def _finish(self) -> None:
        in_flight = self.services.in_flight
        log.info("Stopping, with %d requests to finish", len(in_flight))
        try:
            await asyncio.wait_for(in_flight.close(), FINISH_SECONDS)
        except TimeoutError:
            log.warning("Gave up on %d requests after %d s", len(in_flight), FINISH_SECONDS)

    @contextmanager
    def _stopping_at_signals(self) -> Iterator[None]:
        """A signal before serving has begun, or a second one, ends the block at once."""
        loop, task = asyncio.get_running_loop(), asyncio.current_task()
        assert task

        def stop() -> None:
            self._stop.set()
            if not self._serving:
                task.cancel()

        with suppress(NotImplementedError):  # Windows has no such handlers
            for number in _SIGNALS:
                loop.add_signal_handler(number, stop)
        try:
            yield
        except asyncio.CancelledError:
            if not self._stop.is_set():
                raise
            task.uncancel()
        finally:
            with suppress(NotImplementedError):
                for number in _SIGNALS:
                    loop.remove_signal_handler(number)


@asynccontextmanager
async def hosted(config: Config, platform: str) -> AsyncIterator[Host]:
    """All that a bot needs around its connection. Refuses if one already serves the platform."""
    async with AsyncExitStack() as stack:
        stack.enter_context(logging_to_stderr(config.hunch_log_level, config.secrets))
        stack.enter_context(claim(config.database, platform))
        # Games already run side by side; BLAS's own threads would only fight the event loop.
        stack.enter_context(threadpool_limits(1))
        services = await stack.enter_async_context(open_services(config.database))
        await stack.enter_async_context(_running(_warm(services)))
        host = Host(services, platform)
        with host._stopping_at_signals():
            log.info("Started for %s on %s", platform, config.database)
            yield host
        log.info("Stopped")


async def _warm(services: Services) -> None:
    """Load, while the bot logs in, what the first players would otherwise wait for."""
    try:
        for language in LANGUAGES:
            await services.workers.run(OPERATOR.space, Words(language), "language-name")
        for name in data.names():
            await services.catalogue.edited(OPERATOR.space, name)
            await asyncio.sleep(WARMING_REST_SECONDS)
            await services.search.complete_subject(OPERATOR.space, "any name", name)
            await asyncio.sleep(WARMING_REST_SECONDS)
    except Exception:
        log.exception("A shipped deck or catalogue did not load; run hunch doctor")


@asynccontextmanager
async def _running(job: Coroutine[Any, Any, object]) -> AsyncIterator[asyncio.Task[object]]:
    """Run the job beside the block, cancel it afterwards, and raise its failure if it had one."""
    task = asyncio.create_task(job)
    try:
        yield task
    finally:
        task.cancel()
        await asyncio.wait([task])
        if not task.cancelled():
            task.result()
