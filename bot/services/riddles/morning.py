"""The morning post about the daily: at most one a day, and only where moderators asked for it."""

from typing import NamedTuple

from bot.errors import Refusal, StorageFault
from bot.model.actor import Clock
from bot.model.pictures import Picture
from bot.model.spaces import Job, Settings
from bot.runtime.rates import Throttled
from bot.services.riddles import calendar
from bot.services.riddles.daily import Daily, Today
from bot.services.spaces.settings import Spaces
from bot.storage.database import Conflict, Database, Statement
from bot.storage.games import dailies
from bot.storage.spaces import jobs
from data import Item

ACTION = "daily-morning"  # the job's key, and the dialog that it leads to


class Yesterday(NamedTuple):
    item: Item | None  # None if it has been removed since
    picture: Picture | None
    par: int
    players: int
    winners: list[tuple[str, int]]  # with their turns, fewest first


class Bulletin(NamedTuple):
    today: Today
    yesterday: Yesterday | None


class Morning:
    def __init__(self, db: Database, clock: Clock, spaces: Spaces, daily: Daily) -> None:
        self._db = db
        self._clock = clock
        self._spaces = spaces
        self._daily = daily

    async def plan(self, space: str, settings: Settings, language: str) -> None:
        """Call it before saving the settings: a job that they do not bear out posts nothing."""
        await self._db.write(*self._next(space, settings, language))

    async def claim(self, space: str, channel: str, language: str) -> Bulletin | None:
        """Plan the next post, and give what this one should say, if it is due and not yet made.

        After downtime, only the present day's post is made, and not before its morning.
        """
        settings, now = await self._spaces.settings(space), self._clock()
        upcoming = self._next(space, settings, language)
        day = await self._daily.day(space)
        is_due = now >= calendar.moment_of(day, settings.time_zone, calendar.MORNING)
        if is_due and channel == settings.daily_channel:
            try:
                bulletin = Bulletin(
                    await self._daily.today(space), await self._looking_back(space, day - 1)
                )
                await self._db.write(dailies.claim_post(space, day), *upcoming)
            except (StorageFault, Throttled):
                raise  # and the job is tried again
            except (Conflict, Refusal):
                pass  # it has been posted, or no deck can give a riddle today
            else:
                return bulletin
        await self._db.write(*upcoming)
        return None

    async def note_failure(self, space: str, day: int) -> None:
        await self._db.write(dailies.fail_post(space, day))

    async def last_failed(self, space: str) -> bool:
        return await dailies.last_post_failed(self._db, space)

    def _next(self, space: str, settings: Settings, language: str) -> list[Statement]:
        if settings.daily_channel is None:
            return []
        due = calendar.next_morning(self._clock(), settings.time_zone)
        return [jobs.put(Job(space, ACTION, due, ACTION, settings.daily_channel, language))]

    async def _looking_back(self, space: str, day: int) -> Yesterday | None:
        drawn = await dailies.on(self._db, space, day)
        if drawn is None:
            return None
        edition = await self._daily.edition(space, drawn.deck)
        results = await dailies.results_on(self._db, space, day)
        winners = [(member, turns) for member, won, turns in results if won]
        item = edition.item(drawn.puzzle.item) if edition else None
        picture = edition.picture(item) if edition and item else None
        return Yesterday(item, picture, drawn.puzzle.par, len(results), winners)
