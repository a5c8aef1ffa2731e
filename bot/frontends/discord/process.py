"""Running the Discord bot until it is told to stop."""

import asyncio

import discord

from bot.config import Config
from bot.errors import Refusal
from bot.frontends.discord.client import HunchClient
from bot.services import open_services
from bot.services.upkeep import Upkeep
from bot.wording import Words


async def run(config: Config) -> None:
    if config.discord_token is None:
        raise Refusal("discord-token-missing")
    async with open_services(config.database) as services, HunchClient(services) as client:
        try:
            await client.login(config.discord_token.get_secret_value())
        except discord.LoginFailure:
            raise Refusal("discord-token-refused") from None
        print(Words(config.hunch_language)("discord-invite", link=client.invite_link), flush=True)
        upkeep = asyncio.create_task(Upkeep(services).run())
        try:
            await client.connect()
        finally:
            upkeep.cancel()
