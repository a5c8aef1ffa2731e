"""Telling Discord what the commands are, which it limits and so is done only when they change."""

import asyncio
import hashlib
import json
import logging
from typing import Any

from discord import app_commands

from bot.errors import StorageFault, Undelivered
from bot.frontends.discord.chat import delivering
from bot.services.operations.notes import Notes

log = logging.getLogger(__name__)

RETRY_SECONDS = 10 * 60


async def register(tree: app_commands.CommandTree[Any], notes: Notes, tried: asyncio.Event) -> None:
    """Keep trying until it works. Meanwhile games, and the commands last registered, carry on."""
    while True:
        try:
            return await _sync_if_changed(tree, notes)
        except (Undelivered, StorageFault) as failure:
            log.warning("Commands not registered (%s); next try in %d s", failure, RETRY_SECONDS)
        finally:
            tried.set()
        await asyncio.sleep(RETRY_SECONDS)


async def _sync_if_changed(tree: app_commands.CommandTree[Any], notes: Notes) -> None:
    assert tree.translator
    commands = tree.get_commands()
    payload = [await each.get_translated_payload(tree, tree.translator) for each in commands]
    digest = hashlib.sha256(json.dumps(payload, sort_keys=True).encode()).hexdigest()
    key = f"discord-commands:{tree.client.application_id}"
    if await notes.get(key) != digest:
        with delivering():
            await tree.sync()
        await notes.put(key, digest)
        log.info("Registered %d commands", len(commands))
