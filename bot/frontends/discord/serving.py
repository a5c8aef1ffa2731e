"""From an interaction to a dialog."""

from typing import Any, ParamSpec

import discord

from bot.dialogs.admin import news
from bot.frontends.discord.chat import FacedClient
from bot.frontends.discord.interaction import InteractionChat
from bot.ui.routing import Dialog, press

P = ParamSpec("P")
_PUBLIC = {"akinator", "riddle", "ask", "similar"}


Interaction = discord.Interaction[FacedClient]


async def serve(
    interaction: Interaction, dialog: Dialog[P], *args: P.args, **kwargs: P.kwargs
) -> None:
    chat = InteractionChat(interaction, public=dialog.name in _PUBLIC)
    async with chat.on_time():
        await dialog.serve(interaction.client.services, chat, *args, **kwargs)
    await news.follow_command(interaction.client.services, chat)


async def serve_control(interaction: Interaction) -> None:
    """A button, menu or modal. Its id says all, so one from before a restart works the same."""
    if interaction.client.services.backlog.is_standing:
        return  # Discord says that the press failed, and it can be made again
    data: dict[str, Any] = dict(interaction.data or {})
    inputs = {"picked": data["values"]} if "values" in data else {}
    for label in data.get("components", ()):
        entry = label["component"]
        inputs[entry["custom_id"]] = entry.get("values", entry.get("value") or "")
    chat = InteractionChat(interaction)
    async with chat.on_time():
        await press(interaction.client.services, chat, data["custom_id"], **inputs)
