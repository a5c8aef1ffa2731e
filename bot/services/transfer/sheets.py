"""Decks to sheets and back."""

import hashlib
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from bot.files import Ratings, Sheet
from bot.model.decks import Edit, Kind, Label, QuestionDeck
from bot.names import fold
from bot.services.decks.overlay import MODERATOR_SUPPORT
from data import Item, Question
from engine import Deck, SparseDeck
from engine.deck.cells import DEFAULT_SUPPORT
from engine.deck.deck import DEFAULT_DONT_KNOW, DEFAULT_SLIP


class Previous(NamedTuple):
    """The deck that an import replaces, with the edits that are laid over it."""

    deck: QuestionDeck
    edits: Sequence[Edit]
    labels: Sequence[Label]

    def hidden(self, kind: Kind) -> list[Edit]:
        return [edit for edit in self.edits if edit.hidden and edit.kind is kind]

    def texts(self, kind: Kind) -> dict[str, str]:
        """The names or questions by id, hidden ones included."""
        records = self.deck.items if kind is Kind.ITEM else self.deck.questions
        return {each.id: str(each) for each in records} | {e.id: e.text for e in self.hidden(kind)}


class Alignment:
    """Where the new items and questions were in the old deck: -1 for those that it lacked."""

    def __init__(self, old: QuestionDeck, items: Sequence[Item], questions: Sequence[Question]):
        self.rows, self.columns = _places(items, old.items), _places(questions, old.questions)

    def cells(self, old: NDArray[np.floating], shape: tuple[int, ...]) -> NDArray[np.float32]:
        """An array of the old deck, of that `shape` once broadcast, in the new one's order."""
        padded = np.pad(
            np.broadcast_to(old, shape).astype(np.float32), (0, 1), constant_values=np.nan
        )
        return padded[np.ix_(self.rows, self.columns)]

    def by_question(
        self, given: NDArray[np.generic] | None, old: NDArray[np.generic]
    ) -> NDArray[np.float64]:
        """What the file gives, or else what the old deck had."""
        kept: NDArray[np.float64] = np.append(old, np.nan)[self.columns]
        return kept if given is None else np.where(np.isnan(given), kept, given)


def from_sheet(sheet: Sheet) -> QuestionDeck:
    return _deck(_with_ids(sheet, None))


def updated(
    previous: Previous, sheet: Sheet, is_same_file: bool
) -> tuple[QuestionDeck, NDArray[np.bool_]]:
    """The deck that the sheet makes of the old one, and which of its cells have new answers.

    Names keep their ids, and so their learning. Rates and weights that the file does not state
    stay as they were, but a corrected cell weighs as much as a moderator's label.
    """
    old, sheet = previous.deck, _with_ids(sheet, previous)
    places, shape = (
        Alignment(old, sheet.items, sheet.questions),
        (len(old.items), len(old.questions)),
    )
    before, weights = places.cells(old.truth, shape), places.cells(old.support, shape)
    is_changed = ~np.isnan(sheet.truth) & (before != sheet.truth) & (not is_same_file)
    stated = np.broadcast_to(np.nan if sheet.support is None else sheet.support, before.shape)
    support = np.where(
        np.isnan(stated) & (before == sheet.truth), weights, stated.astype(np.float32)
    )
    support[is_changed & ~np.isnan(before)] = MODERATOR_SUPPORT
    sheet = replace(
        sheet,
        support=_by_question_if_uniform(support, sheet),
        dont_know=places.by_question(sheet.dont_know, old.dont_know),
        slip=places.by_question(sheet.slip, old.slip),
        last_resort=places.by_question(sheet.last_resort, old.last_resort) > 0,
    )
    return _deck(sheet), is_changed


def from_names(names: Sequence[str]) -> QuestionDeck:
    items = tuple(Item("", name) for name in names)
    return from_sheet(Sheet(items, (), np.empty((len(names), 0), np.float32)))


