"""Who leads a space, this week and of all time."""

from typing import NamedTuple

from bot.model.outcomes import Feat
from bot.services.riddles.daily import Daily
from bot.storage.database import Database
from bot.storage.games import feats


class Placing(NamedTuple):
    rank: int  # from 1, and shared by equals
    member: str
    score: int


class Rankings(NamedTuple):
    stumps: list[Placing]
    riddles: list[Placing]
    streaks: list[Placing]


class Leaderboard:
    def __init__(self, db: Database, daily: Daily) -> None:
        self._db = db
        self._daily = daily

    async def this_week(self, space: str) -> Rankings:
        """Since Monday in the space's time zone, with the streaks that are still alive."""
        today = await self._daily.day(space)
        monday = await self._daily.opening(space, today - (today - 1) % 7)
        return await self._with(
            await feats.streaks_since(self._db, space, today - 1), space, monday
        )

    async def all_time(self, space: str) -> Rankings:
        return await self._with(await feats.longest_streaks(self._db, space), space, None)

    async def _with(self, streaks: feats.Scores, space: str, since: float | None) -> Rankings:
        stumps = await feats.counts(self._db, space, Feat.STUMP, since)
        riddles = await feats.counts(self._db, space, Feat.RIDDLE, since)
        return Rankings(_ranked(stumps), _ranked(riddles), _ranked(streaks))


def _ranked(scores: feats.Scores) -> list[Placing]:
    ranks: dict[int, int] = {}
    return [
        Placing(ranks.setdefault(score, position), member, score)
        for position, (member, score) in enumerate(scores, start=1)
    ]
