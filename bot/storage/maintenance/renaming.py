"""Moving all that refers to a deck over to its new name."""

from bot.storage.database import Statement
from bot.storage.maintenance.erasure import DECK_TABLES

_TABLES = (*DECK_TABLES, "results", "dailies", "changes")
_SETTINGS = ("$.default_deck", "$.daily_deck")


def deck(space: str, old: str, new: str) -> list[Statement]:
    here = "space = :space AND deck = :old"
    statements = (
        # A new version, so that no process saves its own copy of the game over this one.
        "UPDATE games SET version = version + 1,"
        f" state = json_set(state, '$.setup.deck', :new, '$.version', version + 1) WHERE {here}",
        *(f"UPDATE {table} SET deck = :new WHERE {here}" for table in _TABLES),
        *(
            f"UPDATE spaces SET settings = json_set(settings, '{path}', :new)"
            f" WHERE space = :space AND json_extract(settings, '{path}') = :old"
            for path in _SETTINGS
        ),
    )
    return [Statement(sql, {"space": space, "old": old, "new": new}) for sql in statements]
