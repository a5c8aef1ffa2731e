"""Brings a database up to date with the numbered files in migrations/."""

from importlib.resources import files

import aiosqlite

from bot.errors import Refusal

APPLICATION_ID = int.from_bytes(b"Hnch")


def migrations() -> list[str]:
    folder = files("bot.storage") / "migrations"
    scripts = sorted(folder.iterdir(), key=lambda script: script.name)
    return [script.read_text("utf-8") for script in scripts if script.name.endswith(".sql")]


async def schema_version(connection: aiosqlite.Connection) -> int:
    """How many migrations have been applied. Refuses a file that this release must not touch."""
    [(application, version, tables)] = await connection.execute_fetchall(
        "SELECT application_id, user_version, (SELECT count(*) FROM sqlite_schema)"
        " FROM pragma_application_id, pragma_user_version"
    )
    if tables and application != APPLICATION_ID:
        raise Refusal("storage-foreign")
    if version > len(migrations()):
        raise Refusal("storage-newer", found=version, known=len(migrations()))
    return int(version)


async def migrate(connection: aiosqlite.Connection) -> None:
    applied = await schema_version(connection)
    await connection.execute_fetchall("PRAGMA journal_mode = WAL")
    for number, script in enumerate(migrations()[applied:], start=applied + 1):
        await connection.executescript(
            f"BEGIN IMMEDIATE; {script};"
            f" PRAGMA application_id = {APPLICATION_ID}; PRAGMA user_version = {number}; COMMIT;"
        )
