"""Keeps one member or server from starving the rest."""

import asyncio
import time
from collections import Counter
from collections.abc import Callable
from math import ceil
from typing import ParamSpec, TypeVar

from cachetools import LRUCache

from bot import limits
from bot.actor import OPERATOR, Actor, Clock
from bot.errors import Refusal
from bot.services.concurrency import Locks

P = ParamSpec("P")
T = TypeVar("T")

PRESS, COMMAND, LONG_JOB = 1, 3, 20


class Throttled(Refusal):
    pass


class _Allowance:
    """Token buckets, each kept as the time at which it will be full again."""

    def __init__(self, burst: int, per_second: int) -> None:
        self._burst = burst
        self._per_second = per_second
        self._full_at: LRUCache[object, float] = LRUCache(20_000)

    def spend(self, key: object, points: int, now: float) -> None:
        full_at = max(self._full_at.get(key, now), now) + points / self._per_second
        wait = full_at - now - self._burst / self._per_second
        if wait > 0:
            raise Throttled("slow-down", seconds=ceil(wait))
        self._full_at[key] = full_at


class Throttle:
    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._members = _Allowance(limits.MEMBER_BURST, limits.MEMBER_POINTS_PER_SECOND)
        self._spaces = _Allowance(limits.SERVER_BURST, limits.SERVER_POINTS_PER_SECOND)

    def spend(self, actor: Actor, points: int) -> None:
        """Raises Throttled past the allowance. A refused member uses none of their server's."""
        if actor.member != OPERATOR.member:
            now = self._clock()
            self._members.spend(actor, points, now)
            self._spaces.spend(actor.space, points, now)


class FairThreads:
    """For work whose cost members choose, which an allowance of requests does not bound.

    A space runs one job at a time, and if more are waiting, rests for as long as the job took. So
    it can neither fill the worker threads nor keep the GIL from the event loop.
    """

    def __init__(self) -> None:
        self._turns = Locks()
        self._jobs: Counter[str] = Counter()

    async def run(self, space: str, work: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """Raises Throttled if the space's queue is full."""
        if self._jobs[space] >= limits.JOBS_PER_SERVER:
            raise Throttled("slow-down", seconds=2)
        self._jobs[space] += 1
        try:
            async with self._turns[space]:
                start = time.perf_counter()
                result = await asyncio.to_thread(work, *args, **kwargs)
                if self._jobs[space] > 1:
                    await asyncio.sleep(time.perf_counter() - start)
                return result
        finally:
            self._jobs[space] -= 1
            if not self._jobs[space]:
                del self._jobs[space]
