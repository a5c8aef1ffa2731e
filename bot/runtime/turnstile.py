"""The order in which requests begin when more arrive than the event loop can serve."""

import asyncio
from weakref import WeakValueDictionary

AT_ONCE = 4


class Turnstile:
    """Lets a few of each space's requests begin in each pass of the loop.

    A flood in one space then queues behind itself, and the others go past it.
    """

    def __init__(self) -> None:
        self._lanes: WeakValueDictionary[str, asyncio.Semaphore] = WeakValueDictionary()

    async def enter(self, space: str) -> None:
        async with self._lanes.setdefault(space, asyncio.Semaphore(AT_ONCE)):
            await asyncio.sleep(0)
