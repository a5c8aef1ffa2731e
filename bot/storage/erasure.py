"""Removing everything about a member, a deck or a space. A test checks these lists."""

from bot.storage.database import Database, Statement

MEMBER_TABLES = ("games", "results", "lessons", "suggestions", "drafts")
DECK_TABLES = ("games", "lessons", "suggestions", "decks", "entries", "labels")
SPACE_TABLES = (*DECK_TABLES, "results", "drafts", "changes", "spaces")


def member(who: str) -> list[Statement]:
    return [
        *(Statement(f"DELETE FROM {table} WHERE member = ?", (who,)) for table in MEMBER_TABLES),
        Statement("UPDATE changes SET member = NULL WHERE member = ?", (who,)),
        # A moderator's pending confirmation can name the member that it is about.
        Statement("DELETE FROM drafts WHERE instr(content, json_quote(?))", (who,)),
    ]


def deck(space: str, name: str) -> list[Statement]:
    return [
        Statement(f"DELETE FROM {table} WHERE space = ? AND deck = ?", (space, name))
        for table in DECK_TABLES
    ]


def space(which: str) -> list[Statement]:
    return [Statement(f"DELETE FROM {table} WHERE space = ?", (which,)) for table in SPACE_TABLES]


async def spaces_taught_by(db: Database, who: str) -> list[str]:
    rows = await db.rows("SELECT DISTINCT space FROM lessons WHERE member = ?", who)
    return [space for (space,) in rows]


async def spaces_with_data(db: Database) -> list[str]:
    rows = await db.rows(" UNION ".join(f"SELECT space FROM {table}" for table in SPACE_TABLES))
    return [space for (space,) in rows]
