"""The database as a file: claiming it, backing it up and restoring it."""

from bot.storage.maintenance.backup import back_up, restore
from bot.storage.maintenance.claims import claim

__all__ = ["back_up", "claim", "restore"]
