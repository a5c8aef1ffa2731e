"""A simulated Discord server with the real bot in it."""

from contextlib import AsyncExitStack, asynccontextmanager

import discord
import simcord

from bot.frontends.discord.client import HunchClient
from bot.services import open_services
from tests.fakes import discord_reading as reading


class Server:
    """One text channel, a moderator and two members."""

    def __init__(self, env):
        self.guild = env.create_guild()
        self.channel = self.guild.create_text_channel("games")
        role = self.guild.create_role("mods", permissions=discord.Permissions(manage_guild=True))
        self.moderator = self.guild.add_member(env.create_user("moderator"), roles=[role])
        self.player = self.guild.add_member(env.create_user("player"))
        self.bystander = self.guild.add_member(env.create_user("bystander"))


class World:
    def __init__(self, stack, db_path, clock):
        self._stack = stack
        self._db_path = db_path
        self.clock = clock
        self.env = None
        self.services = None

    async def new_client(self):
        """A bot that knows nothing but what the database holds."""
        opening = open_services(self._db_path, self.clock)
        self.services = await self._stack.enter_async_context(opening)
        return HunchClient(self.services)

    async def restart(self, db_path=None):
        self._db_path = db_path or self._db_path
        await self.env.restart_bot(await self.new_client())

    async def new_server(self):
        server = Server(self.env)
        await self.env.settle()
        return server


@asynccontextmanager
async def simulated_discord(db_path, clock):
    async with AsyncExitStack() as stack:
        world = World(stack, db_path, clock)
        # Not simcord.run, which must be entered and left in one task, as a fixture is not.
        world.env = env = simcord.Env(await world.new_client(), shard_count=1, settle_timeout=60)
        await env.start()
        try:
            yield world
        finally:
            await env.shutdown()


def payload_of(message):
    message = getattr(message, "message", message)
    return {"content": message.content, "components": [c.to_dict() for c in message.components]}


def text_of(message):
    return reading.text_of(payload_of(message))


def title_of(message):
    return reading.title_of(payload_of(message))


def kicker_of(message):
    return reading.kicker_of(payload_of(message))


def pictures_of(message):
    return reading.pictures_of(payload_of(message))


def controls_of(message):
    """Its buttons and menus, in reading order."""
    return list(_controls(getattr(message, "message", message).components))


def _controls(components):
    for part in components:
        if isinstance(part, discord.Button | discord.SelectMenu):
            yield part
        yield from _controls(getattr(part, "children", ()))
        if isinstance(part, discord.SectionComponent):
            yield from _controls([part.accessory])


def labels_of(message):
    return [control.label for control in controls_of(message) if hasattr(control, "label")]
