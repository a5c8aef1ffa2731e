"""Pictures that Discord itself holds: a screen's uploads, and links to attachments."""

import io
import re
from collections.abc import Sequence

import discord

from bot.services import Services
from bot.ui.screen import Screen

Attached = list[discord.File | discord.Attachment]

_SIGNED = re.compile(r"(https://(?:cdn|media)\.discordapp\.(?:com|net)/attachments/[^?]*)\?")


def lasting(url: str) -> str:
    """Discord keeps its own links fresh, but only those that come without a signature."""
    signed = _SIGNED.match(url)
    return signed[1] if signed else url


def upload_names(screen: Screen) -> list[str]:
    return list(dict.fromkeys(picture.upload for picture in screen.pictures if picture.upload))


async def files_for(services: Services, space: str, screen: Screen) -> list[discord.File]:
    """The screen's uploaded pictures, or none if one of them is gone."""
    files = []
    for name in upload_names(screen):
        content = await services.uploads.content(space, name)
        if content is None:
            return []
        files.append(discord.File(io.BytesIO(content), name))
    return files


def reusing(there: Sequence[discord.Attachment], files: Sequence[discord.File]) -> Attached:
    """A name is a digest of the picture, so one that the message has need not be sent again."""
    kept = {attachment.filename: attachment for attachment in there}
    return [kept.get(file.filename, file) for file in files]
