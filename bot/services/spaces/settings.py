"""A space's settings, its say over learning, and the record of who changed what."""

from collections.abc import Callable

from cachetools import TTLCache

import data
from bot.model.actor import Actor, Clock
from bot.model.spaces import Change, Settings
from bot.runtime.locks import Locks
from bot.services.decks.catalogue import Catalogue
from bot.services.decks.shelf import Shelf
from bot.storage.database import Database
from bot.storage.decks import lessons
from bot.storage.spaces import changes, spaces

FRESH_SECONDS = 60  # after which a deck renamed from the terminal is the default again
SITTING_SECONDS = 60 * 60


class Spaces:
    def __init__(self, db: Database, clock: Clock, catalogue: Catalogue) -> None:
        self._db = db
        self._clock = clock
        self._catalogue = catalogue
        self._locks = Locks()
        self._settings: TTLCache[str, Settings] = TTLCache(20_000, FRESH_SECONDS, clock)

    async def settings(self, space: str) -> Settings:
        if (known := self._settings.get(space)) is not None:
            return known
        async with self._locks[space]:
            self._settings[space] = settings = await spaces.settings(self._db, space)
        return settings

    async def configure(
        self, actor: Actor, action: str, change: Callable[[Settings], Settings]
    ) -> None:
        async with self._locks[actor.space]:
            settings = change(await spaces.settings(self._db, actor.space))
            await self._db.write(
                spaces.put(actor.space, settings),
                *changes.add(actor.space, Change(actor.member, self._clock(), action, "", "")),
            )
            self._settings[actor.space] = settings

    def forget(self, space: str) -> None:
        self._settings.pop(space, None)

    async def shelf(self, space: str) -> Shelf:
        """The space's decks, its default first."""
        return await self._catalogue.shelf(space, (await self.settings(space)).default_deck)

    async def deck_to_edit(self, actor: Actor, typed: str | None) -> str:
        """The deck named; or else the one that the member has just been working on, the default,
        the one last changed, or the first shipped.
        """
        if typed:
            return (await self._catalogue.listing(actor.space, typed)).name
        playable = (await self._catalogue.shelf(actor.space)).playable
        default = (await self.settings(actor.space)).default_deck
        recent, since = await self.history(actor.space, limit=20), self._clock() - SITTING_SECONDS
        own = [c.deck for c in recent if c.member == actor.member and c.at > since]
        candidates = (*own, default, *(change.deck for change in recent), *data.names())
        return next((name for name in candidates if name and name in playable), data.names()[0])

    async def unlearn(self, actor: Actor, deck: str | None, member: str | None) -> None:
        """Drop what one member or all taught, on one deck or all."""
        action = "learning-drop" if member else "learning-reset"
        await self._db.write(
            lessons.drop(actor.space, deck, member),
            *changes.add(actor.space, Change(actor.member, self._clock(), action, deck or "", "")),
        )

    async def history(self, space: str, limit: int, skip: int = 0) -> list[Change]:
        return await changes.latest(self._db, space, limit, skip)
