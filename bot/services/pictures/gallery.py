"""Each item's picture, at once or not at all."""

import asyncio
from collections.abc import AsyncIterator, Iterable, Sequence
from contextlib import asynccontextmanager, suppress

import data
from bot.model.actor import Clock
from bot.model.pictures import Picture
from bot.services.pictures.lookups import Lookups, key_of
from bot.services.pictures.source import PictureSource
from bot.storage.database import Database
from data import Item

LATE_SECONDS = 8  # after which a picture is no longer worth a repaint
_POKEAPI_SPRITES = "https://raw.githubusercontent.com/PokeAPI/sprites/"


class Gallery:
    """Outside `looking_up` it knows only the pictures that items bring with them."""

    def __init__(self, db: Database, clock: Clock) -> None:
        self._db = db
        self._clock = clock
        self._lookups: Sequence[Lookups] = ()
        self._shipped: dict[str, Item] = {}
        self._progress = asyncio.Event()

    def picture(self, item: Item) -> Picture | None:
        """Dialogs reach this as `Edition.picture`."""
        if item.image and item.image.startswith(_POKEAPI_SPRITES):
            return Picture(item.image, "PokéAPI", "https://github.com/PokeAPI/sprites")
        found = (lookups.picture(item) for lookups in self._lookups)
        return Picture.at(item.image) or next(filter(None, found), None)

    def fetch_ahead(self, space: str, items: Iterable[Item]) -> None:
        """Say that these may be shown soon, likeliest first.

        Never pass a secret: a picture that shows without delay would give it away.
        """
        wanted = [self._shipped[key_of(item)] for item in items if self.may_find(item)]
        for lookups in self._lookups:
            lookups.want(space, wanted)

    def may_find(self, item: Item) -> bool:
        """Whether it lacks a picture that a look-up could bring."""
        shipped = self._shipped.get(key_of(item))
        if shipped is None or self.picture(item):
            return False
        return any(lookups.may_find(shipped) for lookups in self._lookups)

    async def arrival(self, items: Sequence[Item]) -> bool:
        """Wait a little for these items' look-ups, and say whether any now has a picture."""
        with suppress(TimeoutError):
            async with asyncio.timeout(LATE_SECONDS):
                while any(map(self.may_find, items)):
                    await self._progress.wait()
        return any(map(self.picture, items))

    @asynccontextmanager
    async def looking_up(self, sources: Sequence[PictureSource]) -> AsyncIterator[None]:
        """The first source with a picture wins. Sources are only ever handed shipped records."""
        self._shipped = await asyncio.to_thread(_shipped_items)
        every = [Lookups(source, self._db, self._clock) for source in sources]
        for lookups in every:
            await lookups.load()
        tasks = [asyncio.create_task(lookups.run(self._announce)) for lookups in every]
        self._lookups = every
        try:
            yield
        finally:
            self._lookups = ()
            for task in tasks:
                task.cancel()
            await asyncio.wait(tasks)

    def _announce(self) -> None:
        self._progress.set()
        self._progress.clear()


def _shipped_items() -> dict[str, Item]:
    return {key_of(item): item for name in data.names() for item in data.load(name).items}
