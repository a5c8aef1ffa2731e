"""Which of a deck's questions a person means by what they typed."""

import math
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import chain, islice
from typing import Self

from bot.names import fold
from bot.services.questions.fit import best_fit, opposites
from bot.services.questions.lexicon import Meaning, lexicon
from bot.services.questions.readings import Entry, ReadingIndex, subject_nouns
from bot.services.questions.words import common_words, mended
from data import Question
from data.language import Phrasings

NEAREST = 3
_LONGEST_TEXT = 200  # characters; anything longer is not answered
_MOST_WORDS = 24  # nor is this many words, each of which may need mending
_COMPLETIONS = 40  # words tried for a half-typed one
_SHORTLIST = 60  # questions whose readings are compared one by one
_LIGHT_WEIGHT = 0.2


@dataclass(frozen=True, slots=True)
class Understood:
    """`column` is the question meant, or None when unsure. `nearest` are others, likeliest first.

    `negated` says that the typed question is the opposite of the deck's.
    """

    column: int | None
    negated: bool = False
    nearest: tuple[int, ...] = ()


class QuestionMatcher:
    """Make one with `of`. That builds an index, and so belongs off the event loop."""

    def __init__(
        self,
        questions: Sequence[Question],
        columns: Mapping[str, int],
        indexes: Sequence[ReadingIndex],
    ) -> None:
        self._questions, self._columns, self._indexes = questions, columns, indexes
        self._subjects = indexes[0].subjects
        self._vocabularies = [*(index.words for index in indexes), lexicon().words]

    @classmethod
    def of(cls, questions: Sequence[Question], phrasings: Phrasings | None = None) -> Self:
        common_words()  # now, so that no later question waits for the dictionary
        index = ReadingIndex(questions, phrasings or Phrasings(), subject_nouns(questions))
        return cls(questions, {q.id: column for column, q in enumerate(questions)}, [index])

    def edited(self, questions: Sequence[Question], columns: Mapping[str, int]) -> Self:
        """For the deck after edits. Only added and reworded questions are indexed anew."""
        shared = self._indexes[0]
        new = [
            q for q in questions if q.id not in shared.entries or shared.entries[q.id].question != q
        ]
        own = ReadingIndex(new, Phrasings(), shared.nouns)
        return type(self)(questions, columns, [shared, own])

    def match(self, text: str) -> Understood:
        words = self._indexes[0].words_of(text[:_LONGEST_TEXT])
        typed = self._meaning(words[:_MOST_WORDS])
        column, negated = self._quoted(text), False
        if column is None and len(text) <= _LONGEST_TEXT and len(words) < _MOST_WORDS:
            meant = filter(None, map(self._meant, [typed, *opposites(typed)]))
            column, negated = next(meant, (None, False))
        near = self._ranked(typed.terms.union(*(other.terms for other in opposites(typed))))
        return Understood(column, negated, tuple(c for c in near if c != column)[:NEAREST])

    def complete(self, text: str, limit: int) -> list[int]:
        """Columns for half-typed text, likeliest first; the deck's first while it says nothing."""
        words = self._indexes[0].words_of(text[:_LONGEST_TEXT])[:_MOST_WORDS]
        terms = self._meaning(words).terms
        if words and not text[-1].isspace():
            longer = (word for word in chain(*self._vocabularies) if word.startswith(words[-1]))
            if terms != self._meaning(words[:-1]).terms or not terms:
                terms |= lexicon().terms(islice(longer, _COMPLETIONS))
        if not terms:
            return list(range(len(self._questions))[:limit])
        found = [self.match(text).column, *self._ranked(terms)]
        return [column for column in dict.fromkeys(found) if column is not None][:limit]

    def _meaning(self, words: Iterable[str]) -> Meaning:
        return lexicon().meaning(mended(words, self._vocabularies), self._subjects)

    def _quoted(self, text: str) -> int | None:
        key = fold(text)
        entries = [index.by_text[key] for index in self._indexes if key in index.by_text]
        return next((column for column, _ in self._current(entries)), None)

    def _meant(self, typed: Meaning) -> tuple[int, bool] | None:
        """The column that fits best and whether it is negated, unless another fits as well."""
        entries = dict(chain.from_iterable(map(self._using, typed.terms)))
        fits = {c: fit for c, e in entries.items() if (fit := best_fit(typed, e, self._subjects))}
        best = max(fits.values(), default=None)
        winners = [column for column, fit in fits.items() if fit == best]
        return (winners[0], not best.same_polarity) if best and len(winners) == 1 else None

    def _ranked(self, terms: frozenset[str]) -> list[int]:
        """By the weight of the terms shared, then by how little else a question asks."""
        shared: defaultdict[int, float] = defaultdict(float)
        entries: dict[int, Entry] = {}
        for term in sorted(terms):
            using = dict(self._using(term))
            weight = math.log(1 + len(self._questions) / max(len(using), 1))
            is_light = term in lexicon().light or term in self._subjects
            entries |= using
            for column in using:
                shared[column] += weight * (_LIGHT_WEIGHT if is_light else 1)

        def closeness(column: int) -> float:
            readings = entries[column].readings
            present = max(len(terms.intersection(r.terms)) / len(r.terms) for r in readings)
            return shared[column] * (1 + present)

        shortlist = sorted(shared, key=lambda column: (-shared[column], column))[:_SHORTLIST]
        return sorted(shortlist, key=closeness, reverse=True)

    def _using(self, term: str) -> Iterator[tuple[int, Entry]]:
        return self._current(e for index in self._indexes for e in index.by_term.get(term, ()))

    def _current(self, entries: Iterable[Entry]) -> Iterator[tuple[int, Entry]]:
        """Leaves out the questions that an edit has hidden or reworded."""
        for entry in entries:
            column = self._columns.get(entry.question.id)
            if column is not None and self._questions[column].text == entry.question.text:
                yield column, entry
