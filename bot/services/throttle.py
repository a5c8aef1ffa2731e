"""Keeps one member or server from starving the rest."""

from math import ceil

from cachetools import LRUCache

from bot import limits
from bot.actor import OPERATOR, Actor, Clock
from bot.errors import Refusal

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
