"""Searches a deck's readings as a space sees them: the shared index, under one of its edits."""

import math
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import chain
from typing import NamedTuple

from bot.names import fold
from bot.services.questions.fit import best_fit
from bot.services.questions.lexicon import Meaning, lexicon
from bot.services.questions.readings import Entry, ReadingIndex
from data import Question

_SHORTLIST = 60  # questions whose readings are compared one by one
_OPTIONAL_WEIGHT = 0.2


class Meant(NamedTuple):
    column: int
    negated: bool


@dataclass(frozen=True, slots=True)
class CurrentQuestions:
    questions: Sequence[Question]
    columns: Mapping[str, int]
    indexes: Sequence[ReadingIndex]  # the shared one first

    def in_order(self) -> Iterator[int]:
        entries = chain.from_iterable(index.entries.values() for index in self.indexes)
        return (column for column, _ in self._current(entries))

    def quoted(self, text: str) -> Meant | None:
        """The question with these very words, in any language."""
        key = fold(text)
        entries = (index.by_text[key] for index in self.indexes if key in index.by_text)
        return next((Meant(column, False) for column, _ in self._current(entries)), None)

    def meant(self, meanings: Iterable[Meaning]) -> Iterator[Meant]:
        """For each meaning, the question that fits it best, unless none does or two do."""
        subjects = self.indexes[0].subjects
        for typed in meanings:
            # A question that fits uses every needed term, so one of them finds all that might.
            needed = sorted(typed.terms - lexicon().optional - subjects)
            entries = self._using(needed[-1:] or typed.terms)
            fits = {c: fit for c, e in entries.items() if (fit := best_fit(typed, e, subjects))}
            best = max(fits.values(), default=None)
            winners = [column for column, fit in fits.items() if fit == best]
            if best and len(winners) == 1:
                yield Meant(winners[0], not best.same_polarity)

    def closest(self, terms: frozenset[str]) -> list[int]:
        """By the rarity of the terms and topics shared, and by how little else a question asks."""
        shared: defaultdict[int, float] = defaultdict(float)
        entries: dict[int, Entry] = {}
        for term in sorted(terms):
            is_optional = term in lexicon().optional or term in self.indexes[0].subjects
            for using in filter(None, map(self._using, ([term], lexicon().topics.get(term, ())))):
                rarity = math.log(1 + len(self.questions) / len(using))
                entries |= using
                for column in using:
                    shared[column] += rarity * (_OPTIONAL_WEIGHT if is_optional else 1)

        def closeness(column: int) -> float:
            readings = entries[column].readings
            present = max(len(terms.intersection(r.terms)) / len(r.terms) for r in readings)
            return shared[column] * (1 + present)

        shortlist = sorted(shared, key=lambda column: (-shared[column], column))[:_SHORTLIST]
        return sorted(shortlist, key=closeness, reverse=True)

    def _using(self, terms: Iterable[str]) -> dict[int, Entry]:
        lists = (index.by_term.get(term, ()) for term in terms for index in self.indexes)
        return dict(self._current(chain.from_iterable(lists)))

    def _current(self, entries: Iterable[Entry]) -> Iterator[tuple[int, Entry]]:
        """Leaves out the questions that an edit has hidden or reworded."""
        for entry in entries:
            column = self.columns.get(entry.question.id)
            if column is not None and self.questions[column].text == entry.question.text:
                yield column, entry
