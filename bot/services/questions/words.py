"""Splits text into words, and mends those that are mistyped."""

import re
import unicodedata
from collections.abc import Collection, Iterable, Iterator, Sequence
from functools import cache
from itertools import chain

from rapidfuzz import process
from rapidfuzz.distance import OSA
from spellchecker import SpellChecker

JAPANESE = "ぁ-ヺー々一-鿿"

_COMMON_WORDS = 30_000  # a rarer word is more likely a slip for a common one
_MOST_SLIPS = 4  # mended in one question; each takes a search
_UNSPOKEN = re.compile("(?<=[a-z])[\u0300-\u036f]+|['’‘`]|(?<=\\d),(?=\\d{3})")
_DRAWN_OUT = re.compile(r"([a-z])\1{2,}")
_NEGATED = re.compile(r"(?:un|non)(\w{4,})|(\w{3,})less")
_DERIVED = re.compile(r"(\w{3,})like|(\w{4,})(?:ish|ness|ful)")
_SCALES = {"k": 1e3, "thousand": 1e3, "mil": 1e6, "million": 1e6, "bn": 1e9, "billion": 1e9}
_SCALED = re.compile(rf"(?<![\d.])(\d{{1,4}}(?:\.\d{{1,3}})?) ?({'|'.join(_SCALES)})\b")
_SIGNS = str.maketrans({">": " over ", "<": " under ", "&": " and ", "+": " plus "})
_WORD = re.compile(rf"\d+(?:\.\d+|st\b|nd\b|rd\b|th\b)?|[{JAPANESE}]+|[^\W\d_{JAPANESE}]+")


def words_of(text: str) -> list[str]:
    """In lower case, without accents or punctuation. A run of Japanese stays in one piece."""
    plain = _UNSPOKEN.sub("", unicodedata.normalize("NFKD", text).casefold())
    plain = _SCALED.sub(lambda number: f"{float(number[1]) * _SCALES[number[2]]:.0f}", plain)
    return _WORD.findall(unicodedata.normalize("NFC", plain).translate(_SIGNS))


@cache
def common_words() -> frozenset[str]:
    counts = SpellChecker().word_frequency.dictionary
    return frozenset(sorted(counts, key=counts.__getitem__, reverse=True)[:_COMMON_WORDS])


def mended(words: Iterable[str], vocabularies: Sequence[Collection[str]]) -> Iterator[str]:
    """Each word, or what it was meant to be. The earlier vocabulary wins a tie.

    A common word is never mended, so that a moose does not become a mouse.
    """
    slips = 0
    for word in words:
        if parts := _without_affix(word, vocabularies):
            yield from parts
            continue
        is_known = any(word in known for known in (*vocabularies, common_words()))
        is_slip = not is_known and word.isascii() and word.isalpha()
        slips += is_slip
        yield from _meant(word, vocabularies) if is_slip and slips <= _MOST_SLIPS else (word,)


def _without_affix(word: str, vocabularies: Sequence[Collection[str]]) -> tuple[str, ...]:
    """A new word made from a known one: "cordless" is "not cord", and "catlike" is "cat"."""
    negated = _NEGATED.fullmatch(word)
    found = negated or _DERIVED.fullmatch(word)
    if not found or any(word in known for known in vocabularies):
        return ()
    root = found[1] or found[2]
    roots = [each for each in (root, f"{root}e") if any(each in known for known in vocabularies)]
    return ("not", roots[0]) if roots and negated else tuple(roots[:1])


def _meant(typed: str, vocabularies: Sequence[Collection[str]]) -> tuple[str, ...]:
    """A word with one slip, two words run together, a word with two slips, or a clipped one."""
    word = _DRAWN_OUT.sub(r"\1\1", typed)
    # The first letter is seldom wrong, and often all that tells two names apart.
    alike = [known for known in chain(*vocabularies) if known[0] == word[0]]
    if word[:-1] in alike and word[-1] in "ry" and word[-1] != word[-2] and word[-2:] != "ey":
        return (word,)  # "tanky" is a new word, and no slip for "tank"
    return (
        _within(1, word, alike)
        or _halves(word, vocabularies)
        or _within(2, word, alike)
        or _finished(word, alike)
        or (word,)
    )


def _halves(word: str, vocabularies: Sequence[Collection[str]]) -> tuple[str, ...]:
    for cut in range(3 if word.startswith("in") else 2, len(word) - 1):  # "in" often means "not"
        halves = word[:cut], word[cut:]
        if all(any(half in known for known in vocabularies) for half in halves):
            return halves
    return ()


def _finished(word: str, known: list[str]) -> tuple[str, ...]:
    longer = [meant for meant in known if meant.startswith(word)]
    return (min(longer, key=len),) if longer and len(word) > 4 else ()


def _within(edits: int, word: str, known: list[str]) -> tuple[str, ...]:
    if len(word) < (3 if edits == 1 else 7):
        return ()
    found = process.extract(word, known, scorer=OSA.distance, score_cutoff=edits, limit=None)
    # Letters are swapped or left out more often than they are replaced or added.
    near = sorted((meant for meant, _, _ in found), key=lambda meant: len(set(word) - set(meant)))
    return tuple(meant for meant in near if len(word) > 3 or set(word) <= set(meant))[:1]
