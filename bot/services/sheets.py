"""Decks to spreadsheets and back, keeping the ids that learning refers to."""

import hashlib
from collections.abc import Sequence

import numpy as np

from bot.files import Ratings, Sheet
from bot.names import fold
from bot.storage.decks import AnyDeck, Table
from data import Item, Question
from engine import Deck, SparseDeck


def from_sheet(sheet: Sheet, replacing: AnyDeck | None) -> Table:
    item_ids = _ids(sheet.names, replacing.items if replacing else ())
    question_ids = _ids(sheet.questions, replacing.questions if isinstance(replacing, Deck) else ())
    return Deck(
        map(Item, item_ids, sheet.names, sheet.aliases, sheet.images),
        map(Question, question_ids, sheet.questions),
        sheet.truth,
        popularity=sheet.popularity,
    )


def from_names(names: Sequence[str]) -> Table:
    return Deck(map(Item, _ids(names, ()), names), [], np.empty((len(names), 0)))


def from_ratings(ratings: Ratings) -> SparseDeck[Item]:
    titles = zip(ratings.titles, ratings.aliases, strict=True)
    items = [Item(str(row), title, aliases) for row, (title, aliases) in enumerate(titles)]
    return SparseDeck(items, ratings.likes)


def to_sheet(deck: Table) -> Sheet:
    columns = np.flatnonzero(~deck.last_resort)  # spelling questions follow from the names
    return Sheet(
        names=tuple(item.name for item in deck.items),
        questions=tuple(deck.questions[column].text for column in columns),
        truth=deck.truth[:, columns],
        aliases=tuple(item.aliases for item in deck.items),
        images=tuple(item.image for item in deck.items),
        popularity=deck.popularity.astype(float) if (deck.popularity != 1).any() else None,
    )


def dropped(old: AnyDeck, new: AnyDeck) -> tuple[int, int]:
    """How many of the old deck's items and questions the new one lacks."""
    items = {fold(item.name) for item in old.items} - {fold(item.name) for item in new.items}
    return len(items), len(_question_ids(old) - _question_ids(new))


def _question_ids(deck: AnyDeck) -> set[str]:
    if not isinstance(deck, Deck):
        return set()
    return {deck.questions[column].id for column in np.flatnonzero(~deck.last_resort)}


def _ids(texts: Sequence[str], old: Sequence[Item | Question]) -> list[str]:
    """A name keeps its id. A new one's comes from the name, so it is the same if it returns."""
    known = {fold(str(record)): record.id for record in old}
    taken = set(known.values())
    ids = []
    for key in map(fold, texts):
        new = _digest(key)
        while new in taken:  # its first owner has since been renamed
            new = _digest(new)
        ids.append(known.get(key, new))
    return ids


def _digest(text: str) -> str:
    return hashlib.blake2s(text.encode(), digest_size=6).hexdigest()
