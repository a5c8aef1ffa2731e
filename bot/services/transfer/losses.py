"""What an import would take away."""

from collections.abc import Iterator, Sequence
from enum import StrEnum
from typing import Any, NamedTuple

import numpy as np

from bot.model.decks import Kind, QuestionDeck
from bot.names import fold
from bot.services.editing.ownership import NeedsConsent
from bot.services.transfer.sheets import Alignment, Previous
from bot.text import excerpt
from data import Item
from engine import SparseDeck

_EXAMPLES = 3


class LossKind(StrEnum):
    ITEMS = "items"
    QUESTIONS = "questions"
    ANSWERS = "answers"
    EDITS = "edits"  # made in chat, and contradicted by the file
    HIDDEN = "hidden"  # in chat, and brought back by the file
    ALIASES = "aliases"
    PICTURES = "pictures"
    POPULARITY = "popularity"
    DETAILS = "details"  # translations, tags, descriptions and articles
    LIKES = "likes"


class Loss(NamedTuple):
    kind: LossKind
    size: int
    examples: list[str]


class WouldLose(NeedsConsent):
    def __init__(self, version: int, deck: str, losses: Sequence[Loss]) -> None:
        super().__init__(version, "import-would-lose", deck=deck)
        self.losses = losses

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self.version, self.phrase.values["deck"], self.losses)


def sheet_losses(previous: Previous, new: QuestionDeck) -> list[Loss]:
    """Hidden items and questions count too, as they could have been restored."""
    old = previous.deck
    items = {item.id: item for item in new.items}
    questions = {question.id: question for question in new.questions}
    hidden_items, hidden_questions = map(previous.hidden, (Kind.ITEM, Kind.QUESTION))
    pairs = [(item, items[item.id]) for item in old.items if item.id in items]
    untranslated = [
        q.text
        for q in old.questions
        if q.id in questions
        and questions[q.id].text == q.text
        and q.translations.keys() - questions[q.id].translations.keys()
    ]
    is_unweighted = np.ptp(new.popularity) == 0 and len(old.items) and np.ptp(old.popularity) > 0
    named = {
        LossKind.ITEMS: [item.name for item in old.items if item.id not in items]
        + [edit.text for edit in hidden_items if edit.id not in items],
        LossKind.QUESTIONS: [q.text for q in old.questions if q.id not in questions]
        + [edit.text for edit in hidden_questions if edit.id not in questions],
        LossKind.EDITS: list(_contradicted(previous, new)),
        LossKind.HIDDEN: [edit.text for edit in hidden_items if edit.id in items]
        + [edit.text for edit in hidden_questions if edit.id in questions],
        LossKind.ALIASES: [alias for was, now in pairs for alias in _lost_aliases(was, now)],
        LossKind.PICTURES: [was.name for was, now in pairs if was.image and not now.image],
        LossKind.POPULARITY: [was.name for was, _ in pairs if is_unweighted],
        LossKind.DETAILS: [was.name for was, now in pairs if _loses_details(was, now)]
        + untranslated,
    }
    losses = [*(_loss(kind, names) for kind, names in named.items()), _blanked(old, new)]
    return sorted(
        (loss for loss in losses if loss.size), key=lambda loss: [*LossKind].index(loss.kind)
    )


def ratings_losses(old: SparseDeck[Item], new: SparseDeck[Item]) -> list[Loss]:
    """Nothing ties a like to its person, so only each title's number of likes can be compared."""
    likes = dict(zip((fold(i.name) for i in new.items), np.diff(new.likes.indptr), strict=True))
    gone, thinner, fewer = [], [], 0
    for item, had in zip(old.items, np.diff(old.likes.indptr).tolist(), strict=True):
        has = likes.get(fold(item.name))
        if has is None:
            gone.append(item.name)
        elif has < had:
            thinner.append(item.name)
            fewer += had - int(has)
    losses = _loss(LossKind.ITEMS, gone), _loss(LossKind.LIKES, thinner)._replace(size=fewer)
    return [loss for loss in losses if loss.size]


def _loss(kind: LossKind, names: Sequence[str]) -> Loss:
    return Loss(kind, len(names), [excerpt(name) for name in names[:_EXAMPLES]])


def _blanked(old: QuestionDeck, new: QuestionDeck) -> Loss:
    before = Alignment(old, new.items, new.questions).cells(old.truth, old.truth.shape)
    is_lost = np.isnan(new.truth) & ~np.isnan(before)
    rows = np.flatnonzero(is_lost.any(axis=1))[:_EXAMPLES].tolist()
    cells = [_cell(new, row, int(is_lost[row].argmax())) for row in rows]
    return Loss(LossKind.ANSWERS, int(is_lost.sum()), cells)


def _cell(deck: QuestionDeck, row: int, column: int) -> str:
    return f"{excerpt(deck.items[row].name, 20)} ({excerpt(deck.questions[column].text, 30)})"


def _contradicted(previous: Previous, new: QuestionDeck) -> Iterator[str]:
    """Labels, wordings and pictures that moderators set in chat, where the file has others."""
    rows = {item.id: row for row, item in enumerate(new.items)}
    columns = {question.id: column for column, question in enumerate(new.questions)}
    truth = new.truth
    for question, item, value in previous.labels:
        row, column = rows.get(item), columns.get(question)
        if row is not None and column is not None and abs(truth[row, column] - value) > 1e-3:
            yield _cell(new, row, column)
    for edit in previous.edits:
        if edit.kind is Kind.QUESTION and edit.id in columns:
            if new.questions[columns[edit.id]].text != edit.text:
                yield edit.text
        elif edit.kind is Kind.ITEM and edit.id in rows:
            now = new.items[rows[edit.id]]
            if now.name != edit.text or (edit.image and now.image not in (None, edit.image)):
                yield edit.text


def _lost_aliases(was: Item, now: Item) -> list[str]:
    if was.aliases == now.aliases:
        return []
    kept = set(map(fold, (now.name, *now.aliases)))
    return [alias for alias in was.aliases if fold(alias) not in kept]


def _loses_details(was: Item, now: Item) -> bool:
    pairs = (was.tags, now.tags), (was.description, now.description), (was.article, now.article)
    is_untranslated = bool(was.translations.keys() - now.translations.keys())
    return is_untranslated or any(had and not has for had, has in pairs)
