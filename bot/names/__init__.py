"""Forgiving names: which item a person means by what they typed."""

import re
import unicodedata
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import chain, groupby, islice
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike
from rapidfuzz import process
from rapidfuzz.distance import OSA

SUGGESTIONS = 5
_LONGEST_QUERY = 200  # characters; the rest is not read
_LENGTH_GAP = 2  # most letters by which a misspelling is longer or shorter
_FEW_ROWS = 200  # sorted faster without NumPy
_RESEMBLANCE = 0.62  # share of letters that must be right for a suggestion
_ALIAS_RESEMBLANCE = 0.75  # stricter, since aliases in a dozen languages resemble almost anything

_Rows = list[tuple[str, int]]

_SAME_LETTER: dict[int, int | str] = {
    **{hiragana: hiragana + 0x60 for hiragana in range(ord("ぁ"), ord("ゖ") + 1)},
    **str.maketrans("øłđıς−", "oldiσ-"),
    **str.maketrans({"æ": "ae", "œ": "oe", "♀": " f ", "♂": " m "}),
}
_DECORATION = re.compile("[™®©´\u00ad\u200b-\u200d\ufe0e\ufe0f]")
# Marks on other scripts, such as the voicing in ガ or the breve in й, make a different letter.
_ACCENT = re.compile("(?<=[a-zæøα-ωе])[\u0300-\u036f]+")
_APOSTROPHE = re.compile("['’‘`]")
# The first group is punctuation that carries meaning: 1.5, 1/2, -5, C#.
_NOT_LETTER = re.compile(r"((?<=\d)[.,/:](?=\d)|(?<!\S)-(?=\d)|(?<=\w)#(?!\w))|[^\w ]|_")
_BRACKET = re.compile(r"\s*\(([^()]*)\)")
_YEAR = re.compile(r"\(\d{4}\)\s*$")
_TRAILING_ARTICLE = re.compile(
    r"^([^()]+), (the|an?|l[aeo]s?|l'|il|el|d(?:er|ie|as))\s*(?=\(|$)", re.IGNORECASE
)
_ARTICLE = re.compile("^(?:the|an?) ")
_ENDINGS = (
    *(("s", ""), ("es", ""), ("ies", "y"), ("ves", "f"), ("ves", "fe")),
    *(("mice", "mouse"), ("eese", "oose"), ("eeth", "ooth"), ("feet", "foot")),
    *((" female", " f"), (" male", " m"), ("メス", " f"), ("オス", " m")),
)


def fold(text: str) -> str:
    """The key under which two names or questions count as the same; empty only for blank text.

    Ignores case, accents, width, spacing, punctuation and hiragana against katakana.
    Keeps symbols, emoji and voicing marks, so C, C++ and C# differ, as do 1.5 and 15.
    """
    return _key(_phrase(text))


def _phrase(text: str) -> str:
    """Folded text that still has one space between its words."""
    plain = text.casefold()
    if not plain.isascii():
        plain = unicodedata.normalize("NFKD", _DECORATION.sub("", plain)).casefold()
        plain = unicodedata.normalize("NFC", _ACCENT.sub("", plain)).translate(_SAME_LETTER)
    words = _NOT_LETTER.sub(_keep_meaningful, _APOSTROPHE.sub("", plain).replace("&", " and "))
    return " ".join(words.split() or plain.split() or text.split())


def _keep_meaningful(match: re.Match[str]) -> str:
    return match[0] if match[1] or unicodedata.category(match[0])[0] in "MS" else " "


def _key(phrase: str) -> str:
    return phrase.replace(" ", "")


def _natural(title: str) -> str:
    """Turn a catalogue's "Graduate, The (1967)" into "The Graduate (1967)"."""
    return _TRAILING_ARTICLE.sub(r"\2 \1 ", title) if ", " in title else title


def _bare(phrase: str) -> str:
    return _ARTICLE.sub("", phrase)


def _short_forms(name: str) -> tuple[list[str], list[str]]:
    """What people say for a name: its own shorter phrases, and a film's other titles."""
    title = _natural(name)
    if "(" not in title:
        return ([] if title == name else [_phrase(title)]), []
    main = _phrase(_BRACKET.sub("", title))
    if not _YEAR.search(title):
        return [main], []
    *others, year = _BRACKET.findall(title)
    return [main, f"{main} {year}"], [_phrase(_natural(o.removeprefix("a.k.a. "))) for o in others]


