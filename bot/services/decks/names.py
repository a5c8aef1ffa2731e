"""Finding a deck's items by name, at a cost that follows a space's edits and not the deck."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from itertools import chain, zip_longest
from typing import Protocol

from numpy.typing import ArrayLike

from bot.model.decks import AnyDeck
from bot.names import SUGGESTIONS, Lookup, NameIndex, fold
from data import FAMILY, SPECIES, Item, Tag

_MOST_PIECES = 4


class Names(Protocol):
    """As `NameIndex`, giving rows of the deck."""

    def named(self, text: str) -> list[int]: ...

    def find(self, text: str) -> Lookup: ...

    def complete(self, text: str, limit: int, loosely: bool = True) -> list[int]: ...


class DeckNames:
    """Indexed when first searched, since a game may never need a name."""

    def __init__(self, deck: AnyDeck) -> None:
        self._deck = deck

    def named(self, text: str) -> list[int]:
        return self._index.named(text)

    def find(self, text: str) -> Lookup:
        return self._index.find(text)

    def complete(self, text: str, limit: int, loosely: bool = True) -> list[int]:
        self._index.prepare()  # so that no later keystroke waits
        return self._index.complete(text, limit, loosely)

    @cached_property
    def _index(self) -> NameIndex:
        return _index_of(self._deck.items, self._deck.popularity)


class EditedNames:
    """The shared names of the deck as it came, under an index of only the edited items."""

    def __init__(
        self,
        shared: Names,
        shared_items: Sequence[Item],
        edited: Sequence[Item],
        rows: Mapping[str, int],
    ) -> None:
        self._shared, self._shared_items = shared, shared_items
        self._own, self._own_items = _index_of(edited), edited
        self._edited_ids = {item.id for item in edited}
        self._rows = rows

    def named(self, text: str) -> list[int]:
        items = self._from_own(self._own.named(text)) + self._from_shared(self._shared.named(text))
        own_name = [item for item in items if fold(text) == fold(item.name)]
        return [self._rows[item.id] for item in own_name or items]

    def find(self, text: str) -> Lookup:
        own, shared = self._own.find(text), self._shared.find(text)
        sure = [*self._from_own([own.index]), *self._from_shared([shared.index])]
        named = [self._rows[item.id] for item in sure if fold(text) == fold(item.name)]
        exact = named or self.named(text)
        best = [item for item in sure if not exact or self._rows[item.id] in exact]
        if len(best) == 1 and len(exact) < 2:
            return Lookup(self._rows[best[0].id])
        near = [*best, *self._from_own(own.suggestions), *self._from_shared(shared.suggestions)]
        rows = dict.fromkeys([*(self._rows[item.id] for item in near), *exact])
        return Lookup(None, tuple(rows)[:SUGGESTIONS])

    def complete(self, text: str, limit: int, loosely: bool = True) -> list[int]:
        own = self._from_own(self._own.complete(text, limit, loosely))
        shared = self._from_shared(self._shared.complete(text, limit, loosely))
        return [self._rows[item.id] for item in merged([own, shared], text)[:limit]]

    def _from_own(self, places: Iterable[int | None]) -> list[Item]:
        return [self._own_items[place] for place in places if place is not None]

    def _from_shared(self, rows: Iterable[int | None]) -> list[Item]:
        items = (self._shared_items[row] for row in rows if row is not None)
        return [i for i in items if i.id in self._rows and i.id not in self._edited_ids]


def spellings(item: Item) -> tuple[str, ...]:
    return (item.name, *item.aliases)


def tag_spellings(tag: Tag) -> tuple[str, ...]:
    return (tag.name, *tag.aliases, *tag.translations.values())


def _index_of(items: Sequence[Item], popularity: ArrayLike | None = None) -> NameIndex:
    def context(row: int) -> Iterator[str]:
        # A family is named for a member, and "pikachu raichu" is two names.
        groups = (tag for tag in items[row].tags if tag.kind not in (FAMILY, SPECIES))
        return chain.from_iterable(map(tag_spellings, groups))

    return NameIndex(list(map(spellings, items)), popularity, context)


def rejoined(
    names: Names, pieces: Sequence[str], is_title: Callable[[str], object] = lambda text: False
) -> Iterator[str]:
    """Puts back together a name that was split at its commas: "Monsters, Inc.", "Potter, Harry".

    Pieces that are each a name stay apart, so "cat, fish" is no catfish.
    """

    def whole(run: Sequence[str]) -> str | None:
        if all(map(names.named, run)) or all(len(piece) == 1 for piece in run):
            return None
        orders = (", ".join(run), " ".join(reversed(run)))
        return next((text for text in orders if names.named(text) or is_title(text)), None)

    while pieces:
        runs = (pieces[:count] for count in range(min(len(pieces), _MOST_PIECES), 1, -1))
        count, name = next(((len(r), text) for r in runs if (text := whole(r))), (1, pieces[0]))
        yield name
        pieces = pieces[count:]


def merged(completions: Sequence[Sequence[Item]], typed: str) -> list[Item]:
    """Several lists in turn, but no list's loose matches before another's true ones."""
    items = [item for item in chain(*zip_longest(*completions)) if item]
    if sum(map(bool, completions)) > 1:
        start = fold(typed)
        items.sort(key=lambda item: not fold(item.name).startswith(start))
    return items
