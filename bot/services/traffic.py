"""The requests in flight, so that the process can finish them before it stops."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager

from bot.errors import Refusal


class Traffic:
    def __init__(self) -> None:
        self._in_flight: set[asyncio.Future[None]] = set()
        self._closed = False

    def __len__(self) -> int:
        return len(self._in_flight)

    @contextmanager
    def counted(self) -> Iterator[None]:
        done = asyncio.get_running_loop().create_future()
        self._in_flight.add(done)
        try:
            yield
        finally:
            self._in_flight.remove(done)
            done.set_result(None)

    def require_open(self) -> None:
        if self._closed:
            raise Refusal("restarting")

    async def close(self) -> None:
        """Refuse new requests, and wait for those under way, then for the refusals under way.

        Waiting for a moment with none at all could take for ever on a busy bot.
        """
        self._closed = True
        for _ in range(2):
            if self._in_flight:
                await asyncio.wait(self._in_flight)
