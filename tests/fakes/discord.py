"""A fake of Discord on the loopback interface, and members who use it.

Unlike simcord it has real sockets and a real clock, so the bot can be a process of its own that
is signalled, killed or overloaded. discord_process.py starts one.
"""

import asyncio
from contextlib import asynccontextmanager
from dataclasses import dataclass

from aiohttp import web

from tests.fakes import discord_payloads as payloads
from tests.fakes.discord_api import DEADLINE_SECONDS, Api, Fault, Interaction
from tests.fakes.discord_gateway import Gateway
from tests.fakes.discord_reading import buttons

COMMAND, COMPONENT, AUTOCOMPLETE, MODAL_SUBMIT = 2, 3, 4, 5


class FakeDiscord:
    def __init__(self):
        self.port = None
        self.guilds = {}  # each one's channels
        self.gateway = Gateway(self.guilds)
        self.api = Api(self.gateway)

    def seat(self, guild=None, moderator=False):
        """A new member in a new channel, of a new server unless one is given."""
        rights = payloads.MEMBER_RIGHTS | (payloads.MANAGE_GUILD if moderator else 0)
        guild, channel = guild or payloads.snowflake(), payloads.snowflake()
        self.guilds.setdefault(guild, []).append(channel)
        return Seat(self, guild, channel, payloads.snowflake(), rights)

    def upload(self, filename, content):
        file = payloads.snowflake()
        self.api.files[file] = content
        url = f"http://127.0.0.1:{self.port}/files/{file}"
        return {
            "id": file,
            "filename": filename,
            "size": len(content),
            "url": url,
            "proxy_url": url,
        }

    def fail(self, pattern, status, times=1):
        """Answer the next requests whose "METHOD /path" matches with this status, or with DROP."""
        self.api.faults.append(fault := Fault(pattern, status, times, None))
        return fault

    def hold(self, pattern):
        """Keep the next matching request waiting until the fault's gate is set."""
        self.api.faults.append(fault := Fault(pattern, None, 1, asyncio.Event()))
        return fault

    def give_up(self):
        """End the wait for every reply, once the bot is known to be dead."""
        for interaction in self.api.interactions.values():
            interaction.show(None)
        self.api.interactions.clear()


@dataclass(frozen=True)
class Seat:
    """A member in a channel. Each action returns what they are shown, or None if it failed."""

    discord: FakeDiscord
    guild: str
    channel: str
    user: str
    rights: int
    installed_by: str = ""  # the member whose own install it is, if not the server's

    async def command(self, path, /, **options):
        return await self._interact(COMMAND, payloads.command(path, options))

    async def type(self, path, option, text):
        return await self._interact(AUTOCOMPLETE, payloads.command(path, {option: text}, option))

    async def press(self, message, label, is_quiet=False):
        data = {"component_type": 2, "custom_id": buttons(message)[label]["custom_id"]}
        return await self._interact(COMPONENT, data, message, is_quiet)

    async def submit(self, message, modal, text):
        """Fill in a modal of one field, which a button of the message opened."""
        [label] = modal["components"]
        field = {"type": 4, "custom_id": label["component"]["custom_id"], "value": text}
        data = {"custom_id": modal["custom_id"], "components": [{"type": 18, "component": field}]}
        return await self._interact(MODAL_SUBMIT, data, message)

    async def react(self, message, emoji, added=True):
        event = "MESSAGE_REACTION_ADD" if added else "MESSAGE_REACTION_REMOVE"
        reaction = payloads.reaction(self, message["id"], emoji, added)
        await self.discord.gateway.dispatch(event, reaction)

    async def _interact(self, kind, data, pressed=None, is_quiet=False):
        interaction = Interaction(self.channel, pressed, is_quiet)
        self.discord.api.interactions[interaction.token] = interaction
        event = payloads.interaction(self, interaction.id, interaction.token, kind, data, pressed)
        await self.discord.gateway.dispatch("INTERACTION_CREATE", event)
        deadline = asyncio.get_running_loop().call_later(
            DEADLINE_SECONDS, lambda: interaction.acknowledged or interaction.show(None)
        )
        try:
            return await interaction.reply
        finally:
            deadline.cancel()


@asynccontextmanager
async def fake_discord():
    discord = FakeDiscord()
    runner = web.AppRunner(discord.api.application(), access_log=None, shutdown_timeout=0.1)
    await runner.setup()
    try:
        await web.TCPSite(runner, "127.0.0.1", 0, backlog=2_048).start()
        [(_, discord.port)] = runner.addresses
        discord.gateway.url = f"ws://127.0.0.1:{discord.port}/gateway"
        yield discord
    finally:
        await runner.cleanup()


async def until(condition, seconds=20):
    """Wait for the condition to hold. Raises TimeoutError."""
    async with asyncio.timeout(seconds):
        while not condition():  # noqa: ASYNC110 - it may depend on another process
            await asyncio.sleep(0.01)
