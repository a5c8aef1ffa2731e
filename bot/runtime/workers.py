"""Work that is too slow for the event loop, shared fairly between spaces."""

import asyncio
import multiprocessing
import sys
import time
from collections.abc import AsyncIterator, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager
from ctypes import c_double
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import Any, ParamSpec, TypeVar

from pebble import ProcessExpired, concurrent
from threadpoolctl import threadpool_limits

from bot import limits
from bot.errors import Refusal
from bot.runtime.rates import Throttled

P = ParamSpec("P")
T = TypeVar("T")
Progress = Callable[[float], None]

THREADS = 3  # more would only take the GIL from the event loop more often
THREADS_PER_SPACE = 2  # so that one long job leaves room for the space's games
PROCESSES = 2
SMALL_JOB = 2**16  # bytes or cells; a job below this is over before a process could start
_REST_FOR_WORK = 15  # so that a backlog takes at most an eighth of the processor
_LONGEST_REST_SECONDS = 0.5
_PROGRESS_SECONDS = 0.2
_SPAWN = multiprocessing.get_context("spawn")  # a fork would inherit the database's locks


@dataclass
class _Queue:
    turns: asyncio.Semaphore = field(default_factory=lambda: asyncio.Semaphore(THREADS_PER_SPACE))
    jobs: int = 0


class Workers:
    """A job that leaves the loop raises Throttled if its space has too many waiting."""

    def __init__(self) -> None:
        self._queues: dict[str, _Queue] = {}
        self._threads = ThreadPoolExecutor(THREADS, "worker")
        self._processes = asyncio.Semaphore(PROCESSES)

    async def run(self, space: str, work: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """In a thread. A space with a backlog then rests, to leave the GIL to the event loop."""

        def timed() -> tuple[T, float]:
            start = time.thread_time()
            return work(*args, **kwargs), time.thread_time() - start

        async with self._turn(space) as queue:
            result, seconds = await asyncio.wrap_future(self._threads.submit(timed))
            if queue.jobs > THREADS_PER_SPACE:
                await asyncio.sleep(min(_REST_FOR_WORK * seconds, _LONGEST_REST_SECONDS))
            return result

    async def run_unless(self, is_quick: bool, space: str, work: Callable[[], T]) -> T:
        """Like `run`, but at once if it is quick: a thread would hold up the loop for longer."""
        return work() if is_quick else await self.run(space, work)

    async def run_large(
        self, space: str, size: int, work: Callable[..., T], progress: Progress | None = None
    ) -> T:
        """`work()` or `work(progress=…)`, in a process unless it is small. It must pickle.

        A thread that makes many short NumPy calls keeps taking the GIL straight back, so that
        every game stalls. A process can also be stopped when it runs out of time.
        """
        if size < SMALL_JOB:
            return await self.run(space, partial(work, progress=progress) if progress else work)
        async with self._turn(space), self._processes:
            share = _SPAWN.RawValue(c_double) if progress else None
            job = asyncio.wrap_future(await asyncio.to_thread(_in_process, work, share))
            try:
                while not (await asyncio.wait([job], timeout=_PROGRESS_SECONDS))[0]:
                    if progress and share is not None:
                        progress(share.value)
                result: T = job.result()
            except (TimeoutError, ProcessExpired, MemoryError):
                raise Refusal("job-cut-short") from None
            finally:
                job.cancel()
            return result

    @asynccontextmanager
    async def _turn(self, space: str) -> AsyncIterator[_Queue]:
        queue = self._queues.setdefault(space, _Queue())
        if queue.jobs >= limits.JOBS_PER_SERVER:
            raise Throttled("slow-down", seconds=2)
        queue.jobs += 1
        try:
            async with queue.turns:
                yield queue
        finally:
            queue.jobs -= 1
            if not queue.jobs:
                del self._queues[space]


# Pebble reads `context`, though its type hints say `mp_context`.
@concurrent.process(context=_SPAWN, timeout=limits.JOB_SECONDS)  # type: ignore[call-overload, untyped-decorator]
def _in_process(work: Callable[..., Any], share: c_double | None) -> Any:
    _limit_memory()
    with threadpool_limits(1):
        return work() if share is None else work(progress=partial(setattr, share, "value"))


def _limit_memory() -> None:
    """A few kilobytes of xlsx can claim gigabytes. Only Linux enforces the limit."""
    if sys.platform == "linux":
        import resource

        used = int(Path("/proc/self/statm").read_text().split()[0]) * resource.getpagesize()
        soft, hard = resource.getrlimit(resource.RLIMIT_AS)
        if soft == resource.RLIM_INFINITY or soft > used + limits.JOB_BYTES:
            resource.setrlimit(resource.RLIMIT_AS, (used + limits.JOB_BYTES, hard))
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))  # a dump would hold members' data
