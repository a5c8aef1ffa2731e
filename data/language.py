"""The word lists by which typed questions are understood. Nothing here is read until asked for."""

import re
import tomllib
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from importlib.resources import files
from itertools import product

from data.catalogue import load, series_text
from data.reading.source import Source
from data.records import SERIES

_DATA = Source(files("data"), "data")
_SUBJECT = "*"  # in place of a question's id
_SHORTEST_TITLE = 3  # "OP" is more often a word than a series

Phrases = Mapping[str, tuple[str, ...]]


@dataclass(frozen=True, slots=True)
class Phrasings:
    """Other ways to ask a deck's questions, and the titles of its series, by question id.

    The broadest questions come first. `subjects` are words that any of them may carry, as "animal"
    in "a big animal?".
    """

    questions: Phrases = field(default_factory=dict)
    titles: Phrases = field(default_factory=dict)
    subjects: tuple[str, ...] = ()


def phrasings(deck: str) -> Phrasings:
    """Those of a shipped deck. Raises UnknownDeck."""
    titles = dict(_titles(deck))
    decks = _DATA / "decks"
    questions = _phrases(decks / deck / "phrasings") | _phrases(decks / "spelling.txt")
    return Phrasings(questions, titles, questions.pop(_SUBJECT, ()))


def synonyms() -> Phrases:
    """Words and phrases, in any language, under the English words that stand for them."""
    return _phrases(_DATA / "lexicon")


def grammar() -> Phrases:
    """The classes of words that `lexicon/grammar.toml` describes."""
    return _lists("grammar.toml")


def related() -> Phrases:
    """For a phrase, those to try when a deck has no question for it, best first."""
    lists = _lists("related.toml").items()
    return {phrase: others for phrases, others in lists for phrase in _expanded(phrases)}


def _lists(name: str) -> Phrases:
    text = (_DATA / "lexicon" / name).path.read_text(encoding="utf-8")
    return {key: tuple(_expanded(words)) for key, words in tomllib.loads(text).items()}


def _titles(deck: str) -> Iterator[tuple[str, tuple[str, ...]]]:
    loaded = load(deck)
    ids = {question.text: question.id for question in loaded.questions}
    for tag in {tag for item in loaded.items for tag in item.tags if tag.kind == SERIES}:
        if question := ids.get(series_text(deck, tag.name)):
            names = (tag.name, *tag.aliases, *tag.translations.values())
            yield question, tuple(n for n in names if len(n) >= _SHORTEST_TITLE or not n.isascii())


def _phrases(source: Source) -> dict[str, tuple[str, ...]]:
    """Reads lines such as `villain: baddie, bad/evil guy`. A heading may come more than once."""
    found: dict[str, tuple[str, ...]] = {}
    for file in source.files(".txt"):
        for line in file.lines():
            if line and not line.startswith("#"):
                heading, _, phrases = line.partition(":")
                found[heading] = (*found.get(heading, ()), *_expanded(phrases))
    return found


def _expanded(phrases: str) -> Iterator[str]:
    """`a/b c` is `a c` and `b c`; `_` joins the words of one choice, and a choice may be empty."""
    for phrase in re.split("[,\n]", phrases):
        for words in product(*(word.split("/") for word in phrase.split())):
            if text := " ".join(filter(None, words)):
                yield text.replace("_", " ")
