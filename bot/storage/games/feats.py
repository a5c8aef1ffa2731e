"""The results that count toward members' standing. Triggers mark them, and keep streaks."""

from bot.model.actor import Actor
from bot.model.games.riddle import Streak
from bot.model.outcomes import Feat
from bot.storage.database import Database

Scores = list[tuple[str, int]]
"""(member, score), best first. Of equals, whoever got there first leads."""


async def has(db: Database, actor: Actor, feat: Feat, deck: str, item: str) -> bool:
    return bool(
        await db.rows(
            "SELECT 1 FROM results"
            " WHERE space = ? AND member = ? AND feat = ? AND deck = ? AND item = ?",
            *(*actor, feat, deck, item),
        )
    )


async def counts(db: Database, space: str, feat: Feat, since: float | None = None) -> Scores:
    index, when = ("feats_by_time", "AND at >= ?3") if since else ("feats_by_member", "")
    return await db.survey(
        f"SELECT member, count(*) FROM results INDEXED BY {index}"
        f" WHERE space = ?1 AND feat = ?2 {when} GROUP BY member ORDER BY 2 DESC, max(rowid)",
        *(space, feat, *([since] if since else [])),
    )


async def longest_streaks(db: Database, space: str) -> Scores:
    return await db.survey(
        "SELECT member, max(streak) FROM results INDEXED BY streaks_by_member"
        " WHERE space = ? AND streak NOT NULL GROUP BY member ORDER BY 2 DESC, rowid",
        space,
    )


async def streaks_since(db: Database, space: str, day: int) -> Scores:
    """Those that reached this day, at their full length."""
    return await db.survey(
        "SELECT member, max(streak) FROM results INDEXED BY one_daily_a_member"
        " WHERE space = ? AND day >= ? AND streak NOT NULL GROUP BY member ORDER BY 2 DESC, rowid",
        *(space, day),
    )


async def streak(db: Database, actor: Actor, alive_since: int) -> Streak:
    [row] = await db.rows(
        "SELECT coalesce(max(streak) FILTER (WHERE day >= ?), 0), coalesce(max(streak), 0)"
        " FROM results INDEXED BY streaks_by_member"
        " WHERE space = ? AND member = ? AND streak NOT NULL",
        *(alive_since, *actor),
    )
    return Streak(*row)


async def finds(db: Database, actor: Actor) -> list[tuple[str, str, float]]:
    """(deck, item, time), latest first. The time is 0 where it is not known."""
    return await db.survey(
        "SELECT deck, item, at FROM results INDEXED BY feats_by_member"
        " WHERE space = ? AND member = ? AND feat = 'find' AND item NOT NULL ORDER BY rowid DESC",
        *actor,
    )
