"""Decks that were created or imported, each packed whole into one value."""

from collections.abc import Sequence
from operator import itemgetter

from pydantic_core import from_json, to_json

from bot.model.decks import AnyDeck, Listing, Versions, cell_count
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


async def visible(db: Database, space: str, shipped: Sequence[str]) -> dict[Listing, Versions]:
    """The space's own decks, those that the operator offers to all, and these shipped ones."""
    # As one value, since sqlite3 gives up the GIL at every cell, and this is read at every command.
    [(rows,)] = await db.rows(
        "SELECT json_group_array(json_array(space, deck, playable, shared, cells, version,"
        " (SELECT max(id) FROM changes WHERE space = nullif(listed.space, ?1)"
        "   AND deck = listed.deck),"
        " (SELECT max(id) FROM changes WHERE space = ?1 AND deck = listed.deck),"
        " (SELECT min(id) FROM summaries WHERE space = ?1 AND deck = listed.deck),"
        " (SELECT max(id) FROM summaries WHERE space = ?1 AND deck = listed.deck)))"
        " FROM (SELECT space, deck, playable, shared, cells, version FROM decks"
        "   WHERE space = ?1 OR shared"
        "   UNION ALL SELECT NULL, value, TRUE, FALSE, 0, 0 FROM json_each(?2)) AS listed",
        *(space, to_json(shipped).decode()),
    )
    return {
        Listing(owner, name, bool(playable), bool(shared), size, version): Versions(
            *(number or 0 for number in numbers)
        )
        for owner, name, playable, shared, size, version, *numbers in sorted(
            from_json(rows), key=itemgetter(1)
        )
    }


async def content(db: Database, space: str, name: str) -> bytes | None:
    rows = await db.rows("SELECT content FROM decks WHERE space = ? AND deck = ?", space, name)
    return rows[0][0] if rows else None
