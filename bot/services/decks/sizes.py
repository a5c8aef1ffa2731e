"""How much memory a deck's Python objects take, which its arrays cannot report."""

from collections.abc import Iterable

from bot.model.decks import AnyDeck
from bot.services.decks.names import spellings
from data import Item
from engine import Deck

POSITION_BYTES = 100  # an id with its row or column
_ITEM_BYTES = 400
_WORD_BYTES = 300  # each word of a name starts a key of the name index
_TAG_BYTES = 16  # in the item, and among the tag's members
_LIKE_BYTES = 16


def names_bytes(items: Iterable[Item]) -> int:
    return sum(_item_bytes(item) + sum(map(_name_bytes, spellings(item))) for item in items)


def deck_bytes(deck: AnyDeck) -> int:
    arrays = deck.nbytes if isinstance(deck, Deck) else _LIKE_BYTES * deck.likes.nnz
    return arrays + names_bytes(deck.items)


def _item_bytes(item: Item) -> int:
    return _ITEM_BYTES + len(item.description.encode()) + _TAG_BYTES * len(item.tags)


def _name_bytes(name: str) -> int:
    return (name.count(" ") + 2) * (_WORD_BYTES // 2 + len(name.encode()))
