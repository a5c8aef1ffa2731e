"""A space's changes to a deck, kept apart from it so that they outlive the deck's upgrades."""

from collections.abc import Iterable

from pydantic import TypeAdapter

from bot.model.decks import Edit, Label
from bot.storage.database import Database, Statement

_EDIT = TypeAdapter(Edit)


def put(space: str, deck: str, edit: Edit) -> Statement:
    return Statement(
        "INSERT INTO entries VALUES (?, ?, ?, ?, ?)"
        " ON CONFLICT DO UPDATE SET content = excluded.content",
        (space, deck, edit.kind, edit.id, _EDIT.dump_json(edit).decode()),
    )


def label(space: str, deck: str, labels: Iterable[Label]) -> list[Statement]:
    sql = "INSERT OR REPLACE INTO labels VALUES (?, ?, ?, ?, ?)"
    return [Statement(sql, (space, deck, *label)) for label in labels]


def delete(space: str, deck: str, edit: Edit) -> list[Statement]:
    where = (space, deck, edit.id)
    return [
        Statement(
            "DELETE FROM entries WHERE space = ? AND deck = ? AND id = ? AND kind = ?",
            (*where, edit.kind),
        ),
        Statement(f"DELETE FROM labels WHERE space = ? AND deck = ? AND {edit.kind} = ?", where),
    ]


def clear(space: str, deck: str) -> list[Statement]:
    return [
        Statement(f"DELETE FROM {table} WHERE space = ? AND deck = ?", (space, deck))
        for table in ("entries", "labels")
    ]


async def stored(db: Database, space: str, deck: str) -> list[str]:
    """Oldest first, for `parse` to read in a worker thread."""
    rows = await db.rows(
        "SELECT content FROM entries WHERE space = ? AND deck = ? ORDER BY rowid", space, deck
    )
    return [content for (content,) in rows]


def parse(content: str) -> Edit:
    return _EDIT.validate_json(content)


async def labels(db: Database, space: str, deck: str) -> list[Label]:
    rows = await db.rows(
        "SELECT question, item, value FROM labels WHERE space = ? AND deck = ?", space, deck
    )
    return [Label(*row) for row in rows]
