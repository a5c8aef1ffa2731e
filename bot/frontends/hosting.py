"""The life of a bot's process, on any platform: starting once, keeping house, stopping cleanly."""

import asyncio
import logging
import signal
from collections.abc import AsyncIterator, Coroutine, Iterator
from contextlib import AsyncExitStack, asynccontextmanager, contextmanager, suppress
from typing import Any

from threadpoolctl import threadpool_limits

import data
from bot.actor import OPERATOR
from bot.config import Config
from bot.frontends.logins import LoginBudget
from bot.frontends.logs import logging_to_stderr
from bot.services import Services, open_services
from bot.services.upkeep import Upkeep
from bot.storage.claims import claim
from bot.wording import LANGUAGES, Words

log = logging.getLogger(__name__)

FINISH_SECONDS = 20
_SIGNALS = (signal.SIGTERM, signal.SIGINT)


class Host:
    def __init__(self, services: Services, platform: str) -> None:
        self.services = services
        self._logins = LoginBudget(services.db, services.clock, platform)
        self._stop = asyncio.Event()
        self._serving = False

    async def pace_logins(self) -> None:
        """Await this before every login. On Discord each shard's IDENTIFY is one, so the place
        for it is `Client.before_identify_hook`. It waits only after hundreds in a day.
        """
        await self._logins.spend()

    async def until_stopped(self, connection: Coroutine[Any, Any, object]) -> None:
        """Run the connection until it ends or a signal comes, then finish what is in flight.

        The connection stays open for that, and is then cancelled. Raises what it raises.
        """
        async with _running(connection) as connected, _running(self._stop.wait()) as stopped:
            self._serving = True
            try:
                await asyncio.wait((connected, stopped), return_when=asyncio.FIRST_COMPLETED)
            finally:
                self._serving = False
            await self._finish()

    async def _finish(self) -> None:
        traffic = self.services.traffic
        log.info("Stopping, with %d requests to finish", len(traffic))
        try:
            await asyncio.wait_for(traffic.close(), FINISH_SECONDS)
        except TimeoutError:
            log.warning("Gave up on %d requests after %d s", len(traffic), FINISH_SECONDS)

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
        upkeep = await Upkeep.start(services)
        await stack.enter_async_context(_running(upkeep.run()))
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
            await asyncio.to_thread(Words(language), "language-name")
        for name in data.names():
            await services.library.content(OPERATOR.space, name)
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
