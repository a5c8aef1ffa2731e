"""Who changed a space's content or settings, and when."""

from bot.model.spaces import Change
from bot.storage.database import Database, Statement

RUN_SECONDS = 10 * 60


def add(space: str, change: Change, over_version: int | None = None) -> list[Statement]:
    """Conflicts if the deck is no longer at `over_version`.

    A run of the same change, such as labelling page after page, is recorded as its last.
    """
    values = {"space": space, "run": RUN_SECONDS, "version": over_version, **change._asdict()}
    return [
        Statement(
            "INSERT INTO changes (space, member, at, action, deck, subject)"
            " SELECT :space, :member, :at, :action, :deck, :subject WHERE :version IS NULL"
            " OR :version = (SELECT coalesce(max(id), 0) FROM changes"
            "   WHERE space = :space AND deck = :deck)",
            values,
            must_apply=True,
        ),
        Statement(
            "DELETE FROM changes WHERE id ="
            " (SELECT id FROM changes WHERE space = :space ORDER BY id DESC LIMIT 1 OFFSET 1)"
            " AND (member, action, deck, subject) = (:member, :action, :deck, :subject)"
            " AND subject != '' AND at > :at - :run",
            values,
        ),
    ]


async def latest(db: Database, space: str, limit: int, skip: int) -> list[Change]:
    rows = await db.rows(
        "SELECT member, at, action, deck, subject FROM changes"
        " WHERE space = ? ORDER BY id DESC LIMIT ? OFFSET ?",
        space,
        limit,
        skip,
    )
    return [Change(*row) for row in rows]


async def version(db: Database, space: str, deck: str) -> int:
    """A number that rises with each change to the deck."""
    [(last,)] = await db.rows(
        "SELECT max(id) FROM changes WHERE space = ? AND deck = ?", space, deck
    )
    return last or 0
