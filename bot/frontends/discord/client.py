"""The discord.py client: its intents, its commands and the events that it hears."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress

import discord
from discord import app_commands

from bot.errors import Refusal
from bot.frontends.discord.chat import ChannelChat, FacedClient
from bot.frontends.discord.commands import COMMANDS
from bot.frontends.discord.ids import SERVER_PREFIX, space_of
from bot.frontends.discord.interaction import InteractionChat
from bot.frontends.discord.localise import Translator
from bot.frontends.discord.mascot import put_on_faces
from bot.frontends.discord.reactions import Reactions
from bot.frontends.discord.registration import register
from bot.frontends.discord.serving import Interaction, serve_control
from bot.model.actor import NOBODY, Actor
from bot.model.spaces import Job
from bot.services import Services
from bot.ui.routing import explain

log = logging.getLogger(__name__)

PERMISSIONS = discord.Permissions(
    view_channel=True,
    send_messages=True,
    send_messages_in_threads=True,
    create_public_threads=True,
    embed_links=True,
    attach_files=True,
    read_message_history=True,
    add_reactions=True,
)
REGISTERING_SECONDS = 10  # after which the bot connects without waiting for it
_CONTROLS = (discord.InteractionType.component, discord.InteractionType.modal_submit)


class Tree(app_commands.CommandTree[FacedClient]):
    async def on_error(self, interaction: Interaction, error: app_commands.AppCommandError) -> None:
        """Dialogs explain their own failures; these came before one was reached."""
        log.warning("A command could not be read: %s", type(error).__name__)
        chat = InteractionChat(interaction)
        await explain(self.client.services, chat, Refusal("command-unreadable"))


class HunchClient(FacedClient):
    def __init__(
        self, services: Services, pace_logins: Callable[[], Awaitable[None]] | None = None
    ) -> None:
        super().__init__(
            intents=discord.Intents(guilds=True, guild_reactions=True, dm_reactions=True),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
            max_ratelimit_timeout=30,  # some limits last hours, and a reply must not wait for them
        )
        self.services = services
        self._pace_logins = pace_logins
        self.faces = {}
        self._errands: list[asyncio.Task[None]] = []
        self._reactions = Reactions(self, services)
        self.tree = Tree(
            self,
            allowed_contexts=app_commands.AppCommandContext(
                guild=True, dm_channel=True, private_channel=True
            ),
            allowed_installs=app_commands.AppInstallationType(guild=True, user=True),
        )
        for command in COMMANDS:
            self.tree.add_command(command)

    @property
    def invite_link(self) -> str:
        assert self.application_id
        return discord.utils.oauth_url(self.application_id, permissions=PERMISSIONS)

    def courier(self, job: Job) -> ChannelChat:
        return ChannelChat(self, Actor(job.space, NOBODY), int(job.channel or 0), job.language)

    async def setup_hook(self) -> None:
        await self.tree.set_translator(Translator())
        tried = asyncio.Event()
        errands = (register(self.tree, self.services.notes, tried), put_on_faces(self))
        self._errands = [asyncio.create_task(errand) for errand in errands]
        with suppress(TimeoutError):
            await asyncio.wait_for(tried.wait(), REGISTERING_SECONDS)

    async def before_identify_hook(self, shard_id: int | None, *, initial: bool = False) -> None:
        if self._pace_logins:
            await self._pace_logins()
        await super().before_identify_hook(shard_id, initial=initial)

    async def close(self) -> None:
        for errand in self._errands:
            errand.cancel()
        await super().close()

    async def on_ready(self) -> None:
        log.info("Ready in %d servers", len(self.guilds))
        present = {space_of(guild.id) for guild in self.guilds}
        await self.services.retention.roll_call(present, lambda s: s.startswith(SERVER_PREFIX))

    async def on_guild_join(self, guild: discord.Guild) -> None:
        await self.services.retention.joined(space_of(guild.id))

    async def on_guild_available(self, guild: discord.Guild) -> None:
        """A server that is back from an outage may have added the bot again during it."""
        if self.is_ready():  # until then, the roll call covers it
            await self.on_guild_join(guild)

    async def on_guild_remove(self, guild: discord.Guild) -> None:
        log.info("Removed from server %d, whose data will be erased in time", guild.id)
        await self.services.retention.left(space_of(guild.id))

    async def on_interaction(self, interaction: Interaction) -> None:
        if interaction.type in _CONTROLS:
            await serve_control(interaction)

    async def on_raw_reaction_add(self, event: discord.RawReactionActionEvent) -> None:
        await self._reactions.handle(event)

    async def on_raw_reaction_remove(self, event: discord.RawReactionActionEvent) -> None:
        await self._reactions.handle(event)
