"""Decks that were created or imported, each packed whole into one value."""

import io
import json

import numpy as np
from scipy.sparse import csr_array

from bot.model.decks import AnyDeck, Listing, cell_count
from bot.storage.database import Database, Statement
from data import Item, Question
from engine import Deck, SparseDeck


def put(space: str, name: str, deck: AnyDeck) -> Statement:
    """Packs the deck, which is slow: call it from a worker thread."""
    return Statement(
        "INSERT INTO decks (space, deck, playable, cells, version, content)"
        " VALUES (?, ?, ?, ?, random(), ?) ON CONFLICT DO UPDATE SET playable = excluded.playable,"
        " cells = excluded.cells, version = excluded.version, content = excluded.content",
        (space, name, isinstance(deck, Deck), cell_count(deck), _pack(deck)),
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


def _pack(deck: AnyDeck) -> bytes:
    """A NumPy .npz archive, with the names as JSON."""
    packed = io.BytesIO()
    items = _as_array([(item.id, item.name, item.aliases, item.image) for item in deck.items])
    if isinstance(deck, Deck):
        questions = _as_array([(question.id, question.text) for question in deck.questions])
        np.savez_compressed(
            packed,
            items=items,
            questions=questions,
            truth=deck.truth,
            popularity=deck.popularity,
            support=deck.support,
        )
    else:
        likes = deck.likes
        np.savez(packed, items=items, starts=likes.indptr, people=likes.indices, shape=likes.shape)
    return packed.getvalue()


def unpack(packed: bytes) -> AnyDeck:
    with np.load(io.BytesIO(packed)) as arrays:
        items = [
            Item(item_id, name, tuple(aliases), image)
            for item_id, name, aliases, image in json.loads(arrays["items"].tobytes())
        ]
        if "truth" in arrays:
            questions = [Question(*row) for row in json.loads(arrays["questions"].tobytes())]
            weights = {name: arrays[name] for name in ("popularity", "support")}
            return Deck(items, questions, arrays["truth"], **weights)
        people = arrays["people"]
        likes = (np.ones(len(people), np.int8), people, arrays["starts"])
        return SparseDeck(items, csr_array(likes, shape=tuple(arrays["shape"])))


def _as_array(value: object) -> np.ndarray:
    return np.frombuffer(json.dumps(value).encode(), np.uint8)
