"""Keeps what a button needs for a day, restarts included."""

import json
import secrets
from functools import cache
from typing import Any, TypeVar

from pydantic import TypeAdapter

from bot.errors import Refusal
from bot.model.actor import Actor, Clock
from bot.model.spaces import Draft
from bot.storage.database import Database
from bot.storage.spaces import drafts

Content = TypeVar("Content", bound=tuple[Any, ...])


class Drafts:
    """Content is a NamedTuple of what JSON can hold. New fields go last, with defaults."""

    def __init__(self, db: Database, clock: Clock) -> None:
        self._db = db
        self._clock = clock

    async def keep(self, actor: Actor, content: tuple[Any, ...], file: bytes | None = None) -> str:
        """Returns a short id."""
        draft_id = secrets.token_hex(8)
        draft = Draft(actor.member, json.dumps(content), file)
        await self._db.write(*drafts.add(draft_id, actor.space, self._clock(), draft))
        return draft_id

    async def open(self, actor: Actor, draft_id: str, kind: type[Content]) -> Draft[Content]:
        draft = await drafts.by_id(self._db, actor.space, draft_id)
        if draft is None:
            raise Refusal("button-expired")
        return Draft(draft.member, _adapter(kind).validate_json(draft.content), draft.file)

    async def content(self, actor: Actor, draft_id: str, kind: type[Content]) -> Content:
        return (await self.open(actor, draft_id, kind)).content


_adapter = cache(TypeAdapter[Any])
