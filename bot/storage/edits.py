"""A space's changes to a deck, kept apart from it so that they outlive the deck's upgrades."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple

from pydantic import TypeAdapter

from bot.storage.database import Database, Statement


class Kind(StrEnum):
    ITEM = "item"
    QUESTION = "question"


@dataclass(frozen=True, slots=True)
class Entry:
    """An item or question that was added, or that stands in for the deck's own of the same id."""

    kind: Kind
    id: str
    text: str
    aliases: tuple[str, ...] = ()
    image: str | None = None
    added: bool = False
    hidden: bool = False
    like: str | None = None  # the item that a new one was started from
    beliefs: dict[str, float] = field(default_factory=dict)  # predictions, by the other kind's id


class Label(NamedTuple):
    """A cell as a moderator set it."""

    question: str
    item: str
    value: float


_ENTRY = TypeAdapter(Entry)


def put(space: str, deck: str, entry: Entry) -> Statement:
    return Statement(
        "INSERT INTO entries VALUES (?, ?, ?, ?, ?)"
        " ON CONFLICT DO UPDATE SET content = excluded.content",
        (space, deck, entry.kind, entry.id, _ENTRY.dump_json(entry).decode()),
    )


def label(space: str, deck: str, labels: Iterable[Label]) -> list[Statement]:
    sql = "INSERT OR REPLACE INTO labels VALUES (?, ?, ?, ?, ?)"
    return [Statement(sql, (space, deck, *label)) for label in labels]


def delete(space: str, deck: str, entry: Entry) -> list[Statement]:
    where = (space, deck, entry.id)
    return [
        Statement(
            "DELETE FROM entries WHERE space = ? AND deck = ? AND id = ? AND kind = ?",
            (*where, entry.kind),
        ),
        Statement(f"DELETE FROM labels WHERE space = ? AND deck = ? AND {entry.kind} = ?", where),
    ]


def clear(space: str, deck: str) -> list[Statement]:
    return [
        Statement(f"DELETE FROM {table} WHERE space = ? AND deck = ?", (space, deck))
        for table in ("entries", "labels")
    ]


async def entries(db: Database, space: str, deck: str) -> list[str]:
    """Oldest first, for `parse` to read in a worker thread."""
    rows = await db.rows(
        "SELECT content FROM entries WHERE space = ? AND deck = ? ORDER BY rowid", space, deck
    )
    return [content for (content,) in rows]


def parse(content: str) -> Entry:
    return _ENTRY.validate_json(content)


async def labels(db: Database, space: str, deck: str) -> list[Label]:
    rows = await db.rows(
        "SELECT question, item, value FROM labels WHERE space = ? AND deck = ?", space, deck
    )
    return [Label(*row) for row in rows]
