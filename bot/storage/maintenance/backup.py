"""Copying the database out and back in. Neither ever destroys a file or leaves half of one."""

import glob
import os
import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path

from bot.errors import Phrase, Refusal
from bot.storage.maintenance.claims import PLATFORMS, claim
from bot.storage.maintenance.inspection import reading, verified_format
from bot.storage.maintenance.scratch import scratch_folder
from bot.storage.schema import require_sqlite

_PARTS = ("", "-wal", "-shm", "-journal")  # SQLite keeps one database in up to four files
_UNFIT = {
    "storage-foreign": "copy-foreign",
    "storage-damaged": "copy-damaged",
    "storage-unwritable": "copy-unreadable",
}


def replaced_copies(database: Path) -> list[Path]:
    """The databases that restores have put aside."""
    beside = database.parent.glob(f"{glob.escape(database.name)}.replaced-*")
    return sorted(path for path in beside if path.name[-1].isdigit())


def require_not_set_aside(database: Path) -> None:
    """An empty database must not quietly take the place of one that has gone missing."""
    if not os.path.lexists(database) and (copies := replaced_copies(database)):
        raise Refusal("storage-set-aside", path=str(database), copy=str(copies[-1]))


def back_up(database: Path, target: Path) -> None:
    """Write the database as it is at one moment to a new file. A running bot is not held up."""
    database = database.resolve()
    with _explained(target):
        if target.resolve() in _parts(database):
            raise Refusal("backup-over-database", path=str(target))
        if os.path.lexists(target):
            raise Refusal("backup-exists", path=str(target))
        _verify(database)
        with scratch_folder(database, target.parent) as scratch:
            _move_in(_compact_copy(database, scratch, target), target)


def restore(database: Path, source: Path) -> Path | None:
    """Put a backup in the database's place, and return where the old one now is, if any.

    The database changes by one rename, so that at every moment it is the old one or the new.
    """
    database = database.resolve()
    with _explained(database), ExitStack() as stack:
        if source.resolve() == database:
            raise Refusal("restore-from-database", path=str(source))
        database.parent.mkdir(parents=True, exist_ok=True)
        for platform in PLATFORMS:
            stack.enter_context(claim(database, platform))
        _verify(source)
        scratch = stack.enter_context(scratch_folder(database, database.parent))
        copy = _compact_copy(source, scratch, database)
        with closing(sqlite3.connect(copy, isolation_level=None)) as file:
            file.execute("DELETE FROM notes")  # such as which commands the platform had back then
        kept = _keep_copy(database, scratch)
        for log in _parts(database)[1:]:  # it would be replayed into the new file
            log.unlink(missing_ok=True)
        _move_in(copy, database)
        return kept


def _verify(path: Path) -> None:
    require_sqlite()
    if not path.is_file():
        raise Refusal("copy-missing", path=str(path))
    with _judging(path), reading(path) as file:
        if not verified_format(file):
            raise Refusal("storage-foreign")


def _compact_copy(source: Path, scratch: Path, destination: Path) -> Path:
    copy = scratch / "copy.db"
    copy.touch(mode=0o600)
    with reading(source) as file:
        try:
            file.execute("VACUUM INTO ?", (str(copy),))
        except sqlite3.Error as error:
            raise Refusal("copy-failed", path=str(destination), why=str(error)) from None
    _verify(copy)
    return copy


def _keep_copy(database: Path, scratch: Path) -> Path | None:
    """Byte for byte, since it may be too damaged for SQLite to read."""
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
    for part, new_name in reversed(list(zip(_parts(database), _parts(kept), strict=True))):
        if part.exists():
            _move_in(Path(shutil.copy(part, scratch / "replaced")), new_name)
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
    copy.replace(target)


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
