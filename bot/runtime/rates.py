"""Rate limits, which keep one member or server from starving the rest."""

from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from math import ceil
from typing import NamedTuple

from cachetools import LRUCache

from bot import limits
from bot.errors import Refusal
from bot.model.actor import OPERATOR, Actor, Clock

PRESS, COMMAND, LONG_JOB = 1, 3, 20


class Throttled(Refusal):
    pass


class TokenBucket(NamedTuple):
    """Its state is one number, which the caller keeps: the time at which it will be full."""

    burst: float
    per_second: float

    def spend(self, full_at: float, tokens: float, now: float) -> tuple[float, float]:
        """The new state, and the seconds until there are that many tokens, if above zero."""
        refill = self.burst / self.per_second
        # The upper bound keeps a clock that was set back from locking anyone out.
        debt = min(max(full_at - now, 0), refill) + tokens / self.per_second
        return now + debt, debt - refill


_MEMBER = TokenBucket(limits.MEMBER_BURST, limits.MEMBER_POINTS_PER_SECOND)
_SERVER = TokenBucket(limits.SERVER_BURST, limits.SERVER_POINTS_PER_SECOND)


class Throttle:
    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._full_at: LRUCache[Actor | str, float] = LRUCache(40_000)
        self._warnings: Counter[str] = Counter()  # on their way, by space

    def spend(self, actor: Actor, points: int) -> None:
        """Raises Throttled past the allowance. A refused member uses none of their server's."""
        if actor.member == OPERATOR.member:
            return
        now = self._clock()
        for bucket, key in ((_MEMBER, actor), (_SERVER, actor.space)):
            full_at, wait = bucket.spend(self._full_at.get(key, now), points, now)
            if wait > 0:
                raise Throttled("slow-down", seconds=ceil(wait))
            self._full_at[key] = full_at

    @contextmanager
    def warning(self, space: str) -> Iterator[bool]:
        """Whether there is room to tell one more of the space's members to slow down.

        Telling costs as much as a turn, so a flood that outruns the replies gets no more of them.
        """
        self._warnings[space] += 1
        try:
            yield self._warnings[space] <= limits.WARNINGS_PER_SERVER
        finally:
            self._warnings[space] -= 1
            if not self._warnings[space]:
                del self._warnings[space]
