"""A cache that is never told of changes: whoever asks says which version they want."""

from collections.abc import Awaitable, Callable, Hashable
from typing import Any, Generic, NamedTuple, TypeVar

from cachetools import TTLCache

from bot.model.actor import Clock
from bot.runtime.locks import Locks

T = TypeVar("T")

_OVERHEAD = 10_000  # bytes, so that even values that share everything are bounded in number


class Held(NamedTuple, Generic[T]):
    version: Any
    value: T
    size: int


class VersionedCache(Generic[T]):
    """Holds one version of each key, until it has gone unused or its room is needed."""

    def __init__(self, room: int, size: Callable[[T], int], seconds: float, clock: Clock) -> None:
        self._size = size
        self._room = room
        self._locks = Locks()
        self._held: TTLCache[Hashable, Held[T]] = TTLCache(
            room, seconds, clock, getsizeof=lambda held: held.size
        )

    async def get(
        self, key: Hashable, version: Hashable, build: Callable[[Held[T] | None], Awaitable[T]]
    ) -> T:
        """`build` is given the version that it replaces, if there is one."""
        async with self._locks[key]:
            held = self._held.get(key)
            if held is None or held.version != version:
                value = await build(held)
                held = Held(version, value, min(self._size(value) + _OVERHEAD, self._room))
            self._held[key] = held  # starts its time afresh
            return held.value
