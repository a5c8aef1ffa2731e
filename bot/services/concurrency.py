"""Taking turns: locks by key, and threads for long jobs."""

import asyncio
from collections.abc import Callable, Hashable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import ParamSpec, TypeVar
from weakref import WeakValueDictionary

P = ParamSpec("P")
T = TypeVar("T")

_LONG_JOBS = ThreadPoolExecutor(max_workers=2, thread_name_prefix="long-job")


class Locks:
    """A lock for each key, kept only while someone holds it or waits for it."""

    def __init__(self) -> None:
        self._locks: WeakValueDictionary[Hashable, asyncio.Lock] = WeakValueDictionary()

    def __getitem__(self, key: Hashable) -> asyncio.Lock:
        return self._locks.setdefault(key, asyncio.Lock())


async def long_job(work: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
    """Like asyncio.to_thread, but on threads of its own, so that games never queue behind it."""
    loop = asyncio.get_running_loop()
    return await loop.run_in_executor(_LONG_JOBS, partial(work, *args, **kwargs))
