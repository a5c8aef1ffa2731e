"""Adding, rewording and labelling a space's questions."""

import asyncio
import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from bot import text
from bot.actor import Actor
from bot.errors import Refusal
from bot.services.amend import FIRM_SUPPORT
from bot.services.edition import Edition
from bot.services.editor import Editor, Revision, beliefs
from bot.services.library import Library
from bot.storage.decks import Table
from bot.storage.edits import Entry, Kind, Label
from data import Item, Question
from engine import predict, twin_question

PAGE = 10
ENOUGH_LABELS = 40
SMALL_DECK, SMALL_DECK_PAGE = 75, 25  # labelled whole and in order, which is as quick
_FILLER = frozenset(
    [
        "a",
        "an",
        "any",
        "are",
        "can",
        "character",
        "could",
        "do",
        "does",
        "got",
        "has",
        "have",
        "he",
        "is",
        "it",
        "its",
        "like",
        "look",
        "looks",
        "she",
        "some",
        "the",
        "they",
        "this",
        "your",
    ]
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
    def __init__(self, library: Library, editor: Editor) -> None:
        self._library = library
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
        edition = await self._library.content(space, deck)
        return await self._editor.threads.run(space, _labelling, edition, question, skipped)


def _examples(edition: Edition, yes: Sequence[str], no: Sequence[str]) -> dict[str, float]:
    values = {item.id: 1.0 for item in edition.items_named(yes)}
    for item in edition.items_named(no):
        if values.setdefault(item.id, -1.0) > 0:
            raise Refusal("question-example-on-both-sides", name=item)
    return values


def _firm(deck: Table, column: int | None) -> dict[int, float]:
    """The column's cells by row, leaving out those that are unknown or only predicted."""
    if column is None:
        return {}
    truth = deck.column(column)
    rows = np.flatnonzero(~np.isnan(truth) & (deck.support[..., column] >= FIRM_SUPPORT))
    return dict(zip(rows.tolist(), truth[rows].tolist(), strict=True))


def _label(revision: Revision, entry: Entry, values: Mapping[str, float]) -> None:
    """Store the labels, and predict anew whatever is still not firm."""
    deck, index = revision.edition.table, revision.edition.index
    column = index.columns.get(entry.id)
    new = {index.rows[item]: value for item, value in values.items() if item in index.rows}
    revision.label(Label(entry.id, deck.items[row].id, value) for row, value in new.items())
    known = _firm(deck, column) | new
    if new and len(known) < len(deck.items):
        predicted = predict(deck, known, without=column).truth.copy()
        predicted[list(known)] = np.nan
        revision.put(replace(entry, beliefs=beliefs(deck.items, predicted)))
    elif entry.added:
        revision.put(entry)


def _labelling(edition: Edition, question: str, skipped: Sequence[str]) -> Labelling:
    deck, column = edition.table, edition.column(question)
    known, count = _firm(deck, column), len(deck.items)
    if count <= SMALL_DECK or len(known) == count:
        size, wanted, rows = SMALL_DECK_PAGE, count, [r for r in range(count) if r not in known]
    else:
        size, wanted = PAGE, ENOUGH_LABELS
        rows = predict(deck, known, without=column).ask_next(size + len(skipped))
    truth = deck.column(column)
    yes = [row for row in (-truth).argsort(kind="stable").tolist() if truth[row] > 0]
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


def _worded_alike(deck: Table, column: int) -> Question | None:
    """Another question that differs only in small words, as "Has it got wings?" may."""
    gists = [set(re.findall(r"\w+", q.text.casefold())) - _FILLER for q in deck.questions]
    alike = (other for other, gist in enumerate(gists) if gist == gists[column] and other != column)
    return next((deck.questions[other] for other in alike), None)
