"""Pictures that moderators upload. The bytes are kept, because a platform's link expires."""

from collections.abc import Callable, Mapping

from bot import limits
from bot.errors import Refusal
from bot.files.pictures import shrunk
from bot.model.pictures import Picture
from bot.runtime.workers import Workers
from bot.storage.database import Database
from bot.storage.decks import uploads
from data import Item

Pictures = Callable[[Item], Picture | None]


class Uploads:
    def __init__(self, db: Database, workers: Workers) -> None:
        self._db = db
        self._workers = workers

    async def prepared(self, space: str, deck: str, item: str | None, content: bytes) -> bytes:
        """What to store for the item, or for a new one. Refuses if the space has no room."""
        is_full = await uploads.count(self._db, space) >= limits.PICTURES_PER_SERVER
        if is_full and item not in await uploads.names(self._db, space, deck):
            raise Refusal("picture-too-many", limit=limits.PICTURES_PER_SERVER)
        return await self._workers.run(space, shrunk, content)

    async def content(self, space: str, name: str) -> bytes | None:
        """None if it has been removed since the screen that names it was drawn."""
        return await uploads.content(self._db, space, name)


def uploaded_first(names: Mapping[str, str], otherwise: Pictures) -> Pictures:
    return lambda item: Picture.uploaded(names[item.id]) if item.id in names else otherwise(item)
