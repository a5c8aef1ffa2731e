"""Which items stand for members, with every name that each has had, so that they can be erased."""

from typing import NamedTuple

from bot.storage.database import Database, Statement


class MemberItem(NamedTuple):
    space: str
    deck: str
    item: str
    member: str
    name: str


def add(row: MemberItem) -> Statement:
    return Statement("INSERT OR REPLACE INTO member_items VALUES (?, ?, ?, ?, ?)", row)


def rename(space: str, deck: str, item: str, name: str) -> Statement:
    """Does nothing for an item that stands for nobody."""
    return Statement(
        "INSERT OR IGNORE INTO member_items SELECT space, deck, item, member, ? FROM member_items"
        " WHERE space = ? AND deck = ? AND item = ?",
        (name, space, deck, item),
    )


async def in_space(db: Database, space: str) -> list[MemberItem]:
    rows = await db.rows("SELECT * FROM member_items WHERE space = ?", space)
    return [MemberItem(*row) for row in rows]


async def of_member(db: Database, member: str) -> list[tuple[str, str, str]]:
    """The space, deck and id of each."""
    sql = "SELECT DISTINCT space, deck, item FROM member_items WHERE member = ?"
    return await db.rows(sql, member)
