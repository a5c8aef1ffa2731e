"""The connection that writes, with the thread that it lives in."""

import asyncio
import sqlite3
from collections.abc import AsyncIterator, Callable
from concurrent.futures import Executor, ThreadPoolExecutor
from contextlib import asynccontextmanager
from functools import partial
from pathlib import Path
from typing import Concatenate, NamedTuple, ParamSpec, TypeVar

P = ParamSpec("P")
T = TypeVar("T")


class Writer(NamedTuple):
    """Takes a whole transaction to its thread at once, where aiosqlite makes a trip a statement."""

    thread: Executor
    file: sqlite3.Connection

    async def run(
        self,
        work: Callable[Concatenate[sqlite3.Connection, P], T],
        *args: P.args,
        **kwargs: P.kwargs,
    ) -> T:
        return await asyncio.wrap_future(self.thread.submit(work, self.file, *args, **kwargs))


@asynccontextmanager
async def open_writer(path: Path, patience: float) -> AsyncIterator[Writer]:
    """`patience` is how many seconds to wait for another process's lock."""
    connect = partial(sqlite3.connect, path, timeout=patience, isolation_level=None)
    with ThreadPoolExecutor(1, "writer") as thread:
        writer = Writer(thread, await asyncio.wrap_future(thread.submit(connect)))
        try:
            yield writer
        finally:
            await writer.run(sqlite3.Connection.close)
