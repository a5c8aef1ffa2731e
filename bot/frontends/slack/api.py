"""Calls to Slack, and their failures as the dialogs know them."""

import logging
import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any

import aiohttp
from slack_sdk.errors import SlackApiError
from slack_sdk.http_retry.builtin_async_handlers import (
    AsyncConnectionErrorRetryHandler,
    AsyncRateLimitErrorRetryHandler,
)
from slack_sdk.web.async_client import AsyncWebClient
from slack_sdk.webhook.async_client import AsyncWebhookClient

from bot.errors import Undelivered

Json = dict[str, Any]

TIMEOUT = aiohttp.ClientTimeout(total=20)  # Slack may spend ten seconds on fetching a picture
_FIELD_AT_FAULT = re.compile(r"\[json-pointer:(/[a-z0-9_/]+)\]")

# Below this level Slack's libraries log whole payloads, members' text and reply addresses included.
library_log = logging.getLogger("slack")
library_log.setLevel(logging.ERROR)


class Rejected(Undelivered):
    """Slack answered, and the answer was no."""

    def __init__(self, code: str, fields: Sequence[str] = ()) -> None:
        super().__init__(", in ".join((code, *fields)))
        self.code = code


class _RetryNewMessages(AsyncRateLimitErrorRetryHandler):
    """Only a new message is worth waiting for. The rest would come too late, or hold up a game."""

    async def _can_retry_async(self, **call: Any) -> bool:
        is_new = call["request"].url.endswith("chat.postMessage")
        return is_new and await super()._can_retry_async(**call)


@contextmanager
def delivering() -> Iterator[None]:
    """Only codes and fields' paths go into the error: Slack's text can quote what was sent."""
    try:
        yield
    except SlackApiError as error:
        answer = getattr(error.response, "data", None)
        if isinstance(answer, dict) and "error" in answer:
            fields = _FIELD_AT_FAULT.findall(str(answer.get("response_metadata")))
            raise Rejected(answer["error"], fields[:5]) from None
        raise Undelivered("an unreadable answer") from None
    except (aiohttp.ClientError, OSError) as error:
        raise Undelivered(type(error).__name__) from None


def web_client(token: str, session: aiohttp.ClientSession, base_url: str) -> AsyncWebClient:
    retries = [AsyncConnectionErrorRetryHandler(), _RetryNewMessages(max_retry_count=2)]
    return AsyncWebClient(
        token, base_url, session=session, logger=library_log, retry_handlers=retries
    )


async def respond(web: AsyncWebClient, url: str, message: Json) -> None:
    """Send to a response_url. One is good for five uses in 30 minutes, outside any quota."""
    hook = AsyncWebhookClient(url, session=web.session, logger=library_log)
    with delivering():
        answer = await hook.send_dict(message)
    if answer.status_code != 200:
        is_code = re.fullmatch(r"[a-z_]{1,40}", answer.body)
        raise Rejected(answer.body if is_code else f"http_{answer.status_code}")
