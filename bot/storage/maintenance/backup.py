"""Copying the database out and back in. Neither ever destroys a file or leaves half of one."""

import os
import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path

from bot.errors import Phrase, Refusal
from bot.storage.maintenance.claims import PLATFORMS, claim
from bot.storage.maintenance.inspection import reading, verified_format

_PARTS = ("", "-wal", "-shm", "-journal")  # SQLite keeps one database in up to four files
_UNFIT = {
    "storage-foreign": "copy-foreign",
    "storage-damaged": "copy-damaged",
    "storage-unwritable": "copy-unreadable",
}


def back_up(database: Path, target: Path) -> None:
    """Write the database as it is at one moment to a new file. A running bot is not held up."""
    database = database.resolve()
    with _explained(target):
        if target.resolve() in _parts(database):
            raise Refusal("backup-over-database", path=str(target))
        if os.path.lexists(target):
            raise Refusal("backup-exists", path=str(target))
        with _verified_copy(database, beside=target) as copy:
            _move_in(copy, target)


def restore(database: Path, source: Path) -> Path | None:
    """Put a backup in the database's place, and return where the old one now is, if any."""
    database = database.resolve()
    with _explained(database), ExitStack() as stack:
        if source.resolve() == database:
            raise Refusal("restore-from-database", path=str(source))
        database.parent.mkdir(parents=True, exist_ok=True)
        for platform in PLATFORMS:
            stack.enter_context(claim(database, platform))
        copy = stack.enter_context(_verified_copy(source, beside=database))
        with closing(sqlite3.connect(copy, isolation_level=None)) as file:
            file.execute("DELETE FROM notes")  # such as which commands the platform had back then
        kept = _set_aside(database)
        _move_in(copy, database)
        return kept


@contextmanager
def _verified_copy(source: Path, beside: Path) -> Iterator[Path]:
    """A compact copy that only its owner can read, removed afterwards unless it was moved."""
    if not source.is_file():
        raise Refusal("copy-missing", path=str(source))
    with _judging(source), reading(source) as file:
        if not verified_format(file):
            raise Refusal("storage-foreign")
    with tempfile.TemporaryDirectory(prefix=".hunch-partial-", dir=beside.parent) as folder:
        copy = Path(folder, "copy.db")
        copy.touch(mode=0o600)
        with reading(source) as file:
            try:
                file.execute("VACUUM INTO ?", (str(copy),))
            except sqlite3.Error as error:
                raise Refusal("copy-failed", path=str(beside), why=str(error)) from None
        with _judging(copy), reading(copy) as file:
            verified_format(file)
        yield copy


def _set_aside(database: Path) -> Path | None:
    present = [part for part in _parts(database) if part.exists()]
    if not present:
        return None
    if database.is_dir():
        raise Refusal("copy-missing", path=str(database))
    if database.exists():
        _require_unused(database)
    number = 1
    while any(map(Path.exists, _parts(kept := Path(f"{database}.replaced-{number}")))):
        number += 1
    for part, new_name in zip(_parts(database), _parts(kept), strict=True):
        if part.exists():
            part.rename(new_name)
    return kept


def _require_unused(database: Path) -> None:
    """Terminal verbs make no claim, but SQLite leaves WAL mode only for a file's sole user."""
    try:
        with closing(sqlite3.connect(database, timeout=0)) as file:
            file.execute("PRAGMA journal_mode = DELETE")
    except sqlite3.Error as error:  # any other fault may be the very reason for restoring
        if error.sqlite_errorcode == sqlite3.SQLITE_BUSY:
            raise Refusal("restore-in-use", path=str(database)) from None


def _move_in(copy: Path, target: Path) -> None:
    with copy.open("r+b") as file:
        os.fsync(file.fileno())
    copy.rename(target)


def _parts(database: Path) -> list[Path]:
    return [Path(f"{database}{suffix}") for suffix in _PARTS]


@contextmanager
def _judging(path: Path) -> Iterator[None]:
    """Name the file at fault, where the usual wording would blame the live database."""
    try:
        yield
    except Refusal as refusal:
        key = _UNFIT.get(refusal.phrase.key)
        why = Phrase(key) if key else refusal.phrase
        raise Refusal("copy-unfit", path=str(path), why=why) from None


@contextmanager
def _explained(target: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise Refusal("copy-failed", path=str(target), why=str(error.strerror)) from None
