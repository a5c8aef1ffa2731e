"""Repainting a message a moment after it was sent, and never over a newer screen."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Hashable
from weakref import WeakValueDictionary

from bot.errors import Refusal, Undelivered

log = logging.getLogger(__name__)

PATIENCE_SECONDS = 1.0  # for an edit that is already on its way


class Ticket:
    """The right to repaint. Nothing is remembered of one that nobody keeps."""


class Repaints:
    """Each request takes a ticket for the places that it may paint. Only the last is good."""

    def __init__(self) -> None:
        self._latest: WeakValueDictionary[Hashable, Ticket] = WeakValueDictionary()
        self._painting: dict[Hashable, asyncio.Future[object]] = {}
        self._tasks: set[asyncio.Task[None]] = set()

    async def claim(self, *places: Hashable) -> Ticket:
        """Take a ticket. A repaint that has begun finishes first, so that it cannot overtake."""
        ticket = Ticket()
        for place in places:
            self._latest[place] = ticket
        if begun := [self._painting[place] for place in places if place in self._painting]:
            _, slow = await asyncio.wait(begun, timeout=PATIENCE_SECONDS)
            for painting in slow:
                painting.cancel()
        return ticket

    def plan(
        self,
        place: Hashable,
        ticket: Ticket,
        ready: Callable[[], Awaitable[bool]],
        paint: Callable[[], Awaitable[object]],
    ) -> None:
        """Paint when `ready` returns, if it says to and nobody has claimed the place since."""

        async def repaint() -> None:
            try:
                if await ready() and self._latest.get(place) is ticket:
                    self._painting[place] = painting = asyncio.ensure_future(paint())
                    painting.add_done_callback(lambda _: self._painting.pop(place, None))
                    await painting
            except (Refusal, Undelivered) as failure:
                log.debug("A repaint was given up: %s", failure)

        task = asyncio.create_task(repaint())
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    async def drain(self) -> None:
        """Wait for those that are planned."""
        await asyncio.gather(*self._tasks, return_exceptions=True)

    def abandon(self) -> None:
        for task in self._tasks:
            task.cancel()
