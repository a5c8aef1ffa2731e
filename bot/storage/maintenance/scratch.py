"""The folder in which a copy of the database is made before it gets its real name.

Its place is noted beside the database first, so that erasure can reach what a killed job left.
"""

import hashlib
import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from filelock import FileLock, Timeout


@contextmanager
def scratch_folder(database: Path, parent: Path) -> Iterator[Path]:
    """An empty folder in `parent` that only its owner can read. One job at a time has one."""
    with FileLock(_lock(database)):
        _remove(database)
        _note(database).write_bytes(os.fsencode(parent.resolve()))
        try:
            folder = _folder(database, parent)
            folder.mkdir(mode=0o700)
            yield folder
        finally:
            _remove(database)


def remove_abandoned(database: Path) -> None:
    """Leaves the folder of a job that is still running, or that cannot be removed just now."""
    if _note(database).exists():
        with suppress(Timeout, OSError), FileLock(_lock(database), blocking=False):
            _remove(database)


def _remove(database: Path) -> None:
    with suppress(FileNotFoundError):
        parent = Path(os.fsdecode(_note(database).read_bytes()))
        if (folder := _folder(database, parent)).is_dir():
            shutil.rmtree(folder)
        _note(database).unlink()


def _folder(database: Path, parent: Path) -> Path:
    digest = hashlib.blake2s(os.fsencode(database.resolve()), digest_size=6).hexdigest()
    return parent / f".hunch-partial-{digest}"


def _note(database: Path) -> Path:
    return Path(f"{database.resolve()}.copying")


def _lock(database: Path) -> Path:
    return Path(f"{database.resolve()}.copying.lock")
