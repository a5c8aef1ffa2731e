"""Reduces a question to its meaning, so that two ways of asking one thing come out the same."""

import re
import sys
from collections.abc import Iterable, Iterator, Sequence
from enum import StrEnum
from functools import cache, lru_cache
from itertools import chain, takewhile
from typing import NamedTuple

import snowballstemmer

from bot.services.questions.words import JAPANESE, words_of
from data import language


class Role(StrEnum):
    """How the item relates to what is asked: it is a dog, has a dog, or is found in a dog."""

    IS = "@is"
    HAS = "@has"
    IN = "@in"


class Meaning(NamedTuple):
    terms: frozenset[str]
    role: Role | None
    negated: bool


_NOT = "@not"
_THING = "@thing"
_MARKS = {*Role, _NOT, _THING}
_INFLECTION = re.compile("(?:e[sd]?|ing|s)$")
_IS_JAPANESE = re.compile(f"[{JAPANESE}]")
_KANJI_OR_KANA = re.compile("[ァ-ヺー]+|[ぁ-ゖ]{3,}|[々一-鿿]")  # fewer hiragana are an ending

_Stems = tuple[str, ...]


@lru_cache(maxsize=20_000)
def _snowball_stem(word: str) -> str:
    return str(snowballstemmer.stemmer("english").stemWord(word))  # threads cannot share a stemmer


class Lexicon:
    def __init__(
        self, grammar: language.Phrases, synonyms: language.Phrases, related: language.Phrases
    ) -> None:
        self._unstemmed = frozenset(grammar["unstemmed"])
        self._adverbs = frozenset(grammar["adverbs"])
        self._rewrites: dict[_Stems, _Stems] = {}
        self.words: dict[str, None] = {}  # in order, so that ties fall the same way every time

        self._learn(grammar["filler"], ())
        for mark in _MARKS:
            self._learn(grammar[mark.removeprefix("@")], (mark,))
        for heading, phrases in synonyms.items():
            stems = [word if word in _MARKS else self._stem(word) for word in heading.split()]
            self._learn(phrases, tuple(stems))
        listed = chain(synonyms, related, *grammar.values(), *related.values())
        self.words |= dict.fromkeys(words_of(" ".join(listed)))
        self._longest = max(map(len, self._rewrites))
        japanese = sorted(filter(_IS_JAPANESE.match, self.words), key=len, reverse=True)
        self._japanese = re.compile(f"({'|'.join(japanese)})")

        self.light = frozenset(map(self._stem, grammar["light"]))
        self.optional = self.light | self.terms(grammar["optional"])
        self.generic = [term for word in grammar["generic"] for term in self.terms([word])]
        self.kinds = self.terms(grammar["kinds"])
        topics = [self.terms(topic.split()) for topic in grammar["topics"]]
        self.topics = {term: topic for topic in topics for term in topic}
        self.sizes = [self.terms(objects.split()) for objects in grammar["sizes"]]
        self.opposites: dict[str, str] = {}
        for pair in grammar["opposites"]:
            first, second = map(self._stem, pair.split())
            self.opposites |= {first: second, second: first}
        self.related = [
            (self.meaning(words_of(said)), self.meaning(words_of(instead)))
            for said, others in related.items()
            for instead in others
        ]

    def meaning(self, words: Iterable[str], subjects: frozenset[str] = frozenset()) -> Meaning:
        """`subjects` are terms that stand for the item itself, as "thing" always does."""
        stems = list(self._rewritten(self._stems(self._segmented(words))))
        content = [stem for stem in stems if stem not in _MARKS]
        # Again, for phrases that only appear once their words are in standard form.
        again = list(self._rewritten(content))
        terms = frozenset(again) - _MARKS

        opening = takewhile(lambda stem: stem in _MARKS or stem in self.light, stems)
        roles = [stem for stem in opening if isinstance(stem, Role)]
        # "A sea creature" is not a sea, but "a thing in the sea" is in one.
        if _THING in stems + again or (terms & subjects and terms - subjects):
            roles = [role for role in roles if role is not Role.IS]
        # The last verb decides, as in "has it appeared in a film"; an article only if none does.
        role = next((r for r in reversed(roles) if r is not Role.IS), Role.IS if roles else None)
        return Meaning(terms, role, (stems + again).count(_NOT) % 2 == 1)

    def terms(self, phrases: Iterable[str]) -> frozenset[str]:
        return frozenset().union(*(self.meaning(words_of(phrase)).terms for phrase in phrases))

    def _learn(self, phrases: Iterable[str], meaning: _Stems) -> None:
        meaning = tuple(Role(stem) if stem in set(Role) else stem for stem in meaning)
        for words in map(words_of, phrases):
            self.words |= dict.fromkeys(words)
            self._rewrites[self._stems(words)] = meaning

    def _stems(self, words: Iterable[str]) -> _Stems:
        return tuple(self._stem(word) for word in words if word not in self._adverbs)

    def _stem(self, word: str) -> str:
        """Takes off only an inflection: deadly is not dead, nor is an animal animated."""
        for form in (word, word.removesuffix("s")):
            if form in self._unstemmed:
                return sys.intern(form)
        stem = _snowball_stem(word)
        uninflected = f"{word[:-1]}i" if word.endswith("y") else _INFLECTION.sub("", word)
        return sys.intern(stem if len(uninflected) - len(stem) <= 1 else uninflected)

    def _segmented(self, words: Iterable[str]) -> Iterator[str]:
        """Japanese has no spaces: it is cut at known words, and the rest by its script."""
        for word in words:
            if not _IS_JAPANESE.match(word):
                yield word
                continue
            for piece in self._japanese.split(word):
                yield from [piece] if piece in self.words else _KANJI_OR_KANA.findall(piece)

    def _rewritten(self, stems: Sequence[str]) -> Iterator[str]:
        """Replaces the longest known phrase at each place."""
        start = 0
        while start < len(stems):
            ends = range(min(start + self._longest, len(stems)), start, -1)
            end = next((e for e in ends if tuple(stems[start:e]) in self._rewrites), start + 1)
            phrase = tuple(stems[start:end])
            yield from self._rewrites.get(phrase, phrase)
            start = end


@cache
def lexicon() -> Lexicon:
    return Lexicon(language.grammar(), language.synonyms(), language.related())