def _is_typo(typed: str, meant: str) -> bool:
    """Whether one phrase is surely a slip for the other, and not the name of something else."""
    typed_words, meant_words = typed.split(), meant.split()
    return len(typed_words) == len(meant_words) and all(map(_is_slip, typed_words, meant_words))


def _is_slip(typed: str, meant: str) -> bool:
    if typed == meant:
        return True
    if typed[0] != meant[0] or not (typed + meant).isalpha():
        return False  # Wario and Mario; Porygon2 and Porygon
    shorter, longer = sorted((len(typed), len(meant)))
    edits = OSA.distance(typed, meant)
    same_end = typed[-1] == meant[-1]
    if edits > 1:
        return edits == 2 and shorter >= 9 and same_end  # not Austria and Australia
    if shorter == longer:  # a swap or a wrong letter, but not moose and mouse
        return sorted(typed) == sorted(meant) or (
            shorter >= 7 and typed[1] == meant[1] and same_end
        )
    undoubled = [letter for letter, _ in groupby(typed)] == [letter for letter, _ in groupby(meant)]
    return longer >= (5 if undoubled else 6 if same_end else 7)  # not plane and planet


@dataclass(frozen=True)
class Lookup:
    """The item meant if that is sure; otherwise a few that might be, likeliest first."""

    index: int | None
    suggestions: tuple[int, ...] = ()


class _Near(NamedTuple):
    """A name spelled much like a query. The likeliest sort first."""

    edits: int
    is_alias: bool
    rank: int
    phrase: str


class _Table:
    """Keys in sorted order, each with the popularity rank of an item that it names."""

    def __init__(self, rows: _Rows) -> None:
        keys = [key for key, _ in rows]
        order = sorted(range(len(keys)), key=keys.__getitem__)
        self.keys = [keys[row] for row in order]
        self.ranks = np.array([rank for _, rank in rows], dtype=np.int32)[order]

    def span(self, prefix: str) -> slice:
        """The rows whose keys start with the prefix."""
        return slice(bisect_left(self.keys, prefix), bisect_left(self.keys, prefix + "\U0010ffff"))

    def equal(self, key: str) -> list[int]:
        return self._best(slice(bisect_left(self.keys, key), bisect_left(self.keys, key + "\0")))

    def starting(self, prefix: str, limit: int) -> list[int]:
        return self._best(self.span(prefix), limit)

    def _best(self, rows: slice, limit: int | None = None) -> list[int]:
        if rows.stop - rows.start < _FEW_ROWS:
            return sorted(set(self.ranks[rows].tolist()))[:limit]
        ranks = np.sort(self.ranks[rows])
        return [int(rank) for rank in ranks[np.diff(ranks, prepend=-1) > 0][:limit]]


