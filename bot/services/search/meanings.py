"""What a list of typed names means in one deck. Not for the event loop."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from rapidfuzz import fuzz

from bot.names import fold
from bot.services.decks.edition import AnyEdition
from bot.services.decks.names import rejoined, spellings
from data import SPECIES, Item, Tag

_JOINERS = (re.compile(r"\s+(?:and|&|\+|/)\s+|と", re.IGNORECASE), re.compile(r"\s+"))
_ALIAS_SHARE = 0.5  # of an item's fame, when decks vie for a name: Pidgeotto is "Pigeon" in Japan


class Referent(NamedTuple):
    """One name: the item or the tag that it surely means, or else some items that it may."""

    typed: str
    sure: Item | Tag | None = None
    near: tuple[Item, ...] = ()
    is_exact: bool = False  # it is spelled just so here, if perhaps by several items


class Familiarity(NamedTuple):
    """How well a deck knows some names. The better sorts later."""

    known: float  # the share that are exact or sure
    exact: float
    strength: float  # how famous the known ones are, and how near the others


class Interpretation(NamedTuple):
    edition: AnyEdition
    meanings: list[Referent]
    fit: Familiarity

    @property
    def is_beyond_doubt(self) -> bool:
        """Whether no other deck is worth opening: one alias alone may be chance."""
        first = self.meanings[0]
        is_own_name = first.sure is not None and fold(first.typed) == fold(first.sure.name)
        is_own_deck = self.edition.listing.owner is not None
        return self.fit.exact == 1 and (len(self.meanings) > 1 or is_own_name or is_own_deck)


def interpret(edition: AnyEdition, names: Sequence[str], exactly: bool = False) -> Interpretation:
    """`exactly` leaves inexact names unknown, which spares building most of the index."""
    whole = rejoined(edition.names, names, edition.tags.called)
    meanings = [meaning for name in whole for meaning in _meanings(edition, name, exactly)]
    known = sum(m.is_exact or m.sure is not None for m in meanings)
    exact = sum(m.is_exact for m in meanings)
    strength = sum(_strength(edition, meaning) for meaning in meanings)
    fit = Familiarity(*(count / len(meanings) for count in (known, exact, strength)))
    return Interpretation(edition, meanings, fit)


def _meanings(edition: AnyEdition, typed: str, exactly: bool) -> Iterator[Referent]:
    """Several, if names were run together: "gengar and mimikyu"."""
    is_exact = bool(edition.names.named(typed))
    if not is_exact and (tag := edition.tags.called(typed)) and tag.kind != SPECIES:
        yield Referent(typed, tag, is_exact=True)
    elif exactly and not is_exact:
        yield Referent(typed)
    elif (meaning := _item(edition, typed, is_exact)).sure or is_exact:
        yield meaning
    elif parts := _run_together(edition, typed):
        yield from (_item(edition, part, is_exact=True) for part in parts)
    elif (tag := edition.tags.named(typed)) and tag.kind != SPECIES:
        yield Referent(typed, tag)
    else:
        yield meaning


def _item(edition: AnyEdition, typed: str, is_exact: bool) -> Referent:
    found, items = edition.names.find(typed), edition.deck.items
    sure = None if found.index is None else items[found.index]
    return Referent(typed, sure, tuple(items[row] for row in found.suggestions), is_exact)


def _run_together(edition: AnyEdition, typed: str) -> list[str]:
    for joiner in _JOINERS:
        parts = joiner.split(typed.strip())
        if len(parts) > 1 and all(map(edition.names.named, parts)):
            return parts
    return []


def _strength(edition: AnyEdition, meaning: Referent) -> float:
    best = meaning.sure or next(iter(meaning.near), None)
    if not isinstance(best, Item):
        return _ALIAS_SHARE if best else 0
    if not meaning.is_exact:
        typed = meaning.typed.casefold()
        return max(fuzz.WRatio(typed, name.casefold()) for name in spellings(best)) / 100
    popularity = edition.deck.popularity
    fame = float(popularity[edition.rows[best.id]] / (popularity.max() or 1))
    return fame if fold(meaning.typed) == fold(best.name) else fame * _ALIAS_SHARE
