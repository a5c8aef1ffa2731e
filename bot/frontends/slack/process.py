"""Running the Slack bot until it is told to stop."""

import asyncio
import re
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager

import aiohttp
from cachetools import TTLCache
from pydantic import SecretStr
from slack_bolt.adapter.socket_mode.async_handler import AsyncSocketModeHandler
from slack_sdk.web.async_client import AsyncWebClient

from bot import limits
from bot.config import Config
from bot.errors import Refusal, Undelivered
from bot.frontends.hosting import hosted
from bot.frontends.lookups import picture_lookups
from bot.frontends.slack.api import TIMEOUT, Rejected, delivering, web_client
from bot.frontends.slack.app import build_app
from bot.frontends.slack.chat import Workspace
from bot.frontends.slack.ids import PLATFORM, space_of
from bot.frontends.slack.members import Members
from bot.services import Services
from bot.wording import Words

_SLACKS_OWN_FAULTS = {"ratelimited", "internal_error", "fatal_error", "service_unavailable"}


async def run(config: Config, api_url: str = AsyncWebClient.BASE_URL) -> None:
    bot_token = _token(config.slack_bot_token, "xoxb", "slack-bot-token-missing")
    app_token = _token(config.slack_app_token, "xapp", "slack-app-token-missing")
    async with hosted(config, PLATFORM) as host:
        await host.pace_logins()
        async with (
            connected(host.services, bot_token, app_token, api_url) as workspace,
            picture_lookups(host.services, config, api_url, workspace.profile),
        ):
            print(Words(config.hunch_language)("slack-ready", workspace=workspace.name), flush=True)
            for_ever = asyncio.Event().wait()  # the client reconnects by itself
            await host.until_stopped(for_ever, workspace.courier)


@asynccontextmanager
async def connected(
    services: Services, bot_token: str, app_token: str, api_url: str
) -> AsyncIterator[Workspace]:
    """Serve Slack for the length of the block."""
    async with aiohttp.ClientSession(timeout=TIMEOUT) as session:
        web = web_client(bot_token, session, api_url)
        with _logging_in("slack-bot-token-refused"):
            identity = await web.auth_test()
        # The client would ask for this itself, but it retries a refused token for ever.
        with _logging_in("slack-app-token-refused"):
            socket = await web.apps_connections_open(app_token=app_token)
        present = {space_of(identity["team_id"])}
        await services.retention.roll_call(present, lambda space: space.startswith(space_of("")))
        workspace = Workspace(
            web,
            Members(web, services.clock),
            identity["url"],
            identity["team"],
            f"https://slack.com/services/{identity['bot_id']}",
            TTLCache(limits.LIVE_GAMES, limits.IDLE_SECONDS, services.clock),
        )
        handler = AsyncSocketModeHandler(build_app(services, workspace), app_token)
        handler.client.wss_uri = socket["url"]
        try:
            await handler.connect_async()  # type: ignore[no-untyped-call]
            yield workspace
        finally:
            await handler.close_async()  # type: ignore[no-untyped-call]


def _token(secret: SecretStr | None, kind: str, if_missing: str) -> str:
    """The two tokens are easily swapped, so one of the wrong kind counts as missing."""
    token = secret.get_secret_value() if secret else ""
    if not re.fullmatch(rf"{kind}-[!-~]+", token):
        raise Refusal(if_missing)
    return token


@contextmanager
def _logging_in(if_refused: str) -> Iterator[None]:
    try:
        with delivering():
            yield
    except Undelivered as failure:
        refused = isinstance(failure, Rejected) and failure.code not in _SLACKS_OWN_FAULTS
        raise Refusal(if_refused if refused else "slack-unreachable", code=str(failure)) from None
