"""The meanings under which each of a deck's questions can be asked, indexed by their terms."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from bot.names import fold
from bot.services.questions import wordings
from bot.services.questions.lexicon import Role, lexicon
from bot.services.questions.words import common_words, words_of
from data import Question
from data.language import Phrasings

_OPENING = re.compile(r"^(\w+) (?:your|the|this) (\w+)(?:['’]s)?\b", re.IGNORECASE)
_SUBJECT_SHARE = 0.25  # of a deck's questions, which open with a noun that means the item


class Reading(NamedTuple):
    """One way to ask a question. Its terms are a tuple because a set takes four times the room."""

    terms: tuple[str, ...]
    role: Role | None
    negated: bool
    is_phrasing: bool = False  # written for this question, and not derived from its text
    needs_role: bool = False  # "from Frozen" is not "frozen"
    is_whole: bool = True  # and not one of the question's choices, or short of a word


@dataclass(frozen=True, slots=True, eq=False)
class Entry:
    """`terms` are all that its readings use, any of which a typed question may add to one."""

    question: Question
    role: Role | None
    own_terms: tuple[str, ...]
    terms: tuple[str, ...]
    readings: tuple[Reading, ...]


class ReadingIndex:
    def __init__(
        self, questions: Sequence[Question], phrasings: Phrasings, nouns: frozenset[str]
    ) -> None:
        """`nouns` are what the questions call the item: see `subject_nouns`."""
        self.nouns = nouns
        self.subjects = lexicon().terms([*nouns, *phrasings.subjects])
        self.words: dict[str, None] = {}
        rank = {question_id: place for place, question_id in enumerate(phrasings.questions)}
        broadest_first = sorted(questions, key=lambda question: rank.get(question.id, len(rank)))
        self.entries = {q.id: self._entry(q, phrasings) for q in broadest_first}
        self.by_text = {fold(text): self.entries[q.id] for q in questions for text in _texts(q)}
        by_term = defaultdict(list)
        for entry in self.entries.values():
            for term in entry.terms:
                by_term[term].append(entry)
        self.by_term = dict(by_term)
        asked = {r.terms for entry in self.entries.values() for r in entry.readings}
        self.unasked_kinds = frozenset(kind for kind in lexicon().kinds if (kind,) not in asked)

    def words_of(self, text: str) -> list[str]:
        """With "Is your dish hot?" read as "Is it hot?"."""
        opening = _OPENING.match(text)
        if opening and opening[2].casefold() in self.nouns:
            text = f"{opening[1]} it {text[opening.end() :]}"
        return words_of(text)

    def _entry(self, question: Question, phrasings: Phrasings) -> Entry:
        own, *others = map(self._reading, wordings.wholes(question))
        written = [self._reading(text, True) for text in phrasings.questions.get(question.id, ())]
        titles = list(map(self._title, phrasings.titles.get(question.id, ())))
        readings = [*(titles or [own, *others]), *written]
        if not (titles or written):
            parts = [own, *map(self._reading, wordings.parts(question))]
            readings = [*(short for part in parts for short in _shortened(part)), *readings]
        distinct = {(frozenset(r.terms), r.role, r.negated): r for r in readings if r.terms}
        terms = tuple({term for reading in readings for term in reading.terms})
        role = own.role or (written[0].role if written else None)
        return Entry(question, role, own.terms, terms, tuple(distinct.values()))

    def _title(self, title: str) -> Reading:
        reading = self._reading(title)
        everyday = common_words().intersection(words_of(title))
        is_a_word = any(lexicon().terms([word]) == set(reading.terms) for word in everyday)
        return reading._replace(role=Role.IN, needs_role=is_a_word)

    def _reading(self, text: str, is_phrasing: bool = False) -> Reading:
        words = self.words_of(text)
        self.words |= dict.fromkeys(words)
        terms, role, negated = lexicon().meaning(words, self.subjects)
        return Reading(tuple(terms), role, negated, is_phrasing)


def subject_nouns(questions: Sequence[Question]) -> frozenset[str]:
    """What many of the questions call the item, as "dish" in "Is your dish hot?"."""
    openings = (_OPENING.match(question.text) for question in questions)
    counts = Counter(opening[2].casefold() for opening in openings if opening)
    least = max(2, _SUBJECT_SHARE * len(questions))
    return frozenset(noun for noun, count in counts.items() if count >= least)


def _texts(question: Question) -> Iterable[str]:
    return (question.text, *question.translations.values())


def _shortened(reading: Reading) -> Iterator[Reading]:
    """Without its light terms, and then without one generic term after another."""
    terms = set(reading.terms) - lexicon().light
    for generic in (None, *filter(terms.__contains__, lexicon().generic)):
        terms = terms - {generic}
        if terms - lexicon().optional:
            yield reading._replace(terms=tuple(terms), is_whole=False)
