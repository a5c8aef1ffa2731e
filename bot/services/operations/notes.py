"""The process's own notes, such as which commands it last registered."""

from bot.storage.database import Database
from bot.storage.spaces import notes


class Notes:
    def __init__(self, db: Database) -> None:
        self._db = db

    async def get(self, key: str) -> str | None:
        return await notes.get(self._db, key)

    async def put(self, key: str, value: str) -> None:
        await self._db.write(notes.put(key, value))
