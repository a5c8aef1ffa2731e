"""A space's record against the bot."""

from contextlib import suppress
from typing import NamedTuple

from bot.errors import Refusal
from bot.model.actor import Actor
from bot.model.outcomes import Feat, Score
from bot.services.decks.catalogue import Catalogue
from bot.storage.database import Database
from bot.storage.games import feats, results
from data import Item

TOP = 5


class Statistics(NamedTuple):
    space: Score
    member: Score
    stumpers: list[tuple[str, int]]
    favourites: list[tuple[Item, int]]


class Stats:
    def __init__(self, db: Database, catalogue: Catalogue) -> None:
        self._db = db
        self._catalogue = catalogue

    async def record(self, actor: Actor) -> Statistics:
        favourites = []
        for deck, item_id, games in await results.favourites(self._db, actor.space, 4 * TOP):
            with suppress(Refusal):  # decks and items come and go, results stay
                if item := (await self._catalogue.edited(actor.space, deck)).item(item_id):
                    favourites.append((item, games))
        return Statistics(
            await results.score(self._db, actor.space),
            await results.score(self._db, actor.space, actor.member),
            (await feats.counts(self._db, actor.space, Feat.STUMP))[:TOP],
            favourites[:TOP],
        )
