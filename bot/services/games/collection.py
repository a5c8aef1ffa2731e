"""What a member has had Hunch find, as far as the space's decks still have it."""

from collections import Counter, defaultdict
from contextlib import suppress
from typing import NamedTuple

from bot.errors import Refusal
from bot.model.actor import Actor
from bot.runtime.workers import Workers
from bot.services.decks.catalogue import Catalogue
from bot.services.decks.edition import PlayableEdition
from bot.storage.database import Database
from bot.storage.games import feats
from data import GENERATION, Item, Tag


class Find(NamedTuple):
    item: Item
    at: float


class Album(NamedTuple):
    edition: PlayableEdition
    finds: list[Find]  # latest first


class Series(NamedTuple):
    tag: Tag | None  # None for the items that have none
    found: list[Item]
    size: int


class Collections:
    def __init__(self, db: Database, workers: Workers, catalogue: Catalogue) -> None:
        self._db = db
        self._workers = workers
        self._catalogue = catalogue

    async def albums(self, actor: Actor) -> list[Album]:
        """One for each deck, the fullest first."""
        by_deck = defaultdict(list)
        for deck, item_id, at in await feats.finds(self._db, actor):
            by_deck[deck].append((item_id, at))
        albums = []
        for deck, rows in by_deck.items():
            with suppress(Refusal):  # decks and items come and go, results stay
                edition = await self._catalogue.edited(actor.space, deck)
                if finds := [Find(item, at) for each, at in rows if (item := edition.item(each))]:
                    albums.append(Album(edition, finds))
        return sorted(albums, key=lambda album: -len(album.finds))

    async def series(self, space: str, album: Album) -> list[Series]:
        """Those that have been begun, the one with most finds first."""
        return await self._workers.run(space, _by_series, album)


def _by_series(album: Album) -> list[Series]:
    sizes, found = Counter(map(_series_of, album.edition.deck.items)), defaultdict(list)
    for item, _ in album.finds:
        found[_series_of(item)].append(item)
    begun = [Series(tag, items, sizes[tag]) for tag, items in found.items()]
    return sorted(begun, key=lambda each: (each.tag is None, -len(each.found), each.size))


def _series_of(item: Item) -> Tag | None:
    """Its series, generation or field, or else its broadest tag."""
    named = (tag for tag in item.tags if tag.kind in ("series", GENERATION, "field"))
    return next(named, item.tags[-1] if item.tags else None)
