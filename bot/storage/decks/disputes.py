"""Answers of riddles that members have called wrong: a row for each member and cell."""

import json

from bot.model.actor import Actor
from bot.model.games.riddle import Dispute
from bot.storage.database import Database, Statement

_BY_CELL = "FROM disputes WHERE space = ? AND at <= ? GROUP BY deck, item, question"


def add(space: str, dispute: Dispute, at: float) -> Statement:
    """Moderators see it from `at` on."""
    deck, item, question, answer, [member], _ = dispute
    return Statement(
        "INSERT OR IGNORE INTO disputes (space, deck, item, question, answer, member, at)"
        " VALUES (?, ?, ?, ?, ?, ?, ?)",
        (space, deck, item, question, answer, member, at),
    )


def require_room(actor: Actor, own: int, total: int) -> Statement:
    """Changes nothing, but conflicts if the member or their space is left with too many."""
    return Statement(
        "UPDATE disputes SET at = at WHERE space = :space AND member = :member AND ("
        " SELECT sum(member = :member) <= :own AND count(*) <= :total"
        " FROM disputes WHERE space = :space)",
        {**actor._asdict(), "own": own, "total": total},
        must_apply=True,
    )


def delete(space: str, dispute: Dispute) -> Statement:
    return Statement(
        "DELETE FROM disputes WHERE space = ? AND deck = ? AND item = ? AND question = ?",
        (space, dispute.deck, dispute.item, dispute.question),
    )


def purge(before: float) -> Statement:
    return Statement("DELETE FROM disputes WHERE at < ?", (before,))


async def first(db: Database, space: str, now: float, starting_at: int = 0) -> Dispute | None:
    rows = await db.rows(
        f"SELECT deck, item, question, answer, json_group_array(member), min(id) {_BY_CELL}"
        " HAVING min(id) >= ? ORDER BY min(id) LIMIT 1",
        *(space, now, starting_at),
    )
    for deck, item, question, answer, members, number in rows:
        return Dispute(deck, item, question, answer, tuple(json.loads(members)), number)
    return None


async def count(db: Database, space: str, now: float) -> int:
    [(waiting,)] = await db.rows(f"SELECT count(*) FROM (SELECT 1 {_BY_CELL})", space, now)
    return int(waiting)
