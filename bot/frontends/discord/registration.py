"""Telling Discord what the commands are, which it limits and so is done only when they change."""

import asyncio
import hashlib
import json
import logging
from typing import Any

import discord
from discord import app_commands

from bot.errors import StorageFault, Undelivered
from bot.frontends.discord.chat import delivering
from bot.services.operations.notes import Notes

log = logging.getLogger(__name__)

RETRY_SECONDS = 10 * 60
_ENTRY_POINT = 4  # the type of command that Discord adds to an app with Activities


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
    payload: list[Any] = [
        await each.get_translated_payload(tree, tree.translator) for each in commands
    ]
    digest = hashlib.sha256(json.dumps(payload, sort_keys=True).encode()).hexdigest()
    key = f"discord-commands:{tree.client.application_id}"
    if await notes.get(key) != digest:
        with delivering():
            await _overwrite(tree.client, payload)
        await notes.put(key, digest)
        log.info("Registered %d commands", len(commands))


async def _overwrite(client: discord.Client, payload: list[Any]) -> None:
    """Like `CommandTree.sync`, which Discord refuses for leaving out an Entry Point command."""
    assert client.application_id
    existing = await client.http.get_global_commands(client.application_id)
    kept: list[Any] = [command for command in existing if int(command["type"]) == _ENTRY_POINT]
    await client.http.bulk_upsert_global_commands(client.application_id, [*payload, *kept])
