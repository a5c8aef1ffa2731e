"""Puts a deck together from its source folder."""

from collections.abc import Mapping
from importlib.resources.abc import Traversable
from typing import Any

import numpy as np

from data.reading.labels import read_truth
from data.reading.questions import Definition, Ease, read_questions, series_questions
from data.reading.rosters import Member, read_rosters
from data.reading.source import Source, SourceError
from data.reading.spelling import spelling_questions
from data.reading.tags import declared_tags, item_tags
from data.records import Item, Question, Tag
from engine import Deck

# Starting assumptions, which learning replaces with what a server's players do.
_DONT_KNOW = {Ease.EASY: 0.02, Ease.RECALL: 0.10, Ease.OPINION: 0.05, Ease.TRIVIA: 0.35}
_SLIP = {Ease.EASY: 0.02, Ease.RECALL: 0.05, Ease.OPINION: 0.10, Ease.TRIVIA: 0.10}

# How many players' answers a cell is worth.
_FACT_SUPPORT = 12.0
_LABEL_SUPPORT = 4.0


def read_deck(folder: Traversable, settings: Mapping[str, Any]) -> Deck[Item, Question]:
    """Read a deck whose `deck.toml` holds `settings`. Raises SourceError with every fault found."""
    source = Source(folder, folder.name)
    definitions = read_questions(source / "questions")
    roster = read_rosters(source / "rosters", settings.get("languages", ()))
    for definition in series_questions(roster, settings.get("series", {})):
        definitions.setdefault(definition.question.id, definition)
    truth = read_truth(roster, definitions)
    ids = list(definitions)
    declared = list(declared_tags(settings.get("tags", ()), ids, source / "deck.toml"))
    if source.faults:
        raise SourceError(source.faults)

    items = list(map(_item, roster.members, item_tags(roster, declared, ids, truth)))
    spelling, spelling_truth = spelling_questions(items, truth)
    eases = [one.ease for one in definitions.values()] + [Ease.RECALL] * len(spelling)
    return Deck(
        items,
        [one.question for one in definitions.values()] + spelling,
        np.hstack([truth, spelling_truth]),
        popularity=[member.popularity for member in roster.members],
        dont_know=[_DONT_KNOW[ease] for ease in eases],
        slip=[_SLIP[ease] for ease in eases],
        support=[*map(_support, definitions.values())] + [_FACT_SUPPORT] * len(spelling),
        last_resort=[False] * len(definitions) + [True] * len(spelling),
    )


def _item(member: Member, tags: tuple[Tag, ...]) -> Item:
    spellings = dict.fromkeys([*member.aliases, *member.translations.values()])
    return Item(
        id=member.id,
        name=member.name,
        aliases=tuple(spellings),
        image=member.image or None,
        tags=tags,
        translations=member.translations,
        description=member.description,
        article=member.article or None,
    )


def _support(definition: Definition) -> float:
    # On a matter of opinion, such as a main colour, the official record is only one more voice.
    firm = definition.is_fact and definition.ease is not Ease.OPINION
    return _FACT_SUPPORT if firm else _LABEL_SUPPORT
