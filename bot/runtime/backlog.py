"""Telling a burst, which is worth waiting out, from a backlog that would never clear."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager

from bot import limits
from bot.model.actor import Clock

log = logging.getLogger(__name__)


class Backlog:
    """An overdue request costs more than a prompt one, so enough of them keep the rest overdue."""

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._overdue = 0
        self._long_since = 0.0

    @property
    def is_standing(self) -> bool:
        """Whether it has been long for so long that only turning requests away will clear it."""
        is_long = self._overdue > limits.OVERDUE_REQUESTS
        return is_long and self._clock() - self._long_since > limits.OVERDUE_SECONDS

    @contextmanager
    def overdue(self) -> Iterator[None]:
        if self._overdue == limits.OVERDUE_REQUESTS:
            self._long_since = self._clock()
        self._overdue += 1
        try:
            yield
        finally:
            if self._overdue == limits.OVERDUE_REQUESTS + 1 and self.is_standing:
                log.warning("Overloaded: presses went unanswered until the backlog had cleared")
            self._overdue -= 1
