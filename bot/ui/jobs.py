"""How a scheduled job reaches its dialog: the one way to post or repaint without a request."""

import logging
from collections.abc import Callable

from bot.errors import Refusal, StorageFault, Undelivered
from bot.model.spaces import Job
from bot.runtime.rates import Throttled
from bot.services import Services
from bot.ui.chat import Chat
from bot.ui.routing import Request, route
from bot.wording import Words

log = logging.getLogger(__name__)

Courier = Callable[[Job], Chat]
"""Gives a chat for the job's space and channel with no member: it can only `post` and `repaint`."""


async def perform(services: Services, courier: Courier, job: Job) -> None:
    """Raises if the job is worth trying again. A message that may have gone out is not."""
    target, arguments = route(job.action)
    settings = await services.spaces.settings(job.space)
    words = Words(settings.language or job.language)
    with services.in_flight.counted():
        try:
            await target(Request(services, courier(job), settings, words), *arguments)
        except (StorageFault, Throttled):
            raise
        except (Refusal, Undelivered) as failure:
            log.warning("The job %s was given up: %s", target.name, failure)
