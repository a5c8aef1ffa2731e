"""What a service that has pictures must provide, and how any of them is spoken to."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Sequence
from http import HTTPStatus
from typing import TYPE_CHECKING, Any, ClassVar, TypeVar

from pydantic import BaseModel, ValidationError

from bot import limits, text
from bot.errors import Refusal
from bot.model.pictures import Picture
from data import Item

if TYPE_CHECKING:
    import aiohttp

Reply = TypeVar("Reply", bound=BaseModel)

SWITCHED_OFF_SECONDS = 60 * 60  # how long to stay away after a 403


class Unavailable(Exception):
    """The service gave no usable answer, and asks to be left alone for `seconds`."""

    def __init__(self, why: str, seconds: float = 0) -> None:
        super().__init__(why)
        self.seconds = seconds


class PictureSource(ABC):
    name: ClassVar[str]
    batch: ClassVar[int]  # items in one request
    spacing: float  # seconds between requests

    def __init__(self, session: aiohttp.ClientSession, endpoint: str) -> None:
        self._session = session
        self._endpoint = endpoint

    @abstractmethod
    def covers(self, item: Item) -> bool:
        """Whether there is any point in asking about the item."""

    @abstractmethod
    async def find(self, items: Sequence[Item]) -> list[Picture | None]:
        """One request. None for each item that has no picture that is surely its own."""

    async def _ask(self, shape: type[Reply], method: str, **options: Any) -> Reply:
        """Raises Unavailable."""
        from aiohttp import ClientError  # slow to import, and the terminal looks nothing up

        try:
            async with self._session.request(
                method, self._endpoint, allow_redirects=False, **options
            ) as response:
                if response.status != HTTPStatus.OK:
                    raise Unavailable(f"HTTP {response.status}", _rest_asked(response))
                return shape.model_validate_json(await _body(response))
        except (ClientError, TimeoutError, ValidationError) as error:
            raise Unavailable(type(error).__name__) from None


def link_under(url: str, *prefixes: str) -> str | None:
    """The link, if it is well formed and starts with one of the prefixes."""
    try:
        link = text.image_link(url)
    except Refusal:
        return None
    return link if link and link.startswith(prefixes) else None


def _rest_asked(response: aiohttp.ClientResponse) -> float:
    asked = response.headers.get("Retry-After", "")
    seconds = float(asked) if asked.isdecimal() else 0
    return max(seconds, SWITCHED_OFF_SECONDS if response.status == HTTPStatus.FORBIDDEN else 0)


async def _body(response: aiohttp.ClientResponse) -> bytearray:
    body = bytearray()
    async for chunk in response.content.iter_chunked(2**16):
        body += chunk
        if len(body) > limits.LOOKUP_REPLY_BYTES:
            raise Unavailable("too long a reply")
    return body
