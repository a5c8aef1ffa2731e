"""Which of a deck's questions a person means by what they typed."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import chain, islice
from typing import Self

from bot.services.questions.current import CurrentQuestions, Meant
from bot.services.questions.lexicon import Meaning, lexicon
from bot.services.questions.readings import ReadingIndex, subject_nouns
from bot.services.questions.variants import equivalents, other_sizes
from bot.services.questions.words import common_words, mended, words_of
from data import Question
from data.language import Phrasings

NEAREST = 3
_LONGEST_TEXT = 200  # characters; a longer text is answered only if it quotes a question
_MOST_WORDS = 24  # likewise, since each may need mending
_ENDINGS = 40  # words tried for a half-typed one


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

    def __init__(self, deck: CurrentQuestions) -> None:
        self._deck = deck
        self._shared = deck.indexes[0]
        self._deck_words = [index.words for index in deck.indexes]

    @classmethod
    def of(cls, questions: Sequence[Question], phrasings: Phrasings | None = None) -> Self:
        common_words()  # now, so that no later question waits for the dictionary
        index = ReadingIndex(questions, phrasings or Phrasings(), subject_nouns(questions))
        columns = {question.id: column for column, question in enumerate(questions)}
        return cls(CurrentQuestions(questions, columns, [index]))

    def edited(self, questions: Sequence[Question], columns: Mapping[str, int]) -> Self:
        """For the deck after edits. Only added and reworded questions are indexed anew."""
        indexed = self._shared.entries
        new = [q for q in questions if q.id not in indexed or indexed[q.id].question != q]
        own = ReadingIndex(new, Phrasings(), self._shared.nouns)
        return type(self)(CurrentQuestions(questions, columns, [self._shared, own]))

    def match(self, text: str) -> Understood:
        words = self._shared.words_of(text[:_LONGEST_TEXT])
        typed = self._meaning(self._mended(words[:_MOST_WORDS]))
        meant = self._deck.quoted(text)
        if not meant and len(text) <= _LONGEST_TEXT and len(words) <= _MOST_WORDS:
            meant = next(self._meant(typed), None)
        column, negated = meant or (None, False)
        sizes = (other.column for other in self._deck.meant(other_sizes(typed)))
        near = dict.fromkeys([*sizes, *self._deck.closest(typed.terms)])
        return Understood(column, negated, tuple(c for c in near if c != column)[:NEAREST])

    def complete(self, text: str, limit: int) -> list[int]:
        """Columns for half-typed text, likeliest first; the broadest while it says nothing."""
        words = self._shared.words_of(text[:_LONGEST_TEXT])[:_MOST_WORDS]
        start = words.pop() if words and not text[-1].isspace() else ""
        before = self._mended(words)
        endings = [word for word in chain(*self._deck_words) if start and word.startswith(start)]
        is_whole = start in common_words() or not endings
        typed = self._meaning([*before, *self._mended([start] if start and is_whole else [])])
        if not typed.terms and (not endings or (is_whole and len(start) < 3)):
            return list(islice(self._deck.in_order(), limit))

        finished = [self._meaning([*before, word]) for word in endings[:_ENDINGS]]
        found = [meant.column for meant in self._deck.meant(finished)]
        found += self._deck.closest(typed.terms.union(*(each.terms for each in finished)))
        found.sort(key=lambda column: not self._shows(column, start))
        whole = islice(self._meant(typed), 1 if is_whole else 0)
        return list(dict.fromkeys([*(meant.column for meant in whole), *found]))[:limit]

    def _meant(self, typed: Meaning) -> Iterator[Meant]:
        return self._deck.meant(equivalents(typed, self._shared.unasked_kinds))

    def _mended(self, words: list[str]) -> list[str]:
        return list(mended(words, [*self._deck_words, lexicon().words]))

    def _meaning(self, words: list[str]) -> Meaning:
        return lexicon().meaning(words, self._shared.subjects)

    def _shows(self, column: int, start: str) -> bool:
        """Whether the person can see why this question completes their word."""
        return any(word.startswith(start) for word in words_of(self._deck.questions[column].text))
