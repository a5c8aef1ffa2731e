"""What a button needs to remember that does not fit in its id."""

import json
from typing import Any, NamedTuple

from bot.storage.database import Database, Statement


class Draft(NamedTuple):
    member: str
    content: Any
    file: bytes | None = None


def add(draft_id: str, space: str, at: float, draft: Draft) -> list[Statement]:
    insert = Statement(
        "INSERT INTO drafts VALUES (?, ?, ?, ?, ?, ?)",
        (draft_id, space, draft.member, at, json.dumps(draft.content), draft.file),
    )
    return [insert] if draft.file is None else [drop_files(space), insert]


def drop_files(space: str) -> Statement:
    """A space holds one upload at a time, so uploads cannot fill the disk."""
    return Statement("DELETE FROM drafts WHERE space = ? AND file IS NOT NULL", (space,))


def purge(before: float) -> Statement:
    return Statement("DELETE FROM drafts WHERE at < ?", (before,))


async def by_id(db: Database, space: str, draft_id: str) -> Draft | None:
    rows = await db.rows(
        "SELECT member, content, file FROM drafts WHERE space = ? AND id = ?", space, draft_id
    )
    for member, content, file in rows:
        return Draft(member, json.loads(content), file)
    return None
