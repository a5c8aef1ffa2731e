"""The connection to the SQLite file."""

import asyncio
import logging
import sqlite3
from collections.abc import AsyncIterator, Iterator, Sequence
from contextlib import AsyncExitStack, asynccontextmanager, contextmanager
from pathlib import Path
from typing import Any, NamedTuple

import aiosqlite
from filelock import AsyncFileLock

from bot.errors import StorageFault
from bot.storage.schema import migrate, require_sqlite
from bot.storage.writer import Writer, open_writer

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
    must_apply: bool = False  # unless it changes a row, the whole write is a Conflict


class _Write(NamedTuple):
    statements: Sequence[Statement]
    done: asyncio.Future[None]


class Conflict(Exception):
    """What a write was based on is no longer so, and nothing was changed."""


class Database:
    """One connection reads and one writes, so a read never sees uncommitted work."""

    def __init__(self, path: Path, reader: aiosqlite.Connection, writer: Writer) -> None:
        self.path = path
        self._reader = reader
        self._writer = writer
        self._waiting: list[_Write] = []
        self._surveying = asyncio.Lock()
        self._flusher: asyncio.Task[None] | None = None

    async def rows(self, sql: str, *values: object) -> list[Any]:
        with explained_faults():
            return list(await self._reader.execute_fetchall(sql, values))

    async def survey(self, sql: str, *values: object) -> list[Any]:
        """Like `rows`, for a query that may read a great many: no other read waits for it."""
        with explained_faults():
            async with (
                self._surveying,
                aiosqlite.connect(self.path, timeout=LOCK_WAIT_SECONDS) as own,
            ):
                return list(await own.execute_fetchall(sql, values))

    async def write(self, *statements: Statement) -> None:
        """Apply all the statements or none, and return once they are on disk.

        Writes that arrive during a commit share the next one, and so its wait for the disk.
        """
        await self._enqueue(statements)

    def write_later(self, *statements: Statement) -> None:
        """Like `write`, for what can be worked out again: nobody waits or hears of a failure."""
        self._enqueue(statements).cancel()

    def _enqueue(self, statements: Sequence[Statement]) -> asyncio.Future[None]:
        write = _Write(statements, asyncio.get_running_loop().create_future())
        self._waiting.append(write)
        if self._flusher is None or self._flusher.done():
            self._flusher = asyncio.create_task(self._flush())
        return write.done

    async def maintain(self, sql: str, patience: float) -> None:
        """Run a statement that cannot be part of a transaction, waiting so long for other users.

        It takes its turn on the writing connection: up to SQLite 3.51.2, a checkpoint that
        overlaps another connection's write can corrupt the file.
        """
        await self._writer.run(_maintain, sql, patience)

    async def drain(self) -> None:
        if self._flusher:
            await self._flusher

    async def _flush(self) -> None:
        while self._waiting:
            batch, self._waiting = self._waiting, []
            failures = await self._writer.run(_commit_each, [write.statements for write in batch])
            for write, failure in zip(batch, failures, strict=True):
                if write.done.cancelled():
                    continue
                if failure:
                    write.done.set_exception(failure)
                else:
                    write.done.set_result(None)


def _commit_each(
    file: sqlite3.Connection, writes: Sequence[Sequence[Statement]]
) -> list[Exception | None]:
    """Each write's failure, if it had one."""
    try:
        with explained_faults():
            _commit(file, [statement for write in writes for statement in write])
    except Exception as failure:
        if len(writes) == 1 or isinstance(failure, StorageFault):
            return [failure] * len(writes)
        return [_commit_each(file, [write])[0] for write in writes]  # one must not fail the others
    return [None] * len(writes)


def _commit(file: sqlite3.Connection, statements: Sequence[Statement]) -> None:
    with file:
        if len(statements) > 1:  # one is atomic by itself
            file.execute("BEGIN IMMEDIATE")
        for sql, values, must_apply in statements:
            if not file.execute(sql, values).rowcount and must_apply:
                raise Conflict


def _maintain(file: sqlite3.Connection, sql: str, patience: float) -> None:
    with explained_faults():
        file.execute(f"PRAGMA busy_timeout = {round(1000 * patience)}")
        try:
            file.execute(sql).fetchall()
        finally:
            file.execute(f"PRAGMA busy_timeout = {round(1000 * LOCK_WAIT_SECONDS)}")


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
    require_sqlite()
    try:
        await asyncio.to_thread(_create_private, path)
    except OSError as error:
        raise StorageFault("storage-cannot-open", path=str(path), why=str(error.strerror)) from None
    async with AsyncExitStack() as stack:
        with explained_faults():
            writer = await stack.enter_async_context(open_writer(path, LOCK_WAIT_SECONDS))
            async with AsyncFileLock(f"{path}.migration.lock"):
                await writer.run(migrate)
            await writer.run(_make_durable)
            reader = await stack.enter_async_context(
                aiosqlite.connect(path, timeout=LOCK_WAIT_SECONDS)
            )
        database = Database(path, reader, writer)
        stack.push_async_callback(database.drain)
        yield database


def _make_durable(file: sqlite3.Connection) -> None:
    file.executescript("PRAGMA synchronous = FULL; PRAGMA secure_delete = ON")


def _create_private(path: Path) -> None:
    if not path.exists():
        path.parent.mkdir(parents=True, exist_ok=True)
        path.touch(mode=0o600)
