"""Decks that were created or imported, each packed whole into one value."""

from bot.model.decks import AnyDeck, Listing, cell_count
from bot.storage.database import Database, Statement
from bot.storage.decks.packing import pack
from engine import Deck


def put(space: str, name: str, deck: AnyDeck, origin: str = "") -> Statement:
    """Packs the deck, with any text about where it came from. Slow: call it from a thread."""
    return Statement(
        "INSERT INTO decks (space, deck, playable, cells, version, content)"
        " VALUES (?, ?, ?, ?, random(), ?) ON CONFLICT DO UPDATE SET playable = excluded.playable,"
        " cells = excluded.cells, version = excluded.version, content = excluded.content",
        (space, name, isinstance(deck, Deck), cell_count(deck), pack(deck, origin)),
    )


def share(space: str, name: str, shared: bool) -> Statement:
    return Statement(
        "UPDATE decks SET shared = ? WHERE space = ? AND deck = ?", (shared, space, name)
    )


async def visible(db: Database, space: str) -> list[Listing]:
    """The space's own decks and those that the operator offers to all."""
    rows = await db.rows(
        "SELECT space, deck, playable, shared, cells, version FROM decks"
        " WHERE space = ? OR shared ORDER BY deck",
        space,
    )
    return [
        Listing(owner, name, bool(playable), bool(shared), size, version)
        for owner, name, playable, shared, size, version in rows
    ]


async def content(db: Database, space: str, name: str) -> bytes | None:
    rows = await db.rows("SELECT content FROM decks WHERE space = ? AND deck = ?", space, name)
    return rows[0][0] if rows else None
