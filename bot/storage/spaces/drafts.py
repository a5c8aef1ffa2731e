"""What a button needs to remember that does not fit in its id."""

from bot.model.spaces import Draft
from bot.storage.database import Database, Statement


def add(draft_id: str, space: str, at: float, draft: Draft[str]) -> list[Statement]:
    insert = Statement(
        "INSERT INTO drafts VALUES (?, ?, ?, ?, ?, ?)",
        (draft_id, space, draft.member, at, draft.content, draft.file),
    )
    return [insert] if draft.file is None else [drop_files(space), insert]


def drop_files(space: str) -> Statement:
    """A space holds one upload at a time, so uploads cannot fill the disk."""
    return Statement("DELETE FROM drafts WHERE space = ? AND file IS NOT NULL", (space,))


def purge(before: float) -> Statement:
    return Statement("DELETE FROM drafts WHERE at < ?", (before,))


async def by_id(db: Database, space: str, draft_id: str) -> Draft[str] | None:
    rows = await db.rows(
        "SELECT member, content, file FROM drafts WHERE space = ? AND id = ?", space, draft_id
    )
    for member, content, file in rows:
        return Draft(member, content, file)
    return None
