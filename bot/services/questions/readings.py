"""The meanings under which each of a deck's questions can be asked, indexed by their terms."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from bot.names import fold
from bot.services.questions.lexicon import Meaning, Role, lexicon
from bot.services.questions.words import common_words, words_of
from data import Question
from data.language import Phrasings

_ASIDE = re.compile(r"\s*[(（][^)）]*[)）]|, (?:like|such as|as in|e\.g\.) .*")
_OPENING = re.compile(r"^(\w+) (?:your|the|this) (\w+)(?:['’]s)?\b", re.IGNORECASE)
_SUBJECT_SHARE = 0.25  # of a deck's questions, which open with a noun that means the item


class Reading(NamedTuple):
    """One way to ask a question. Its terms are a tuple because a set takes four times the room."""

    terms: tuple[str, ...]
    role: Role | None
    negated: bool
    is_phrasing: bool = False  # written for this question, and not derived from its text
    needs_role: bool = False  # "from Frozen" is not "frozen"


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
        self.entries = {q.id: self._entry(q, phrasings) for q in questions}
        self.by_text = {fold(text): self.entries[q.id] for q in questions for text in _texts(q)}
        by_term = defaultdict(list)
        for entry in self.entries.values():
            for term in entry.terms:
                by_term[term].append(entry)
        self.by_term = dict(by_term)

    def words_of(self, text: str) -> list[str]:
        """With "Is your dish hot?" read as "Is it hot?"."""
        opening = _OPENING.match(text)
        if opening and opening[2].casefold() in self.nouns:
            text = f"{opening[1]} it {text[opening.end() :]}"
        return words_of(text)

    def _entry(self, question: Question, phrasings: Phrasings) -> Entry:
        texts = [self._meaning(_ASIDE.sub("", text)) for text in _texts(question)]
        if titles := phrasings.titles.get(question.id):
            readings = list(map(self._title, titles))
        else:
            traits = map(self._meaning, question.traits.values())
            readings = [Reading(tuple(m.terms), m.role, m.negated) for m in (*texts, *traits)]
        for meaning in map(self._meaning, phrasings.questions.get(question.id, ())):
            readings.append(Reading(tuple(meaning.terms), *meaning[1:], is_phrasing=True))
        distinct = {(frozenset(r.terms), r.role, r.negated): r for r in readings if r.terms}
        terms = {term for reading in readings for term in reading.terms}
        own = texts[0]
        return Entry(question, own.role, tuple(own.terms), tuple(terms), tuple(distinct.values()))

    def _title(self, title: str) -> Reading:
        terms, _, negated = self._meaning(title)
        is_a_word = len(terms) == 1 and common_words().issuperset(words_of(title))
        return Reading(tuple(terms), Role.IN, negated, needs_role=is_a_word)

    def _meaning(self, text: str) -> Meaning:
        words = self.words_of(text)
        self.words |= dict.fromkeys(words)
        return lexicon().meaning(words)


def subject_nouns(questions: Sequence[Question]) -> frozenset[str]:
    """What many of the questions call the item, as "dish" in "Is your dish hot?"."""
    openings = (_OPENING.match(question.text) for question in questions)
    counts = Counter(opening[2].casefold() for opening in openings if opening)
    least = max(2, _SUBJECT_SHARE * len(questions))
    return frozenset(noun for noun, count in counts.items() if count >= least)


def _texts(question: Question) -> Iterable[str]:
    return (question.text, *question.translations.values())
