"""Replying through a channel, which is all that a reaction, a new thread or a job offers."""

import logging
import re
from collections.abc import Iterator
from contextlib import contextmanager

import aiohttp
import discord

from bot.errors import Undelivered
from bot.frontends.discord.ids import GUEST_PREFIX, guild_of
from bot.frontends.discord.rendering import render
from bot.frontends.discord.rendering.attachments import files_for, upload_names
from bot.model.actor import Actor
from bot.services import Services
from bot.ui.chat import Chat, Rank
from bot.ui.screen import Form, Mood, Screen

log = logging.getLogger(__name__)

_FIELD_AT_FAULT = re.compile(r"^In ([a-z0-9_.]+):", re.MULTILINE)
_THREAD_CLOSED = (50083, 160005)


class OutOfReach(Undelivered):
    """The message or channel is gone or closed to the bot, so trying again is no use."""


class Gone(OutOfReach):
    """It was deleted, so members cannot reach it either."""


@contextmanager
def delivering() -> Iterator[None]:
    """Only codes and fields' paths go into the error: Discord's text can quote what was sent."""
    try:
        yield
    except discord.HTTPException as error:
        closed = error.status == 403 or error.code in _THREAD_CLOSED
        kind = Gone if error.status == 404 else OutOfReach if closed else Undelivered
        fields = "".join(f", in {path}" for path in _FIELD_AT_FAULT.findall(error.text)[:5])
        raise kind(f"HTTP {error.status}, code {error.code}{fields}") from None
    except (discord.RateLimited, aiohttp.ClientError, OSError) as error:
        raise Undelivered(type(error).__name__) from None


class FacedClient(discord.AutoShardedClient):
    """All that a chat needs to know of the client."""

    faces: dict[Mood, discord.Emoji]  # those of the mascot that are uploaded so far
    services: Services


class ChannelChat(Chat):
    def __init__(self, client: FacedClient, actor: Actor, channel_id: int, locale: str) -> None:
        self._client = client
        self._faces = client.faces
        self._guild_id = guild_of(actor.space)
        self._channel_id = channel_id
        self.actor = actor
        self.channel = str(channel_id)
        self.locale = locale
        self.is_present = not actor.space.startswith(GUEST_PREFIX)
        self.is_server = self._guild_id is not None

    @property
    def can_react(self) -> bool:
        return True  # as far as is known: `add_reactions` finds out

    async def rank(self, moderator_role: str | None) -> Rank:
        return Rank.MEMBER

    async def tell(self, screen: Screen) -> None:
        """Without an interaction there is no private word; a brief public one must do."""
        with delivering(), render.message(screen, self._faces) as content:
            await self._messageable().send(**content, delete_after=15)

    async def show(self, screen: Screen) -> None:
        assert self.message
        await self._edit(self.message, screen)

    async def post(self, screen: Screen) -> str:
        screen, files = await self._with_files(screen)
        with delivering(), render.message(screen, self._faces) as content:
            return str((await self._messageable().send(**content, files=files)).id)

    async def repaint(self, message: str, screen: Screen) -> bool:
        if not self.is_present:
            return True  # its buttons still work, and asking would only count against the bot
        try:
            await self._edit(message, screen)
        except Gone:
            return False
        except OutOfReach:
            pass  # its buttons work even in a channel that the bot may not see
        except Undelivered as failure:
            log.warning("A game's message could not be updated: %s", failure)
        return True

    async def ask(self, form: Form) -> None:
        raise Undelivered("a form needs an interaction")

    async def add_reactions(self, message: str, emoji: list[str]) -> bool:
        try:
            with delivering():
                for each in emoji:
                    await self.partial(message).add_reaction(each)
        except Undelivered:
            return False
        return True

    def link_to(self, message: str) -> str:
        return f"https://discord.com/channels/{self._guild_id or '@me'}/{self.channel}/{message}"

    def partial(self, message: str) -> discord.PartialMessage:
        return self._messageable().get_partial_message(int(message))

    @property
    def _can_attach(self) -> bool:
        channel = self._client.get_channel(self._channel_id)
        if isinstance(channel, discord.abc.GuildChannel | discord.Thread):
            return channel.permissions_for(channel.guild.me).attach_files
        return True

    async def _with_files(self, screen: Screen) -> tuple[Screen, list[discord.File]]:
        """Discord rejects a message that names a file which it lacks."""
        if not upload_names(screen):
            return screen, []
        files = await files_for(self._client.services, self.actor.space, screen)
        return (screen, files) if files and self._can_attach else (screen.without_pictures(), [])

    async def _edit(self, message: str, screen: Screen) -> None:
        screen, files = await self._with_files(screen)
        with delivering(), render.edit(screen, self._faces) as content:
            await self.partial(message).edit(**content, attachments=files)

    def _messageable(self) -> discord.PartialMessageable:
        return self._client.get_partial_messageable(self._channel_id, guild_id=self._guild_id)
