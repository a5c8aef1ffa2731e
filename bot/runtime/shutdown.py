"""The requests in flight, so that the process can finish them before it stops."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager

from bot.errors import Refusal


class InFlight:
    def __init__(self) -> None:
        self._requests: set[asyncio.Future[None]] = set()
        self._closed = False

    def __len__(self) -> int:
        return len(self._requests)

    @contextmanager
    def counted(self) -> Iterator[None]:
        done = asyncio.get_running_loop().create_future()
        self._requests.add(done)
        try:
            yield
        finally:
            self._requests.remove(done)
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
            if self._requests:
                await asyncio.wait(self._requests)
