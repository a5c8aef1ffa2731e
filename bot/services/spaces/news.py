"""What a member has yet to be told. Hunch sends no direct messages, so it waits for a command."""

from contextlib import suppress

from cachetools import TTLCache

from bot import limits
from bot.errors import Refusal
from bot.model.actor import Actor, Clock
from bot.services.decks.catalogue import Catalogue
from bot.storage.database import Database
from bot.storage.decks import acceptances
from data import Item


class News:
    def __init__(self, db: Database, clock: Clock, catalogue: Catalogue) -> None:
        self._db = db
        self._catalogue = catalogue
        self._reminded: TTLCache[Actor, bool] = TTLCache(20_000, limits.DAY, clock)

    async def take_accepted(self, actor: Actor) -> list[Item]:
        """The items added at the member's suggestion. Each is returned once."""
        accepted, items = await acceptances.of_member(self._db, *actor), []
        for deck, item_id in accepted:
            with suppress(Refusal):  # the deck has gone since
                items.append((await self._catalogue.edited(actor.space, deck)).item(item_id))
        if accepted:
            await self._db.write(*(acceptances.delete(*actor, *each) for each in accepted))
        return list(filter(None, items))

    def is_due_a_reminder(self, moderator: Actor) -> bool:
        return moderator not in self._reminded

    def reminded(self, moderator: Actor) -> None:
        """They know of the review queue, and are not reminded of it for a day."""
        self._reminded[moderator] = True