def from_ratings(ratings: Ratings) -> SparseDeck[Item]:
    titles = zip(ratings.titles, ratings.aliases, strict=True)
    items = [Item(str(row), title, aliases) for row, (title, aliases) in enumerate(titles)]
    return SparseDeck(items, ratings.likes)


def to_sheet(deck: QuestionDeck) -> Sheet:
    """What is all defaults is left out, so that a plain deck gives a plain file."""

    def unless_all(default: float, values: NDArray[np.floating]) -> NDArray[np.floating] | None:
        return None if (values == default).all() else values

    truth, support = deck.truth, deck.support
    if support.ndim == 2:
        support = np.where(np.isnan(truth), np.nan, support)  # an unknown cell has no weight
    is_plain = ((support == DEFAULT_SUPPORT) | np.isnan(support)).all()
    return Sheet(
        deck.items,
        deck.questions,
        truth,
        popularity=unless_all(1, deck.popularity),
        support=None if is_plain else support,
        dont_know=unless_all(DEFAULT_DONT_KNOW, deck.dont_know),
        slip=unless_all(DEFAULT_SLIP, deck.slip),
        last_resort=deck.last_resort,
    )


def _deck(sheet: Sheet) -> QuestionDeck:
    return Deck(
        sheet.items,
        sheet.questions,
        sheet.truth,
        popularity=sheet.popularity,
        support=sheet.support,
        dont_know=sheet.dont_know,
        slip=sheet.slip,
        last_resort=sheet.last_resort,
    )


def _by_question_if_uniform(support: NDArray[np.float32], sheet: Sheet) -> NDArray[np.float32]:
    """A weight for each cell would double the deck's size."""
    known = np.where(np.isnan(sheet.truth), np.nan, np.nan_to_num(support, nan=DEFAULT_SUPPORT))
    lightest, heaviest = np.fmin.reduce(known), np.fmax.reduce(known)
    return support if (lightest < heaviest).any() else np.asarray(heaviest, np.float32)


def _with_ids(sheet: Sheet, previous: Previous | None) -> Sheet:
    """A name keeps its id. A new one's comes from the name, so it is the same if it returns."""

    old_items, old_questions = (previous.texts(kind) if previous else {} for kind in Kind)
    names = [item.name for item in sheet.items]
    item_ids = _ids(_claims(names, old_items), list(map(fold, names)), set(old_items))
    # A reworded question is still the same one, so only the ids that a text has claimed are taken.
    claimed = _claims([question.text for question in sheet.questions], old_questions)
    question_ids = _ids(claimed, [q.id for q in sheet.questions], set(filter(None, claimed)))
    return replace(
        sheet,
        items=tuple(replace(i, id=new) for i, new in zip(sheet.items, item_ids, strict=True)),
        questions=tuple(
            replace(q, id=new) for q, new in zip(sheet.questions, question_ids, strict=True)
        ),
    )


def _claims(texts: Sequence[str], old: Mapping[str, str]) -> list[str | None]:
    """For each text the id that had it, or None. No id is given twice."""
    owners = defaultdict(list)
    for record_id, text in reversed(list(old.items())):
        owners[fold(text)].append(record_id)
    return [ids.pop() if old and (ids := owners[fold(text)]) else None for text in texts]


def _ids(claimed: Iterable[str | None], keys: Sequence[str], taken: set[str]) -> list[str]:
    ids = []
    for own, key in zip(claimed, keys, strict=True):
        new = _digest(key)
        while own is None and new in taken:  # its first owner has since been renamed
            new = _digest(new)
        ids.append(own or new)
        taken.add(ids[-1])
    return ids


def _places(new: Sequence[Item | Question], old: Sequence[Item | Question]) -> NDArray[np.intp]:
    place = {record.id: number for number, record in enumerate(old)}
    return np.array([place.get(record.id, -1) for record in new], np.intp)


def _digest(text: str) -> str:
    return hashlib.blake2s(text.encode(), digest_size=6).hexdigest()
