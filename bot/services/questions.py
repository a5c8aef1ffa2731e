"""Adding, rewording and labelling a space's questions."""

import asyncio
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from bot import text
from bot.actor import Actor
from bot.errors import Refusal
from bot.services.edition import Edition
from bot.services.editor import Editor, Revision, beliefs
from bot.storage.edits import Entry, Kind, Label
from data import Item, Question
from engine import predict, twin_question

PAGE = 10
WHOLE_DECK_PAGE = 25  # a deck this small is labelled in one go


class Labelling(NamedTuple):
    """How far a question's labelling has come, and what to ask about next."""

    question: Question
    labelled: int
    items: int
    page: list[Item]
    likely: list[Item]  # not labelled, but predicted to be a yes
    twin: Question | None


class Questions:
    def __init__(self, editor: Editor) -> None:
        self._editor = editor

    async def add(
        self, actor: Actor, deck: str, wording: str, yes: Sequence[str], no: Sequence[str]
    ) -> str:
        """Add a question with the names of some examples, and return its id."""
        wording = text.question_text(wording)
        async with self._editor.revising(actor, deck, "question-add") as revision:

            def compose() -> str:
                entry = revision.new_entry(Kind.QUESTION, wording)
                _label(revision, entry, _examples(revision.edition, yes, no))
                return entry.id

            return await asyncio.to_thread(compose)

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
                entry = revision.entry(Kind.QUESTION, question)
                if wording is not None:
                    entry = revision.worded(entry, text.question_text(wording))
                    revision.put(entry)
                _label(revision, entry, _examples(revision.edition, yes, no))

            await asyncio.to_thread(compose)

    async def label(
        self, actor: Actor, deck: str, question: str, values: Mapping[str, float]
    ) -> None:
        """Set the question's truth for the items with these ids."""
        async with self._editor.revising(actor, deck, "question-label") as revision:
            entry = revision.entry(Kind.QUESTION, question)
            await asyncio.to_thread(_label, revision, entry, values)

    async def labelling(
        self, space: str, deck: str, question: str, skipped: Sequence[str] = ()
    ) -> Labelling:
        revision = await self._editor.read(space, deck)
        return await asyncio.to_thread(_labelling, revision, question, skipped)


def _examples(edition: Edition, yes: Sequence[str], no: Sequence[str]) -> dict[str, float]:
    values = {edition.item_named(name).id: 1.0 for name in yes}
    for item in map(edition.item_named, no):
        if values.setdefault(item.id, -1.0) > 0:
            raise Refusal("question-example-on-both-sides", name=item)
    return values


def _known(revision: Revision, question: str, new: Mapping[str, float]) -> dict[int, float]:
    """The question's labels by row."""
    rows = revision.edition.index.rows
    old = {label.item: label.value for label in revision.labels if label.question == question}
    return {rows[item]: value for item, value in {**old, **new}.items() if item in rows}


def _label(revision: Revision, entry: Entry, values: Mapping[str, float]) -> None:
    revision.label(Label(entry.id, item, value) for item, value in values.items())
    if entry.added:  # a question that came with the deck has better cells than any prediction
        deck, column = revision.edition.table, revision.edition.index.columns.get(entry.id)
        if known := _known(revision, entry.id, values):
            predicted = predict(deck, known, without=column).truth
            entry = replace(entry, beliefs=beliefs(deck.items, predicted))
        revision.put(entry)


def _labelling(revision: Revision, question: str, skipped: Sequence[str]) -> Labelling:
    deck, column = revision.edition.table, revision.edition.column(question)
    known = _known(revision, question, {})
    prediction = predict(deck, known, without=column)
    size = WHOLE_DECK_PAGE if len(deck.items) <= WHOLE_DECK_PAGE else PAGE
    page = [deck.items[row] for row in prediction.ask_next(size + len(skipped))]
    truth = deck.column(column)
    likely = [row for row in (-truth).argsort() if truth[row] > 0 and row not in known]
    twin = twin_question(deck, known, without=column)
    return Labelling(
        question=deck.questions[column],
        labelled=len(known),
        items=len(deck.items),
        page=[item for item in page if item.id not in skipped][:size],
        likely=[deck.items[row] for row in likely[:8]],
        twin=None if twin is None else deck.questions[twin],
    )
