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
    "member_items",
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
    "uploads",
    "member_items",
)
SPACE_TABLES = (*DECK_TABLES, "votes", "results", "dailies", "drafts", "changes", "jobs", "spaces")
ITEM_TABLES = ("labels", "lessons", "acceptances", "disputes", "uploads", "member_items")
_DETACH = ("UPDATE results SET item = NULL", "UPDATE dailies SET deck = ''")


def member(who: str) -> list[Statement]:
    statements = (
        *(f"DELETE FROM {table} WHERE member = :who" for table in MEMBER_TABLES),
        *(f"DELETE FROM {table} WHERE starter = :who" for table in ("lessons", "suggestions")),
        "UPDATE changes SET member = NULL WHERE member = :who",
        # Their moves in other members' games stay, without their id. The new version keeps a turn
        # that is under way from saving it again.
        "UPDATE games SET version = version + 1, state = json_set("
        """replace(state, json_quote(:who), '""'), '$.version', version + 1)"""
        " WHERE instr(state, json_quote(:who))",
        # A moderator's pending confirmation can name the member that it is about.
        "DELETE FROM drafts WHERE instr(content, json_quote(:who))",
    )
    return [Statement(sql, {"who": who}) for sql in statements]


def member_item(space: str, deck: str, item: str) -> list[Statement]:
    """An item that stood for a member, and all that was said of it but the deck's packed value."""
    here = "space = :space AND deck = :deck"
    names = f"SELECT name FROM member_items WHERE {here} AND item = :item"
    belief = "'$.beliefs.' || json_quote(:item)"
    statements = (
        f"UPDATE changes SET subject = '' WHERE space = :space AND subject IN ({names})",
        f"DELETE FROM suggestions WHERE space = :space AND name IN ({names})",
        "DELETE FROM drafts WHERE space = :space",  # any may hold the name, in any spelling
        f"DELETE FROM games WHERE space = :space AND (json_extract(state, '$.typed') IN ({names})"
        " OR deck = :deck AND json_extract(state, '$.puzzle[0]') = :item)",
        f"DELETE FROM entries WHERE {here} AND kind = 'item' AND id = :item",
        f"UPDATE entries SET content = json_remove(content, {belief})"
        f" WHERE {here} AND instr(content, json_quote(:item))",
        f"UPDATE results SET item = NULL WHERE {here} AND item = :item",
        *(f"DELETE FROM {table} WHERE {here} AND item = :item" for table in ITEM_TABLES),
    )
    return [Statement(sql, {"space": space, "deck": deck, "item": item}) for sql in statements]


def deck(space: str, name: str) -> list[Statement]:
    statements = (
        # Afterwards nothing would tell that these names were members'.
        "UPDATE changes SET subject = '' WHERE space = :space"
        " AND subject IN (SELECT name FROM member_items WHERE space = :space AND deck = :deck)",
        *(f"DELETE FROM {table} WHERE space = :space AND deck = :deck" for table in DECK_TABLES),
    )
    return [Statement(sql, {"space": space, "deck": name}) for sql in statements]


def played_items(space: str, name: str) -> list[Statement]:
    """Results still count, but neither they nor the daily lead to a later deck of this name."""
    return [
        Statement(f"{change} WHERE space = ? AND deck = ?", (space, name)) for change in _DETACH
    ]


def borrowed_deck(name: str) -> list[Statement]:
    """What spaces hold about a deck of this name that is not their own."""
    owners = "SELECT space FROM decks WHERE deck = :name"
    return [
        Statement(f"{change} WHERE deck = :name AND space NOT IN ({owners})", {"name": name})
        for change in (*(f"DELETE FROM {table}" for table in DECK_TABLES), *_DETACH)
    ]


def space(which: str) -> list[Statement]:
    return [Statement(f"DELETE FROM {table} WHERE space = ?", (which,)) for table in SPACE_TABLES]


async def spaces_with_data(db: Database) -> list[str]:
    rows = await db.rows(" UNION ".join(f"SELECT space FROM {table}" for table in SPACE_TABLES))
    return [space for (space,) in rows]
