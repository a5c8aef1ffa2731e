"""Turns a deck's source folder into a Deck. The format is in docs/shipped-decks.md."""

from importlib.resources.abc import Traversable

import numpy as np

from data.items import read_items
from data.locales import Locales
from data.parts import Ease, Entry, Part, read_parts
from data.records import Item, Question
from data.source import Source, SourceError
from data.spelling import spelling_questions
from engine import Deck

GROUPING = "-"  # in place of a trait

# Starting assumptions, which learning replaces with what a server's players do.
_DONT_KNOW = {Ease.EASY: 0.02, Ease.RECALL: 0.10, Ease.OPINION: 0.05, Ease.TRIVIA: 0.35}
_SLIP = {Ease.EASY: 0.02, Ease.RECALL: 0.05, Ease.OPINION: 0.10, Ease.TRIVIA: 0.10}

# How many players' answers a cell is worth.
_FACT_SUPPORT = 12.0
_PASS_SUPPORT = 2.0


def read_deck(folder: Traversable, locales: Locales) -> Deck[Item, Question]:
    """Read a deck and add its spelling questions. Raises SourceError with every fault found."""
    source = Source(folder, folder.name)
    items, popularity = read_items(source / "items.csv")
    parts = read_parts(source, [item.id for item in items]) if items else []
    if not items:
        source.fault("the deck has no items")
    if source.faults:
        raise SourceError(source.faults)

    entries = [entry for part in parts for entry in part.entries]
    questions = [_question(entry, locales) for entry in entries]
    truth = np.hstack([part.truth for part in parts])
    support = [_support(part, entry.ease) for part in parts for entry in part.entries]

    spelling, spelling_truth = spelling_questions(items, truth)
    eases = [entry.ease for entry in entries] + [Ease.RECALL] * len(spelling)
    return Deck(
        items,
        questions + spelling,
        np.hstack([truth, spelling_truth]),
        popularity=popularity,
        dont_know=[_DONT_KNOW[ease] for ease in eases],
        slip=[_SLIP[ease] for ease in eases],
        support=support + [_FACT_SUPPORT] * len(spelling),
        last_resort=[False] * len(questions) + [True] * len(spelling),
    )


def _question(entry: Entry, locales: Locales) -> Question:
    is_grouping = entry.trait == GROUPING
    traits = {}
    if entry.trait and not is_grouping:
        traits = {"en": entry.trait, **locales.translations(f"{entry.id}-trait")}
    return Question(entry.id, entry.text, locales.translations(entry.id), traits, is_grouping)


def _support(part: Part, ease: Ease) -> float:
    # On a matter of opinion, such as a main colour, the official record is only one more voice.
    if part.model_labelled or ease is Ease.OPINION:
        return _PASS_SUPPORT * part.passes
    return _FACT_SUPPORT
