"""Looking into a database file without changing it, whether or not a bot is using it."""

import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any, NamedTuple

from pydantic import TypeAdapter

from bot.errors import Refusal
from bot.model.spaces import Settings
from bot.storage import schema
from bot.storage.database import LOCK_WAIT_SECONDS, explained_faults
from bot.storage.decks import edits, packing
from bot.storage.games import games

_ANSWERS = TypeAdapter(dict[str, float]).validate_json
_PACKED: dict[str, tuple[str, Callable[[Any], object]]] = {
    "decks": ("deck, content", packing.unpack),
    "entries": ("deck, content", edits.parse),
    "games": ("deck, state", games.parse),
    "lessons": ("deck, answers", _ANSWERS),
    "suggestions": ("deck, answers", _ANSWERS),
    "spaces": ("'', settings", TypeAdapter(Settings).validate_json),
}


class Record(NamedTuple):
    table: str
    space: str
    deck: str
    readable: bool


@contextmanager
def reading(path: Path) -> Iterator[sqlite3.Connection]:
    uri = f"{path.resolve().as_uri()}?mode=ro"
    with (
        explained_faults(),
        closing(sqlite3.connect(uri, timeout=LOCK_WAIT_SECONDS, uri=True)) as file,
    ):
        yield file


def verified_format(file: sqlite3.Connection) -> int:
    """The file's format, 0 if it is blank. Refuses one that is foreign, newer or damaged."""
    version = schema.format_of(*file.execute(schema.HEADER).fetchone())
    if file.execute("PRAGMA integrity_check(1)").fetchone() != ("ok",):
        raise Refusal("storage-damaged")
    return version


def records(file: sqlite3.Connection) -> Iterator[Record]:
    """Unpack every stored value, since SQLite's own check does not look inside them."""
    for table, (columns, unpack) in _PACKED.items():
        for space, deck, packed in file.execute(f"SELECT space, {columns} FROM {table}"):
            try:
                unpack(packed)
            except Exception:  # damaged bytes can fail in any of the layers under `unpack`
                yield Record(table, space, deck, readable=False)
            else:
                yield Record(table, space, deck, readable=True)
