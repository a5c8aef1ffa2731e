"""Running the Discord bot until it is told to stop."""

from collections.abc import Iterator
from contextlib import contextmanager

import aiohttp
import discord

from bot.config import Config
from bot.errors import Refusal
from bot.frontends.discord.client import HunchClient
from bot.frontends.hosting import hosted
from bot.frontends.lookups import picture_lookups
from bot.wording import Words

# The gateway's close codes after which discord.py rightly does not reconnect.
_CLOSINGS = {
    4004: "discord-token-refused",
    4010: "discord-shards-changed",
    4011: "discord-shards-changed",
}


async def run(config: Config) -> None:
    if config.discord_token is None:
        raise Refusal("discord-token-missing")
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False  # Hunch has no voice
    async with (
        hosted(config, "discord") as host,
        HunchClient(host.services, host.pace_logins) as client,
    ):
        with _explained_failures():
            await client.login(config.discord_token.get_secret_value())
        print(Words(config.hunch_language)("discord-invite", link=client.invite_link), flush=True)
        profile = f"https://discord.com/users/{client.application_id}"
        async with picture_lookups(host.services, config, discord.http.Route.BASE, profile):
            with _explained_failures():
                await host.until_stopped(client.connect(), client.courier)


@contextmanager
def _explained_failures() -> Iterator[None]:
    """discord.py rides out faults once it is connected. These are the ones that it gives up on."""
    try:
        yield
    except discord.LoginFailure:
        raise Refusal("discord-token-refused") from None
    except discord.PrivilegedIntentsRequired:
        raise Refusal("discord-closed", code="4014") from None
    except discord.ConnectionClosed as error:
        raise Refusal(_CLOSINGS.get(error.code, "discord-closed"), code=str(error.code)) from None
    except discord.HTTPException as error:
        raise Refusal("discord-unreachable", why=f"HTTP {error.status}") from None
    except (discord.RateLimited, aiohttp.ClientError, OSError) as error:
        raise Refusal("discord-unreachable", why=type(error).__name__) from None
