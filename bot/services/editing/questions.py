"""Adding, rewording and labelling a space's questions."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from bot import text
from bot.errors import Refusal
from bot.model.actor import Actor
from bot.model.decks import Edit, Kind, Label, QuestionDeck
from bot.runtime.workers import Workers
from bot.services.decks.edition import PlayableEdition
from bot.services.decks.overlay import FIRM_SUPPORT
from bot.services.editing.editor import Editor, Revision, beliefs
from data import Item, Question
from engine import predict, twin_question

PAGE = 10
ENOUGH_LABELS = 40
SMALL_DECK, SMALL_DECK_PAGE = 75, 25  # labelled whole and in order, which is as quick
PAGES_AHEAD = 3  # chosen with each prediction, so that skipping a page needs no other
_FILLER = re.compile(
    r"\b(?:an?|any|are|can|character|could|do|does|got|has|have|he|is|its?|like|looks?|she|some"
    r"|the|they|this|your)\b"
)


class Labelling(NamedTuple):
    """How far a question's labelling has come, and what to ask about next."""

    question: Question
    labelled: int
    wanted: int
    items: int
    page: list[Item]
    yes: list[Item]
    likely: list[Item]  # not labelled, but predicted to be a yes
    twin: Question | None


class Questions:
    def __init__(self, workers: Workers, editor: Editor) -> None:
        self._workers = workers
        self._editor = editor

    async def add(
        self, actor: Actor, deck: str, wording: str, yes: Sequence[str], no: Sequence[str]
    ) -> str:
        """Add a question with the names of some examples, and return its id."""
        wording = text.question_text(wording)
        async with self._editor.revising(actor, deck, "question-add") as revision:

            def compose() -> str:
                edit = revision.addition(Kind.QUESTION, wording)
                _label(revision, edit, _examples(revision.edition, yes, no))
                return edit.id

            return await self._workers.run(actor.space, compose)

    async def edit(
        self,
        actor: Actor,
        deck: str,
        question: str,
        wording: str | None,
        yes: Sequence[str],
        no: Sequence[str],
    ) -> None:
        async with self._editor.revising(actor, deck, "question-edit") as revision:

            def compose() -> None:
                edit = revision.edit_of(Kind.QUESTION, question)
                if wording is not None:
                    edit = revision.worded(edit, text.question_text(wording))
                    revision.put(edit)
                _label(revision, edit, _examples(revision.edition, yes, no))

            await self._workers.run(actor.space, compose)

    async def label(
        self, actor: Actor, deck: str, question: str, values: Mapping[str, float]
    ) -> None:
        """Set the question's truth for the items with these ids."""
        async with self._editor.revising(actor, deck, "question-label") as revision:
            edit = revision.edit_of(Kind.QUESTION, question)
            await self._workers.run(actor.space, _label, revision, edit, values)

    async def labelling(
        self, space: str, deck: str, question: str, skipped: Sequence[str] = ()
    ) -> Labelling:
        revision = await self._editor.read(space, deck)
        return await self._workers.run(space, _labelling, revision, question, skipped)


def _examples(edition: PlayableEdition, yes: Sequence[str], no: Sequence[str]) -> dict[str, float]:
    values = {item.id: 1.0 for item in edition.items_named(yes)}
    for item in edition.items_named(no):
        if values.setdefault(item.id, -1.0) > 0:
            raise Refusal("question-example-on-both-sides", name=item)
    return values


def _firm(deck: QuestionDeck, column: int | None) -> dict[int, float]:
    """The column's cells by row, leaving out those that are unknown or only predicted."""
    if column is None:
        return {}
    truth = deck.column(column)
    rows = np.flatnonzero(~np.isnan(truth) & (deck.column_support(column) >= FIRM_SUPPORT))
    return dict(zip(rows.tolist(), truth[rows].tolist(), strict=True))


def _label(revision: Revision, edit: Edit, values: Mapping[str, float]) -> None:
    """Store the labels, and predict anew whatever is still not firm."""
    deck, rows = revision.edition.deck, revision.edition.rows
    column = revision.edition.questions.columns.get(edit.id)
    new = {rows[item]: value for item, value in values.items() if item in rows}
    revision.label(Label(edit.id, deck.items[row].id, value) for row, value in new.items())
    known = _firm(deck, column) | new
    if new and len(known) < len(deck.items):
        prediction = predict(deck, known, without=column)
        predicted = prediction.truth.copy()
        predicted[list(known)] = np.nan
        doubtful = tuple(deck.items[row].id for row in prediction.ask_next(PAGES_AHEAD * PAGE))
        revision.put(replace(edit, beliefs=beliefs(deck.items, predicted), doubtful=doubtful))
    elif edit.added:
        revision.put(edit)


def _labelling(revision: Revision, question: str, skipped: Sequence[str]) -> Labelling:
    edition = revision.edition
    deck, column = edition.deck, edition.column(question)
    known, count = _firm(deck, column), len(deck.items)
    if count <= SMALL_DECK or len(known) == count:
        size, wanted, rows = SMALL_DECK_PAGE, count, [r for r in range(count) if r not in known]
    else:
        size, wanted = PAGE, ENOUGH_LABELS
        ahead = revision.edit_of(Kind.QUESTION, question).doubtful
        waiting = (edition.rows.get(item) for item in ahead if item not in skipped)
        rows = [row for row in waiting if row is not None and row not in known]
        if len(rows) < size:
            rows = predict(deck, known, without=column).ask_next(size + len(skipped))
    truth = deck.column(column)
    yes = (-truth).argsort(kind="stable")[: np.count_nonzero(truth > 0)].tolist()
    twin = twin_question(deck, known, without=column)
    return Labelling(
        question=deck.questions[column],
        labelled=len(known),
        wanted=wanted,
        items=count,
        page=[deck.items[row] for row in rows if deck.items[row].id not in skipped][:size],
        yes=[deck.items[row] for row in yes if row in known],
        likely=[deck.items[row] for row in yes if row not in known][:8],
        twin=_worded_alike(deck, column) if twin is None else deck.questions[twin],
    )


def _worded_alike(deck: QuestionDeck, column: int) -> Question | None:
    """Another question that differs only in small words, as "Has it got wings?" may."""
    gists = [set(re.findall(r"\w+", _FILLER.sub("", q.text.casefold()))) for q in deck.questions]
    alike = (other for other, gist in enumerate(gists) if gist == gists[column] and other != column)
    return next((deck.questions[other] for other in alike), None)
