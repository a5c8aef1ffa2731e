"""Splits text into words, and mends those that are mistyped."""

import re
import unicodedata
from collections.abc import Collection, Iterable, Iterator
from functools import cache
from itertools import chain

from rapidfuzz import process
from rapidfuzz.distance import OSA
from spellchecker import SpellChecker

JAPANESE = "ぁ-ヺー々一-鿿"

_COMMON_WORDS = 30_000  # a rarer word is more likely a slip for a common one
_UNSPOKEN = re.compile("(?<=[a-z])[\u0300-\u036f]+|['’‘`]|(?<=\\d),(?=\\d{3})")
_DRAWN_OUT = re.compile(r"([a-z])\1{2,}")
_SIGNS = str.maketrans({">": " over ", "<": " under ", "&": " and ", "+": " plus "})
_WORD = re.compile(rf"\d+(?:\.\d+|st\b|nd\b|rd\b|th\b)?|[{JAPANESE}]+|[^\W\d_{JAPANESE}]+")


def words_of(text: str) -> list[str]:
    """In lower case, without accents or punctuation. A run of Japanese stays in one piece."""
    plain = _UNSPOKEN.sub("", unicodedata.normalize("NFKD", text).casefold())
    return _WORD.findall(unicodedata.normalize("NFC", plain).translate(_SIGNS))


@cache
def common_words() -> frozenset[str]:
    counts = SpellChecker().word_frequency.dictionary
    return frozenset(sorted(counts, key=counts.__getitem__, reverse=True)[:_COMMON_WORDS])


def mended(words: Iterable[str], vocabularies: Collection[Collection[str]]) -> Iterator[str]:
    """Each word, or what it was meant to be. The earlier vocabulary wins a tie.

    A common word is never mended, so that a moose does not become a mouse.
    """

    def is_known(word: str) -> bool:
        return any(word in vocabulary for vocabulary in vocabularies)

    for typed in words:
        word = typed if is_known(typed) else _DRAWN_OUT.sub(r"\1\1", typed)
        if is_known(word) or word in common_words() or not (word.isascii() and word.isalpha()):
            yield word
            continue
        cuts = range(3 if word.startswith("in") else 2, len(word) - 1)  # "in" often means "not"
        halves = ((word[:cut], word[cut:]) for cut in cuts)
        run_together = next((pair for pair in halves if all(map(is_known, pair))), None)
        # The first letter is seldom wrong, and often all that tells two names apart.
        alike = [known for known in chain(*vocabularies) if known[0] == word[0]]
        yield from _within(1, word, alike) or run_together or _within(2, word, alike) or (word,)


def _within(edits: int, word: str, known: list[str]) -> tuple[str, ...]:
    if len(word) < (3 if edits == 1 else 7):
        return ()
    found = process.extract(word, known, scorer=OSA.distance, score_cutoff=edits, limit=None)
    # Letters are swapped or left out more often than they are replaced or added.
    near = sorted((meant for meant, _, _ in found), key=lambda meant: len(set(word) - set(meant)))
    return tuple(meant for meant in near if len(word) > 3 or set(word) <= set(meant))[:1]
