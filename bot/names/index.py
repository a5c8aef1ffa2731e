"""The order in which a text is tried against a deck's names, and when a match is sure."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import chain, islice

import numpy as np
from numpy.typing import ArrayLike

from bot.names.folding import fold, key_of, phrase_of
from bot.names.readings import gist, readings
from bot.names.tables import KeyTable, Rows, Spelling, grouped
from bot.names.titles import is_proper, natural, short_forms, without_article
from bot.names.typos import Near, Typos, surely_meant
from bot.names.wordwise import WordIndex

SUGGESTIONS = 5
_LONGEST_QUERY = 200  # characters; the rest is not read
_FAME = 4  # a short name is its bearer's alone if namesakes are this many times less popular
_CROWD = 2_000  # items
_DISTINCTIVE = 9  # letters
_ENOUGH = 5  # completions, after which looser ones are not looked for


@dataclass(frozen=True)
class Lookup:
    """The item meant if that is sure; otherwise a few that might be, likeliest first."""

    index: int | None
    suggestions: tuple[int, ...] = ()


class NameIndex:
    """Finds items by name. Entry i is item i's name followed by its aliases.

    `context(i)` is what may be typed beside item i's name to place it, such as its series.
    Inside, an item goes by its rank in popularity, so that sorting puts the best known first.
    What only inexact text needs is built when such text first comes.
    """

    def __init__(
        self,
        entries: Sequence[Sequence[str]],
        popularity: ArrayLike | None = None,
        context: Callable[[int], Iterable[str]] = lambda item: (),
    ) -> None:
        weights = np.ones(len(entries)) if popularity is None else np.asarray(popularity, float)
        if weights.shape != (len(entries),):
            raise ValueError(f"popularity needs one number for each of {len(entries)} entries")
        by_fame = np.argsort(-weights, kind="stable")
        self._items: tuple[int, ...] = tuple(by_fame.tolist())
        self._weights = weights[by_fame]
        self._titles = tuple(entries[item][0] for item in self._items)
        self._context = context
        spellings: list[Spelling] = []
        names: Rows = []
        short: Rows = []  # names without their year or bracket
        aliases: Rows = []
        loose: Rows = []  # anything without its article, and films' other titles
        for rank, item in enumerate(self._items):
            spoken: dict[str, bool] = {}
            for position, text in enumerate(dict.fromkeys(entries[item])):
                phrase = phrase_of(text)
                forms, other_titles = short_forms(text)
                (aliases if position else names).append((key_of(phrase), rank))
                for form in forms:
                    (aliases if position else short).append((key_of(form), rank))
                for form in other_titles:
                    loose.append((key_of(form), rank))
                for form in (*(forms or [phrase]), *other_titles):
                    if (bare := without_article(form)) != form:
                        loose.append((key_of(bare), rank))
                    if form not in forms[1:]:  # which has the year
                        spoken.setdefault(bare, position > 0)
            spellings += [(text, rank, is_alias) for text, is_alias in spoken.items()]
        self._spellings = tuple(spellings)
        self._names, self._short = KeyTable(names), KeyTable(short)
        self._aliases, self._loose = KeyTable(aliases), KeyTable(loose)

    def named(self, text: str) -> list[int]:
        """The items whose name or alias this is, letter for letter, the best known first."""
        text = text[:_LONGEST_QUERY]
        ranks = self._named(fold(text)) or self._named(fold(natural(text)))
        return [self._items[rank] for rank in ranks]

    def find(self, text: str) -> Lookup:
        """The item that the text surely names, or else the likeliest few."""
        text = text[:_LONGEST_QUERY]
        if not text.strip():
            return Lookup(None)
        for reading in chain([phrase_of(text)], readings(text)):
            if ranks := self._named(key_of(reading)):
                return self._settled(reading, ranks)
        if not (phrase := gist(text)):
            return Lookup(None)
        matched, sure = self._words.match(phrase, is_placed="(" in text)
        if sure and len(matched) == 1:
            return self._settled(phrase, matched)
        close = self._typos.resembling(phrase)
        having = self._words.having(phrase)
        meant = None if matched else surely_meant(phrase, close)
        # A word of someone's name, spelled right, is no slip for another's.
        if meant and (not having or meant.rank in having) and self._stands_out(meant):
            return self._settled(meant.phrase, [meant.rank])
        key = key_of(phrase)
        likely = chain(
            matched,
            having,
            self._words.completing(" ".join(phrase.split()[::-1])),  # Sam Jackson is Samuel
            self._starting(key, SUGGESTIONS) if len(key.encode(errors="replace")) > 2 else (),
            (near.rank for near in sorted(close, key=self._obscurity) if near.edits == 1),
        )
        found = self._distinct(likely, SUGGESTIONS)
        return Lookup(
            None, tuple(found or self._distinct(self._remote(phrase, close), SUGGESTIONS))
        )

    def complete(self, text: str, limit: int = 25, loosely: bool = True) -> list[int]:
        """Items for half-typed text: by the start of any word, and if those are few, loosely."""
        text = text[:_LONGEST_QUERY]
        phrase = phrase_of(natural(text))
        if not phrase:
            return list(self._items[:limit])
        key, bare = key_of(phrase), key_of(without_article(phrase))
        named = self._named(key)
        ranks = [*self._namesakes(phrase, named)[:SUGGESTIONS], *named, *self._starting(key, limit)]
        ranks += self._starting(bare, limit) if bare != key else ()
        if not loosely or len(set(ranks)) >= _ENOUGH:
            return self._distinct(ranks, limit)
        found = self._distinct(chain(ranks, self._loosely_starting(text)), limit)
        if found or not (phrase := gist(text)):
            return found
        close = self._typos.resembling(phrase, gap=0)  # a wrong first letter; others were tried
        return self._distinct(self._remote(phrase, close), limit)

    def prepare(self) -> None:
        """Build now what would otherwise be built by the first inexact text."""
        _ = self._words, self._typos, self._tails, self._bearers

    @cached_property
    def _words(self) -> WordIndex:
        items, context = self._items, self._context
        return WordIndex(self._spellings, self._titles, lambda rank: context(items[rank]))

    @cached_property
    def _bearers(self) -> dict[str, tuple[int, ...]]:
        """By word, the items that have it in their own name."""
        own = ((phrase, rank) for phrase, rank, is_alias in self._spellings if not is_alias)
        return grouped((word, rank) for phrase, rank in own for word in phrase.split())

    @cached_property
    def _typos(self) -> Typos:
        return Typos(self._spellings)

    @cached_property
    def _tails(self) -> KeyTable:
        """Each spelling from its second word on, its third, and so on."""
        split = ((phrase.split(), rank) for phrase, rank, _ in self._spellings if " " in phrase)
        return KeyTable([("".join(w[n:]), rank) for w, rank in split for n in range(1, len(w))])

    def _named(self, key: str) -> list[int]:
        return (
            self._names.equal(key)
            or sorted({*self._short.equal(key), *self._aliases.equal(key)})
            or self._loose.equal(key)
        )

    def _settled(self, phrase: str, ranks: list[int]) -> Lookup:
        items = self._distinct(self._namesakes(phrase, ranks), SUGGESTIONS)
        return Lookup(items[0]) if len(items) == 1 else Lookup(None, tuple(items))

    def _namesakes(self, phrase: str, ranks: list[int]) -> list[int]:
        """Adds, if the phrase is only a first or last name, its other well-known bearers."""
        title = self._titles[ranks[0]] if ranks else ""
        if not (is_proper(title) and phrase in phrase_of(title).split()):
            return ranks
        least = self._weights[ranks[0]] / _FAME if len(ranks) == 1 else 0
        bearers = self._bearers.get(phrase, ())
        return sorted({*ranks, *(rank for rank in bearers if self._weights[rank] > least)})

    def _obscurity(self, near: Near) -> float:
        """An alias counts for half, so "lufy" is Luffy before it is any Lucy."""
        return -float(self._weights[near.rank]) / (2 if near.is_alias else 1)

    def _stands_out(self, near: Near) -> bool:
        """Among thousands of names, a short one is a slip away from many that the deck lacks."""
        return near.rank < _CROWD or len(near.phrase) >= _DISTINCTIVE

    def _starting(self, key: str, limit: int) -> list[int]:
        """An alias or a later word comes before a name's start only if it is far better known."""
        own = [r for t in (self._names, self._short, self._loose) for r in t.starting(key, limit)]
        later = (*self._aliases.starting(key, limit), *self._tails.starting(key, limit))
        shares = dict.fromkeys(later, 1 / _FAME) | dict.fromkeys(own, 1.0)
        return sorted(shares, key=lambda rank: (-self._weights[rank] * shares[rank], rank))

    def _loosely_starting(self, text: str) -> Iterator[int]:
        for reading in readings(text):
            yield from self._named(key_of(reading))
        if not (phrase := gist(text)):
            return
        yield from self._words.match(phrase)[0]
        yield from self._starting(key := key_of(phrase), SUGGESTIONS)
        yield from self._words.completing(phrase)
        if len(key) > 3:
            for table in (self._names, self._loose, self._aliases):
                yield from table.nearly_starting(key)

    def _remote(self, phrase: str, close: list[Near]) -> Iterator[int]:
        """For when nothing is near: several typos, extra words, or a nickname such as "chomp"."""
        yield from self._words.resembling(phrase)
        yield from (near.rank for near in close if near.edits * 4 <= len(phrase))
        yield from self._words.overlapping(phrase)
        if len((key := key_of(phrase)).encode(errors="replace")) > 3:
            yield from self._names.containing(key)
            if not key.isascii():  # Japanese puts no space between a name's words
                yield from self._aliases.containing(key)
        yield from (near.rank for near in close)

    def _distinct(self, ranks: Iterable[int], limit: int) -> list[int]:
        seen: set[int] = set()

        def unseen() -> Iterator[int]:
            for rank in ranks:
                if rank not in seen:
                    seen.add(rank)
                    yield self._items[rank]

        return list(islice(unseen(), limit))
