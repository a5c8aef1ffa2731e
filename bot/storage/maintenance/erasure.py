"""Removing everything about a member, a deck or a space. A test checks these lists."""

from bot.storage.database import Database, Statement

MEMBER_TABLES = (
    "games",
    "votes",
    "results",
    "lessons",
    "suggestions",
    "acceptances",
    "disputes",
    "drafts",
)
# Summaries follow lessons, whose removal leaves blank ones behind.
DECK_TABLES = (
    "games",
    "lessons",
    "summaries",
    "suggestions",
    "acceptances",
    "disputes",
    "decks",
    "entries",
    "labels",
)
SPACE_TABLES = (*DECK_TABLES, "votes", "results", "dailies", "drafts", "changes", "jobs", "spaces")


def member(who: str) -> list[Statement]:
    statements = (
        *(f"DELETE FROM {table} WHERE member = :who" for table in MEMBER_TABLES),
        *(f"DELETE FROM {table} WHERE starter = :who" for table in ("lessons", "suggestions")),
        "UPDATE changes SET member = NULL WHERE member = :who",
        # Their moves in other members' games stay, without their id.
        """UPDATE games SET state = replace(state, json_quote(:who), '""')"""
        " WHERE instr(state, json_quote(:who))",
        # A moderator's pending confirmation can name the member that it is about.
        "DELETE FROM drafts WHERE instr(content, json_quote(:who))",
    )
    return [Statement(sql, {"who": who}) for sql in statements]


def deck(space: str, name: str) -> list[Statement]:
    return [
        Statement(f"DELETE FROM {table} WHERE space = ? AND deck = ?", (space, name))
        for table in DECK_TABLES
    ]


def borrowed_deck(name: str) -> list[Statement]:
    """What spaces hold about a deck of this name that is not their own."""
    owners = "SELECT space FROM decks WHERE deck = :name"
    return [
        Statement(
            f"DELETE FROM {table} WHERE deck = :name AND space NOT IN ({owners})", {"name": name}
        )
        for table in DECK_TABLES
    ]


def space(which: str) -> list[Statement]:
    return [Statement(f"DELETE FROM {table} WHERE space = ?", (which,)) for table in SPACE_TABLES]


async def spaces_with_data(db: Database) -> list[str]:
    rows = await db.rows(" UNION ".join(f"SELECT space FROM {table}" for table in SPACE_TABLES))
    return [space for (space,) in rows]
