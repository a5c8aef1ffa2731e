"""A whole deck as one value: a NumPy .npz archive, with the records as JSON.

A record is a list of its fields. Format 1 had only the first few, and no tags or rates.
"""

import io
import zipfile
from collections import defaultdict
from collections.abc import Sequence
from itertools import count
from typing import Any

import numpy as np
from pydantic_core import from_json, to_json

from bot.model.decks import AnyDeck
from data import Item, Question, Tag
from engine import Deck, SparseDeck

_WEIGHTS = ("popularity", "support", "dont_know", "slip", "last_resort")


def pack(deck: AnyDeck, origin: str) -> bytes:
    packed = io.BytesIO()
    places: defaultdict[Tag, int] = defaultdict(count().__next__)
    items = [_item_fields(item, places) for item in deck.items]
    arrays: dict[str, Any] = {
        "origin": _as_array(origin),
        "tags": _as_array([(t.kind, t.name, t.aliases, dict(t.translations)) for t in places]),
        "items": _as_array(items),
    }
    if isinstance(deck, Deck):
        questions = [
            (q.id, q.text, dict(q.translations), dict(q.traits), q.is_grouping)
            for q in deck.questions
        ]
        arrays |= {name: getattr(deck, name) for name in _WEIGHTS}
        _compress(packed, arrays | {"questions": _as_array(questions), "truth": deck.truth})
    else:
        likes = deck.likes
        np.savez(packed, starts=likes.indptr, people=likes.indices, shape=likes.shape, **arrays)
    return packed.getvalue()


def unpack(packed: bytes) -> AnyDeck:
    with np.load(io.BytesIO(packed)) as arrays:
        listed = _from_array(arrays["tags"]) if "tags" in arrays else []
        tags = [Tag(kind, name, tuple(aliases), names) for kind, name, aliases, names in listed]
        items = [_item(fields, tags) for fields in _from_array(arrays["items"])]
        if "truth" in arrays:
            questions = [Question(*fields) for fields in _from_array(arrays["questions"])]
            weights = {name: arrays[name] for name in _WEIGHTS if name in arrays}
            return Deck(items, questions, arrays["truth"], **weights)
        from scipy.sparse import csr_array  # slow to import, and only ratings need it

        people = arrays["people"]
        likes = (np.ones(len(people), np.int8), people, arrays["starts"])
        return SparseDeck(items, csr_array(likes, shape=tuple(arrays["shape"])))


def origin(packed: bytes) -> str:
    """The text that was packed with the deck, without unpacking the rest."""
    with np.load(io.BytesIO(packed)) as arrays:
        return str(_from_array(arrays["origin"])) if "origin" in arrays else ""


def _compress(packed: io.BytesIO, arrays: dict[str, Any]) -> None:
    """As `np.savez_compressed`, whose fixed level takes more than twice as long."""
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED, compresslevel=3) as archive:
        for name, array in arrays.items():
            with archive.open(f"{name}.npy", "w") as file:
                np.save(file, array, allow_pickle=False)


def _item_fields(item: Item, places: dict[Tag, int]) -> tuple[object, ...]:
    tags = [places[tag] for tag in item.tags]
    details = tags, dict(item.translations), item.description, item.article
    return item.id, item.name, item.aliases, item.image, *(details if any(details) else ())


def _item(fields: list[Any], tags: Sequence[Tag]) -> Item:
    item_id, name, aliases, image, *details = fields
    own = tuple(tags[place] for place in details[0]) if details else ()
    return Item(item_id, name, tuple(aliases), image, own, *details[1:])


def _as_array(value: object) -> np.ndarray:
    return np.frombuffer(to_json(value), np.uint8)


def _from_array(array: np.ndarray) -> Any:
    return from_json(array.tobytes())
