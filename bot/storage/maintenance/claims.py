"""Which bots are running on a database file. A claim dies with its process, even at kill -9."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from bot.errors import Refusal

PLATFORMS = ("discord", "slack")


@contextmanager
def claim(path: Path, platform: str) -> Iterator[None]:
    """Be the only process that serves this platform from this file, or raise Refusal."""
    lock = FileLock(f"{path.resolve()}.{platform}.lock", blocking=False)
    try:
        lock.acquire()
    except Timeout:
        raise Refusal("already-running", platform=platform, path=str(path)) from None
    except OSError as error:
        raise Refusal("storage-cannot-open", path=str(path), why=str(error.strerror)) from None
    try:
        yield
    finally:
        lock.release()
