"""The one way in which look-ups are switched on."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import NamedTuple

import aiohttp

from bot import __version__
from bot.services.pictures.anilist import AniList
from bot.services.pictures.gallery import Gallery
from bot.services.pictures.wikipedia import Wikipedia

TIMEOUT = aiohttp.ClientTimeout(total=10)


class Endpoints(NamedTuple):
    anilist: str
    wikipedia: str


@asynccontextmanager
async def looking_up(gallery: Gallery, endpoints: Endpoints, contact: str) -> AsyncIterator[None]:
    """`contact` tells the services whom to reach, as Wikimedia's terms require."""
    agent = f"Hunch/{__version__} ({contact}) aiohttp/{aiohttp.__version__}"
    async with aiohttp.ClientSession(
        headers={"User-Agent": agent}, timeout=TIMEOUT, cookie_jar=aiohttp.DummyCookieJar()
    ) as session:
        sources = AniList(session, endpoints.anilist), Wikipedia(session, endpoints.wikipedia)
        async with gallery.looking_up(sources):
            yield
