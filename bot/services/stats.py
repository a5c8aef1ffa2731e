"""A space's record against the bot."""

from contextlib import suppress
from typing import NamedTuple

from bot.actor import Actor
from bot.services.library import Library, UnknownDeck
from bot.storage import results
from bot.storage.database import Database
from bot.storage.results import Tally
from data import Item

TOP = 5


class Record(NamedTuple):
    space: Tally
    member: Tally
    stumpers: list[tuple[str, int]]
    favourites: list[tuple[Item, int]]


class Stats:
    def __init__(self, db: Database, library: Library) -> None:
        self._db = db
        self._library = library

    async def record(self, actor: Actor) -> Record:
        favourites = []
        for deck, item_id, games in await results.favourites(self._db, actor.space, 4 * TOP):
            with suppress(UnknownDeck):  # decks and items come and go, results stay
                if item := (await self._library.content(actor.space, deck)).item(item_id):
                    favourites.append((item, games))
        return Record(
            await results.tally(self._db, actor.space),
            await results.tally(self._db, actor.space, actor.member),
            await results.stumpers(self._db, actor.space, TOP),
            favourites[:TOP],
        )
