"""Brings a database up to date with the numbered files in migrations/."""

import sqlite3
from importlib.resources import files

from bot.errors import Refusal

APPLICATION_ID = int.from_bytes(b"Hnch")
OLDEST_SQLITE = (3, 37)  # the first with STRICT tables
HEADER = (
    "SELECT application_id, user_version, (SELECT count(*) FROM sqlite_schema)"
    " FROM pragma_application_id, pragma_user_version"
)


def require_sqlite() -> None:
    if sqlite3.sqlite_version_info < OLDEST_SQLITE:
        found, needed = (
            ".".join(map(str, v)) for v in (sqlite3.sqlite_version_info, OLDEST_SQLITE)
        )
        raise Refusal("storage-old-sqlite", found=found, needed=needed)


def migrations() -> list[str]:
    folder = files("bot.storage") / "migrations"
    scripts = sorted(folder.iterdir(), key=lambda script: script.name)
    return [script.read_text("utf-8") for script in scripts if script.name.endswith(".sql")]


def format_of(application: int, version: int, tables: int) -> int:
    """From the HEADER row, how many migrations have been applied: 0 for a blank file.

    Refuses a file that this release must not touch.
    """
    if application != APPLICATION_ID and any((application, version, tables)):
        raise Refusal("storage-foreign")
    if version > len(migrations()):
        raise Refusal("storage-newer", found=version, known=len(migrations()))
    return version


def migrate(connection: sqlite3.Connection) -> None:
    """Apply all that are due or none, so that the release before can still open the file."""
    [header] = connection.execute(HEADER)
    applied, scripts = format_of(*header), migrations()
    if due := scripts[applied:]:
        stamp = f"PRAGMA application_id = {APPLICATION_ID}; PRAGMA user_version = {len(scripts)}"
        try:
            connection.executescript("\n;".join(("BEGIN IMMEDIATE", *due, stamp, "COMMIT")))
        except sqlite3.Error as error:
            connection.rollback()
            raise Refusal("storage-migration-failed", to=len(scripts), why=str(error)) from error
    connection.execute("PRAGMA journal_mode = WAL").fetchall()
