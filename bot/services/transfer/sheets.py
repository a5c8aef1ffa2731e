"""Decks to spreadsheets and back, keeping what a spreadsheet cannot hold."""

import hashlib
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from bot.files import Ratings, Sheet
from bot.model.decks import Kind, QuestionDeck
from bot.names import fold
from bot.services.decks.edition import PlayableEdition
from bot.services.decks.editor import Revision
from data import Item, Question
from engine import Deck, SparseDeck


class Loss(NamedTuple):
    """What an import would take away."""

    items: int = 0
    questions: int = 0
    edits: int = 0  # cells, aliases and pictures that moderators set in chat


def from_sheet(sheet: Sheet, old: PlayableEdition | None) -> QuestionDeck:
    """Names keep their ids, and so their learning. Cells that are unchanged keep their weight."""
    before = old.deck if old else None
    item_ids = _ids(sheet.names, before.items if before else ())
    question_ids = _ids(sheet.questions, before.questions if before else ())
    support = None
    if old and before and before.support.ndim == 2 and before.truth.size:
        rows = np.array([old.rows.get(item, -1) for item in item_ids], int)
        columns = np.array([old.questions.columns.get(asked, -1) for asked in question_ids], int)
        cells = np.ix_(rows, columns)
        same = np.outer(rows >= 0, columns >= 0) & (before.truth[cells] == sheet.truth)
        support = np.where(same, before.support[cells], np.nan)
    return Deck(
        map(Item, item_ids, sheet.names, sheet.aliases, sheet.images),
        map(Question, question_ids, sheet.questions),
        sheet.truth,
        popularity=sheet.popularity,
        support=support,
    )


def from_names(names: Sequence[str]) -> QuestionDeck:
    return Deck(map(Item, _ids(names, ()), names), [], np.empty((len(names), 0)))


def from_ratings(ratings: Ratings) -> SparseDeck[Item]:
    titles = zip(ratings.titles, ratings.aliases, strict=True)
    items = [Item(str(row), title, aliases) for row, (title, aliases) in enumerate(titles)]
    return SparseDeck(items, ratings.likes)


def to_sheet(deck: QuestionDeck) -> Sheet:
    columns = np.flatnonzero(~deck.last_resort)  # spelling questions follow from the names
    return Sheet(
        names=tuple(item.name for item in deck.items),
        questions=tuple(deck.questions[column].text for column in columns),
        truth=deck.truth[:, columns],
        aliases=tuple(item.aliases for item in deck.items),
        images=tuple(item.image for item in deck.items),
        popularity=deck.popularity.astype(float) if (deck.popularity != 1).any() else None,
    )


def loss(old: Revision, new: QuestionDeck) -> Loss:
    """Hidden items and questions count too, as they could have been restored."""
    before = old.edition.deck
    rows = {item.id: row for row, item in enumerate(new.items)}
    columns = {question.id: column for column, question in enumerate(new.questions)}
    items = {item.id for item in before.items}
    questions = set(old.edition.questions.columns)
    edits = sum(
        new.truth[rows[label.item], columns[label.question]] != label.value
        for label in old.labels
        if label.item in rows and label.question in columns
    )
    for edit in old.edits:
        (items if edit.kind is Kind.ITEM else questions).add(edit.id)
        if edit.kind is Kind.ITEM and edit.id in rows:
            item = new.items[rows[edit.id]]
            edits += not set(edit.aliases) <= set(item.aliases)
            edits += edit.image not in (None, item.image)
    return Loss(len(items - rows.keys()), len(questions - columns.keys()), int(edits))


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
