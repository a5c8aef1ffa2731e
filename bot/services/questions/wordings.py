"""The texts that can be read out of one question of a deck."""

import re
from collections.abc import Iterator

from data import Question

_ASIDE = re.compile(
    r"\s*[(（][^)）]*[)）]|, (?:like|such as|as in|e\.g\.|not counting|rather than|at least) .*"
)
_GLOSS = re.compile(r"\((\w+)\)")  # "Is it made from corn (maize)?"
_LABELLED = re.compile(r"[^:]+: (\D+)")  # a table's column gives "Cuisine: Italian?"
_MEASURED = re.compile(r"[^:]+: (\D+\d.*)")  # or "Population: more than 5,000?"
_BETWEEN_CHOICES = re.compile(r",? or |, ")
_ARTICLE = re.compile(r"\b(?:an?|the|your|another|other) ")
_CLAUSE = re.compile(r"(?:is|does|do|can|has|was|did) ")


def wholes(question: Question) -> Iterator[str]:
    """Its texts without their asides, English first, and then its short forms."""
    yield from (_ASIDE.sub("", text) for text in (question.text, *question.translations.values()))
    yield from question.traits.values()
    if labelled := _LABELLED.fullmatch(question.text):
        yield labelled[1]


def parts(question: Question) -> Iterator[str]:
    """Each choice that it gives, as a question of its own; a word that it glosses; a measure."""
    if measured := _MEASURED.fullmatch(question.text):
        yield measured[1]
    yield from _GLOSS.findall(question.text)
    text = _ASIDE.sub("", question.text).rstrip("?")
    if " or " in text:
        yield from _choices(*_BETWEEN_CHOICES.split(text))


def _choices(first: str, *others: str) -> Iterator[str]:
    """They share their ends: "has red or orange hair" is "has red hair" and "has orange hair"."""
    *middle, last = others
    articles = list(_ARTICLE.finditer(first))
    if _CLAUSE.match(last):
        yield from (first, last)
    elif _ARTICLE.match(last):
        start = first[: articles[-1].start()] if articles else ""
        yield from (first, *(start + other for other in others))
    else:
        start, end = first.rpartition(" ")[0], last.partition(" ")[2]
        yield from (f"{first} {end}", *(f"{start} {each} {end}" for each in middle))
        yield f"{start} {last}"
