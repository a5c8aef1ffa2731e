"""The mascot's faces, kept as the application's emojis so that a message needs no upload."""

import asyncio
import logging
import zlib
from importlib.resources import files

import discord

from bot.errors import Undelivered
from bot.frontends.discord.chat import FacedClient, delivering
from bot.ui.screen import Mood

log = logging.getLogger(__name__)

RETRY_SECONDS = 10 * 60


async def put_on_faces(client: FacedClient) -> None:
    """Keep trying until it works. Meanwhile screens show ordinary emoji."""
    while True:
        try:
            with delivering():
                return await _find_or_upload(client)
        except Undelivered as failure:
            log.warning("Mascot not uploaded (%s); next try in %d s", failure, RETRY_SECONDS)
        await asyncio.sleep(RETRY_SECONDS)


async def _find_or_upload(client: FacedClient) -> None:
    """A redrawn face gets a new name, and the old one stays for the messages that show it."""
    uploaded = await client.fetch_application_emojis()
    for mood in Mood:
        image = (files(__name__) / f"{mood.name.lower()}.png").read_bytes()
        name = f"hunch_{mood.name.lower()}_{zlib.crc32(image):08x}"
        face = discord.utils.get(uploaded, name=name)
        client.faces[mood] = face or await client.create_application_emoji(name=name, image=image)
