"""Keeps what a button needs for a day, restarts included."""

import secrets
from typing import Any

from bot.actor import Actor, Clock
from bot.errors import Refusal
from bot.storage import drafts
from bot.storage.database import Database
from bot.storage.drafts import Draft


class Drafts:
    def __init__(self, db: Database, clock: Clock) -> None:
        self._db = db
        self._clock = clock

    async def keep(self, actor: Actor, content: Any, file: bytes | None = None) -> str:
        """Store anything that JSON can hold, and return a short id for it."""
        draft_id = secrets.token_hex(8)
        draft = Draft(actor.member, content, file)
        await self._db.write(*drafts.add(draft_id, actor.space, self._clock(), draft))
        return draft_id

    async def open(self, actor: Actor, draft_id: str) -> Draft:
        draft = await drafts.by_id(self._db, actor.space, draft_id)
        if draft is None:
            raise Refusal("button-expired")
        return draft
