"""The connection to the SQLite file."""

import asyncio
import logging
import sqlite3
from collections.abc import AsyncIterator, Iterator, Sequence
from contextlib import AsyncExitStack, asynccontextmanager, contextmanager
from itertools import groupby
from pathlib import Path
from typing import Any, NamedTuple

import aiosqlite
from filelock import AsyncFileLock

from bot.errors import Refusal
from bot.storage.schema import migrate

log = logging.getLogger(__name__)

LOCK_WAIT_SECONDS = 5.0
_FAULTS = {
    sqlite3.SQLITE_FULL: "storage-full",
    sqlite3.SQLITE_BUSY: "storage-locked",
    sqlite3.SQLITE_CORRUPT: "storage-damaged",
    sqlite3.SQLITE_NOTADB: "storage-foreign",
    sqlite3.SQLITE_IOERR: "storage-unwritable",
    sqlite3.SQLITE_READONLY: "storage-unwritable",
    sqlite3.SQLITE_CANTOPEN: "storage-unwritable",
}


class Statement(NamedTuple):
    sql: str
    values: Sequence[object] | dict[str, object]


class _Write(NamedTuple):
    statements: Sequence[Statement]
    done: asyncio.Future[None]


class StorageFault(Refusal):
    """The file or the disk was at fault, and nothing was changed."""


class Database:
    """One connection reads and one writes, so a read never sees uncommitted work."""

    def __init__(self, reader: aiosqlite.Connection, writer: aiosqlite.Connection) -> None:
        self._reader = reader
        self._writer = writer
        self._waiting: list[_Write] = []
        self._flusher: asyncio.Task[None] | None = None

    async def rows(self, sql: str, *values: object) -> list[Any]:
        with explained_faults():
            return list(await self._reader.execute_fetchall(sql, values))

    async def write(self, *statements: Statement) -> None:
        """Apply all the statements or none, and return once they are on disk.

        Writes that arrive during a commit share the next one, and so its wait for the disk.
        """
        write = _Write(statements, asyncio.get_running_loop().create_future())
        self._waiting.append(write)
        if self._flusher is None or self._flusher.done():
            self._flusher = asyncio.create_task(self._flush())
        await write.done

    async def drain(self) -> None:
        if self._flusher:
            await self._flusher

    async def _flush(self) -> None:
        while self._waiting:
            batch, self._waiting = self._waiting, []
            await self._settle(batch)

    async def _settle(self, batch: list[_Write]) -> None:
        failure = None
        try:
            await self._commit([statement for write in batch for statement in write.statements])
        except Exception as error:
            failure = error
        if failure and len(batch) > 1 and not isinstance(failure, StorageFault):
            for write in batch:  # one bad write must not fail the others
                await self._settle([write])
            return
        for write in batch:
            if write.done.cancelled():
                continue
            if failure:
                write.done.set_exception(failure)
            else:
                write.done.set_result(None)

    async def _commit(self, statements: list[Statement]) -> None:
        with explained_faults():
            try:
                for sql, alike in groupby(statements, key=lambda statement: statement.sql):
                    await self._writer.executemany(sql, [statement.values for statement in alike])
                await self._writer.commit()
            except Exception:
                await self._writer.rollback()
                raise


@contextmanager
def explained_faults() -> Iterator[None]:
    """Turn SQLite's reports about the file into refusals. Faults in our SQL pass through."""
    try:
        yield
    except sqlite3.Error as error:
        key = _FAULTS.get(getattr(error, "sqlite_errorcode", 0) & 0xFF)
        if key is None:
            raise
        log.warning("Database fault: %s", error)
        raise StorageFault(key) from error


@asynccontextmanager
async def open_database(path: Path) -> AsyncIterator[Database]:
    """Open the file, creating and migrating it as needed."""
    try:
        await asyncio.to_thread(_create_private, path)
    except OSError as error:
        raise StorageFault("storage-cannot-open", path=str(path), why=str(error.strerror)) from None
    async with AsyncExitStack() as stack:
        with explained_faults():
            writer = await stack.enter_async_context(
                aiosqlite.connect(path, timeout=LOCK_WAIT_SECONDS, isolation_level="IMMEDIATE")
            )
            async with AsyncFileLock(f"{path}.migration.lock"):
                await migrate(writer)
            await writer.executescript("PRAGMA synchronous = FULL; PRAGMA secure_delete = ON")
            reader = await stack.enter_async_context(
                aiosqlite.connect(path, timeout=LOCK_WAIT_SECONDS)
            )
        database = Database(reader, writer)
        stack.push_async_callback(database.drain)
        yield database


def _create_private(path: Path) -> None:
    if not path.exists():
        path.parent.mkdir(parents=True, exist_ok=True)
        path.touch(mode=0o600)