class NameIndex:
    """Finds items by name. Entry i is item i's name followed by its aliases.

    Inside, an item goes by its rank in popularity, so that sorting puts the best known first.
    """

    def __init__(
        self, entries: Sequence[Sequence[str]], popularity: ArrayLike | None = None
    ) -> None:
        weights = np.ones(len(entries)) if popularity is None else np.asarray(popularity, float)
        if weights.shape != (len(entries),):
            raise ValueError(f"popularity needs one number for each of {len(entries)} entries")
        self._items: list[int] = np.argsort(-weights, kind="stable").tolist()
        names: _Rows = []
        short: _Rows = []  # names without their year or bracket
        aliases: _Rows = []
        loose: _Rows = []  # anything without its article, and films' other titles
        tails: _Rows = []  # anything from its second word on, its third, ...
        spelled: defaultdict[int, list[tuple[str, bool, int]]] = defaultdict(list)
        for rank, item in enumerate(self._items):
            spoken: dict[str, bool] = {}
            for position, text in enumerate(dict.fromkeys(entries[item])):
                phrase = _phrase(text)
                forms, other_titles = _short_forms(text)
                (aliases if position else names).append((_key(phrase), rank))
                (aliases if position else short).extend((_key(form), rank) for form in forms)
                forms = forms or [phrase]
                loose += [(_key(title), rank) for title in other_titles]
                loose += [(_key(_bare(f)), rank) for f in forms + other_titles if _bare(f) != f]
                for form in (forms[0], *other_titles):
                    spoken.setdefault(_bare(form), position > 0)
            for phrase, is_alias in spoken.items():
                spelled[len(phrase)].append((phrase, is_alias, rank))
                words = phrase.split()
                tails += [("".join(words[n:]), rank) for n in range(1, len(words))]
        self._names, self._short, self._aliases = _Table(names), _Table(short), _Table(aliases)
        self._loose, self._tails = _Table(loose), _Table(tails)
        self._by_length = {size: ([row[0] for row in rows], rows) for size, rows in spelled.items()}

    def find(self, text: str) -> Lookup:
        """The item that the text names: exactly, or with a typo that has one clear winner."""
        text = text[:_LONGEST_QUERY]
        phrase = _phrase(_natural(text))
        if not phrase:
            return Lookup(None)
        bare = _bare(phrase)
        stems = [bare.removesuffix(end) + stem for end, stem in _ENDINGS if bare.endswith(end)]
        for reading in filter(None, (fold(text), phrase, bare, *stems)):
            if ranks := self._named(_key(reading)):
                return self._lookup(ranks, sure=len(ranks) == 1)
        close = self._resembling(bare)
        nearest = [near for near in close if near[:2] == close[0][:2]]
        if len({n.rank for n in nearest}) == 1 and any(_is_typo(bare, n.phrase) for n in nearest):
            return self._lookup([nearest[0].rank], sure=True)
        key = _key(bare)
        longer = self._starting(key, SUGGESTIONS) if len(key.encode(errors="replace")) > 2 else ()
        within = (rank for word in bare.split() if len(word) > 3 for rank in self._named(word))
        return self._lookup(chain(longer, (near.rank for near in close), within), sure=False)

    def complete(self, text: str, limit: int = 25) -> list[int]:
        """Items for half-typed text: by prefix, then by a later word, then allowing for typos."""
        phrase = _phrase(_natural(text[:_LONGEST_QUERY]))
        if not phrase:
            return self._items[:limit]
        key, bare = _key(phrase), _bare(phrase)
        ranks = chain(
            self._named(key),
            self._starting(key, limit),
            self._starting(_key(bare), limit) if bare != phrase else (),
            self._nearly_starting(_key(bare)),
        )
        return self._distinct(ranks, limit) or self._distinct(
            (near.rank for near in self._resembling(bare)), limit
        )

    def _named(self, key: str) -> list[int]:
        return (
            self._names.equal(key)
            or sorted({*self._short.equal(key), *self._aliases.equal(key)})
            or self._loose.equal(key)
        )

    def _starting(self, key: str, limit: int) -> Iterator[int]:
        own = (self._names, self._short, self._loose)
        yield from sorted(rank for table in own for rank in table.starting(key, limit))
        yield from self._aliases.starting(key, limit)
        yield from self._tails.starting(key, limit)

    def _nearly_starting(self, key: str) -> Iterator[int]:
        """Items whose names begin with the same letter, and go on almost like the key."""
        if len(key) < 4:
            return
        for table in (self._names, self._loose, self._aliases):
            rows = table.span(key[0])
            starts = [name[: len(key)] for name in table.keys[rows]]
            allowed = 1 if len(key) < 7 else 2
            hits = process.extract(
                key, starts, scorer=OSA.distance, score_cutoff=allowed, limit=None
            )
            ranks = table.ranks[rows]
            yield from (rank for _, rank in sorted((d, int(ranks[row])) for _, d, row in hits))

    def _resembling(self, phrase: str) -> list[_Near]:
        close = []
        for size in range(len(phrase) - _LENGTH_GAP, len(phrase) + _LENGTH_GAP + 1):
            phrases, rows = self._by_length.get(size, ([], []))
            for _, similarity, row in process.extract(
                phrase,
                phrases,
                scorer=OSA.normalized_similarity,
                score_cutoff=_RESEMBLANCE,
                limit=20,
            ):
                meant, is_alias, rank = rows[row]
                if not is_alias or similarity >= _ALIAS_RESEMBLANCE:
                    close.append(_Near(OSA.distance(phrase, meant), is_alias, rank, meant))
        return sorted(close)

    def _distinct(self, ranks: Iterable[int], limit: int) -> list[int]:
        seen: set[int] = set()

        def unseen() -> Iterator[int]:
            for rank in ranks:
                if rank not in seen:
                    seen.add(rank)
                    yield self._items[rank]

        return list(islice(unseen(), limit))

    def _lookup(self, ranks: Iterable[int], *, sure: bool) -> Lookup:
        items = self._distinct(ranks, SUGGESTIONS)
        return Lookup(items[0]) if sure else Lookup(None, tuple(items))
