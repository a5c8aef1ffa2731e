"""Whether a running bot looks pictures up, and where."""

from contextlib import AbstractAsyncContextManager, nullcontext
from urllib.parse import urlsplit

from bot.config import Config
from bot.services import Services
from bot.services.pictures.online import Endpoints, looking_up

_LIVE = Endpoints("https://graphql.anilist.co", "https://en.wikipedia.org/w/api.php")
_LIVE_PLATFORMS = ("discord.com", "slack.com", "www.slack.com")


def endpoints(config: Config, platform_api: str) -> Endpoints | None:
    """A bot that is talking to a stand-in for its platform must not call the real services."""
    is_live = urlsplit(platform_api).hostname in _LIVE_PLATFORMS
    return _LIVE if config.hunch_picture_lookup and is_live else None


def picture_lookups(
    services: Services, config: Config, platform_api: str, profile: str
) -> AbstractAsyncContextManager[None]:
    """`profile` is the bot's own page, which stands in if the operator has given no contact."""
    if where := endpoints(config, platform_api):
        return looking_up(services.gallery, where, config.hunch_contact or profile)
    return nullcontext()
