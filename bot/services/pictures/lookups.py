"""One source's queue: what is wanted of it, what it has said, and when to leave it alone."""

import asyncio
import logging
from collections import deque
from collections.abc import Callable, Sequence

from cachetools import TTLCache

from bot import limits
from bot.model.actor import Clock
from bot.model.pictures import Finding, Picture
from bot.services.pictures.source import PictureSource, Unavailable
from bot.storage.database import Database
from bot.storage.decks import findings
from data import Item

log = logging.getLogger(__name__)

PICTURE_SECONDS = 7 * limits.DAY
MISS_SECONDS = 3 * limits.DAY
WANTED_SECONDS = 60  # after which the game has moved on
FIRST_REST_SECONDS, LONGEST_REST_SECONDS = 15, 60 * 60


def key_of(item: Item) -> str:
    """Changes if the item is renamed, or a release corrects its article."""
    return "\t".join((item.name, item.description, item.article or ""))


class Lookups:
    def __init__(self, source: PictureSource, db: Database, clock: Clock) -> None:
        self._source = source
        self._db = db
        self._clock = clock
        self._known: dict[str, Finding] = {}
        self._wanted: TTLCache[str, deque[Item]] = TTLCache(
            limits.LOOKUP_SPACES, WANTED_SECONDS, clock
        )
        self._has_work = asyncio.Event()
        self._failures = 0  # in a row
        self._rests_until = 0.0

    async def load(self) -> None:
        self._known = await findings.of_source(self._db, self._source.name)

    def picture(self, item: Item) -> Picture | None:
        finding = self._finding(item)
        return finding.picture if finding else None

    def may_find(self, item: Item) -> bool:
        resting = self._clock() < self._rests_until
        return not resting and self._finding(item) is None and self._source.covers(item)

    def want(self, space: str, items: Sequence[Item]) -> None:
        """These go to the front of the space's queue, and its oldest may fall off the end."""
        if new := list(filter(self.may_find, items)):
            older = [item for item in self._wanted.get(space, ()) if item not in new]
            self._wanted[space] = deque([*new, *older][: limits.LOOKUPS_PER_SERVER])
            self._has_work.set()

    async def run(self, on_progress: Callable[[], None]) -> None:
        """One request at a time, for ever."""
        while await self._has_work.wait():
            if batch := self._next_batch():
                try:
                    await self._find(batch)
                except Unavailable as failure:
                    self._rest(failure)
                except Exception as error:
                    log.exception("A look-up failed")
                    self._rest(Unavailable(type(error).__name__))
                on_progress()
                await asyncio.sleep(self._source.spacing)
            else:
                self._has_work.clear()

    def _finding(self, item: Item) -> Finding | None:
        finding = self._known.get(key_of(item))
        return finding if finding and finding.expires > self._clock() else None

    def _next_batch(self) -> list[Item]:
        """Spaces take turns, so that a busy one cannot keep the rest waiting."""
        batch: list[Item] = []
        while self._wanted and len(batch) < self._source.batch:
            space, queue = self._wanted.popitem()  # the one that was served longest ago
            item = queue.popleft()
            if item not in batch and self.may_find(item):
                batch.append(item)
            if queue:
                self._wanted[space] = queue
        return batch

    async def _find(self, batch: Sequence[Item]) -> None:
        pictures, now = await self._source.find(batch), self._clock()
        found = {
            key_of(item): Finding(picture, now + (PICTURE_SECONDS if picture else MISS_SECONDS))
            for item, picture in zip(batch, pictures, strict=True)
        }
        self._failures = 0
        self._known |= found
        self._db.write_later(*findings.put(self._source.name, found))

    def _rest(self, failure: Unavailable) -> None:
        backoff = min(FIRST_REST_SECONDS * 2**self._failures, LONGEST_REST_SECONDS)
        seconds = min(max(failure.seconds, backoff), limits.DAY)
        self._failures += 1
        self._rests_until = self._clock() + seconds
        log.warning("No pictures from %s for %d s: %s", self._source.name, seconds, failure)
