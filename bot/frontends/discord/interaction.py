"""Replying to an interaction, always within Discord's three seconds."""

import asyncio
import io
from collections.abc import AsyncIterator, Sequence
from contextlib import ExitStack, asynccontextmanager, suppress
from typing import Any

import discord

from bot.errors import Refusal, Undelivered
from bot.frontends.discord import people
from bot.frontends.discord.chat import ChannelChat, delivering
from bot.frontends.discord.ids import actor_of, guest_of
from bot.frontends.discord.rendering import render
from bot.frontends.discord.rendering.attachments import reusing
from bot.frontends.discord.rendering.markdown import cut
from bot.model.actor import Actor, Person
from bot.ui.chat import Chat, Rank
from bot.ui.screen import Form, Screen

DEFER_SECONDS = 1.5  # leaves the rest for the network, both ways
REQUEST_BYTES = 25 * 2**20 - 2**14  # what a request may carry, whatever a server's boosts allow


class InteractionChat(ChannelChat):
    """`public` is whether the first reply is expected to be, which a deferral must say ahead."""

    def __init__(self, interaction: discord.Interaction[Any], public: bool = False) -> None:
        assert interaction.channel_id
        actor = _actor(interaction, interaction.channel_id)
        super().__init__(
            interaction.client, actor, interaction.channel_id, interaction.locale.value
        )
        self._interaction = interaction
        # `interaction.response` would make a cycle, and leave the whole message as garbage.
        self._response = discord.InteractionResponse(interaction)
        self._guild_id = interaction.guild_id
        if _lacks_bot(interaction):
            self.is_present = False  # the server has added the commands without the bot
        self._public = public
        self._turn = asyncio.Lock()
        self._deferral: asyncio.Task[None] | None = None
        self._thinking = False  # a deferral's placeholder is waiting to be replaced
        self._has_original = interaction.message is not None
        self._attached = interaction.message.attachments if interaction.message else []
        self._posted: str | None = None  # the original response, if that is a new message
        if interaction.message:
            self.message = str(interaction.message.id)
        if isinstance(interaction.channel, discord.Thread):
            self.parent_channel = str(interaction.channel.parent_id)

    @asynccontextmanager
    async def on_time(self) -> AsyncIterator[None]:
        """Defers the response if the block has not given one soon enough."""

        def defer() -> None:
            waiting.enter_context(self._client.services.backlog.overdue())
            self._deferral = asyncio.create_task(self._defer())

        with ExitStack() as waiting:
            timer = asyncio.get_running_loop().call_later(DEFER_SECONDS, defer)
            try:
                yield
            finally:
                timer.cancel()
                if self._deferral:
                    await self._deferral

    @property
    def can_react(self) -> bool:
        rights = self._interaction.app_permissions
        needed = rights.view_channel and rights.add_reactions and rights.read_message_history
        return self.is_present and (needed or not self.is_server)

    @property
    def can_open_thread(self) -> bool:
        rights = self._interaction.app_permissions
        allowed = rights.create_public_threads and rights.send_messages_in_threads
        is_text = isinstance(self._interaction.channel, discord.TextChannel)
        return self.is_present and allowed and is_text

    @property
    def can_repaint(self) -> bool:
        can_see = self._interaction.app_permissions.view_channel or not self.is_server
        return self.is_present and can_see

    @property
    def can_show_again(self) -> bool:
        return self._has_original

    async def rank(self, moderator_role: str | None) -> Rank:
        member, here = self._interaction.user, self._interaction.permissions
        if not (self.is_server and isinstance(member, discord.Member)):
            return Rank.MEMBER
        if here.administrator or here.manage_guild:
            return Rank.ADMIN
        if not self.is_present:  # so roles are unknown, and this channel must speak for the server
            return Rank.MODERATOR if here.manage_messages else Rank.MEMBER
        # Manage Messages in one channel alone gives no say over the whole server's decks.
        has_role = moderator_role is not None and member.get_role(int(moderator_role)) is not None
        moderates = here.manage_messages and member.guild_permissions.manage_messages
        return Rank.MODERATOR if has_role or moderates else Rank.MEMBER

    async def tell(self, screen: Screen) -> None:
        await self._send_screen(screen, public=False)

    async def post(self, screen: Screen) -> str:
        return await self._send_screen(screen, public=True)

    async def show(self, screen: Screen) -> None:
        if not self._has_original:
            return await self.tell(screen)
        screen, files = await self._with_files(screen)
        attached, self._attached = reusing(self._attached, files), []
        if any(isinstance(each, discord.File) for each in attached):
            await self._defer()  # an upload can outlast the deadline
        async with self._turn:
            with delivering(), render.edit(screen, self._faces) as content:
                if self._response.is_done():
                    await self._interaction.edit_original_response(**content, attachments=attached)
                else:
                    await self._response.edit_message(**content, attachments=attached)
        return None

    async def acknowledge(self) -> None:
        await self._defer()

    async def repaint(self, message: str, screen: Screen) -> bool:
        if self.is_present or message != self._posted:
            return await super().repaint(message, screen)
        await self.show(screen)  # the interaction's token works where the bot may not go
        return True

    async def people(self, users: Sequence[str]) -> dict[str, Person]:
        return await people.described(self._interaction, users)

    async def ask(self, form: Form) -> None:
        async with self._turn:
            if self._response.is_done():
                raise Refusal("form-too-late")
            with delivering():
                await self._response.send_modal(render.modal(form))
            self.has_asked = True

    async def send_file(self, name: str, content: bytes, screen: Screen) -> None:
        if len(content) > (limit := min(self._interaction.filesize_limit, REQUEST_BYTES)):
            raise Refusal("deck-export-too-large", megabytes=limit // 2**20)
        file = discord.File(io.BytesIO(content), name)
        await self._send(render.caption(screen), public=False, files=[file])

    async def open_thread(self, title: str) -> Chat:
        channel = self._interaction.channel
        if not isinstance(channel, discord.TextChannel):
            raise Refusal("start-no-thread")
        name = cut(f"{cut(title, 64)} · {self._interaction.user.display_name}", 100)
        try:
            with delivering():
                kind = discord.ChannelType.public_thread
                thread = await channel.create_thread(name=name, type=kind)
        except Undelivered:
            raise Refusal("start-no-thread") from None
        chat = ChannelChat(self._client, self.actor, thread.id, self.locale)
        chat.parent_channel = self.channel
        return chat

    async def _defer(self) -> None:
        async with self._turn:
            if not self._response.is_done():
                with suppress(Undelivered), delivering():  # the reply itself will report it
                    thinking = self._interaction.message is None
                    await self._response.defer(
                        ephemeral=thinking and not self._public, thinking=thinking
                    )
                    self._thinking = thinking

    @property
    def _can_attach(self) -> bool:
        return self._interaction.app_permissions.attach_files

    async def _send_screen(self, screen: Screen, public: bool) -> str:
        screen, files = await self._with_files(screen)
        had_original = self._has_original
        with render.message(screen, self._faces) as content:
            message = await self._send(content, public, files)
        if self._has_original and not had_original:
            self._posted = message
        return message

    async def _send(self, content: dict[str, Any], public: bool, files: list[discord.File]) -> str:
        interaction = self._interaction
        options: dict[str, Any] = {"ephemeral": not public, "files": files or discord.utils.MISSING}
        async with self._turn:
            with delivering():
                if files and not self._response.is_done():  # an upload can be slow
                    await self._response.defer(ephemeral=not public, thinking=True)
                    self._thinking, self._public = True, public
                if not self._response.is_done():
                    sent = await self._response.send_message(**content, **options)
                    self._has_original = True
                    return str(sent.message_id or (await interaction.original_response()).id)
                if self._thinking and public == self._public:
                    placed = await interaction.edit_original_response(**content, attachments=files)
                    self._thinking, self._has_original = False, True
                    return str(placed.id)
                if self._thinking:
                    # A placeholder cannot change who sees it, and until it has been filled
                    # Discord takes a follow-up for an edit of it.
                    await interaction.edit_original_response(content="…")
                    await interaction.delete_original_response()
                    self._thinking = False
                return str((await interaction.followup.send(**content, **options, wait=True)).id)


def _actor(interaction: discord.Interaction[Any], channel_id: int) -> Actor:
    if _is_guest(interaction):
        return guest_of(channel_id, interaction.user.id)
    return actor_of(interaction.guild_id, interaction.user.id)


def _is_guest(interaction: discord.Interaction[Any]) -> bool:
    """Whether Hunch is here only through some member's own install."""
    if interaction.is_guild_integration() or interaction.context.dm_channel:
        return False
    # discord.py reports only the member's own install, and they may be pressing a friend's game.
    friends = interaction.message is not None and _lacks_bot(interaction)
    return interaction.is_user_integration() or interaction.context.private_channel or friends


def _lacks_bot(interaction: discord.Interaction[Any]) -> bool:
    guild_id = interaction.guild_id
    return guild_id is not None and interaction.client.get_guild(guild_id) is None
