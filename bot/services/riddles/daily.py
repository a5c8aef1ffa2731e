"""The daily riddle: one secret a day for a space, and one game of it for each member."""

from typing import NamedTuple

from bot import limits
from bot.errors import Refusal
from bot.model.actor import Actor, Clock
from bot.model.games.base import Phase, Setup
from bot.model.games.riddle import DailyRiddle, Puzzle, Streak
from bot.runtime.locks import Locks
from bot.runtime.workers import Workers
from bot.services.decks.catalogue import Catalogue
from bot.services.decks.edition import PlayableEdition
from bot.services.games.rules import GameView
from bot.services.games.running import Games
from bot.services.riddles import calendar, puzzles
from bot.services.spaces.settings import Spaces
from bot.storage.database import Database
from bot.storage.games import dailies, feats

USUAL_DECK = "characters"


class Today(NamedTuple):
    day: int
    edition: PlayableEdition
    puzzle: Puzzle


class Daily:
    def __init__(
        self,
        db: Database,
        clock: Clock,
        workers: Workers,
        catalogue: Catalogue,
        spaces: Spaces,
        games: Games,
    ) -> None:
        self._db = db
        self._clock = clock
        self._workers = workers
        self._catalogue = catalogue
        self._spaces = spaces
        self._games = games
        self._locks = Locks()

    async def day(self, space: str) -> int:
        """Today, unless a clock or time zone has been set back from a day that has begun."""
        today = calendar.day_at(self._clock(), await self._zone(space))
        return await dailies.latest_day(self._db, space, today, today + 2) or today

    async def closing(self, space: str, day: int) -> float:
        """When the day's games end, a little after the next day begins."""
        return await self.opening(space, day + 1) + limits.DAILY_GRACE_SECONDS

    async def opening(self, space: str, day: int) -> float:
        return calendar.moment_of(day, await self._zone(space))

    async def today(self, space: str) -> Today:
        """The secret is drawn at first need, and again only if it has been removed."""
        async with self._locks[space]:
            day = await self.day(space)
            drawn = await dailies.on(self._db, space, day)
            edition = drawn and await self.edition(space, drawn.deck)
            if drawn and edition and edition.item(drawn.puzzle.item):
                return Today(day, edition, drawn.puzzle)
            edition = await self.next_edition(space)
            used = await dailies.secrets(self._db, space, edition.name)
            puzzle = await self._workers.run(space, puzzles.draw, edition, (), used)
            await self._db.write(
                dailies.put(space, day, edition.name, puzzle),
                dailies.purge(space, before=day - limits.DAILY_MEMORY_DAYS),
            )
            return Today(day, edition, puzzle)

    async def edition(self, space: str, deck: str | None) -> PlayableEdition | None:
        """None if the deck is gone, or cannot give a game."""
        shelf = await self._catalogue.shelf(space)
        if not (deck and deck in shelf.playable):
            return None
        edition = await self._catalogue.open_playable(shelf, deck, with_learning=True)
        return edition if edition.is_ready else None

    async def next_edition(self, space: str) -> PlayableEdition:
        """The deck that the next secret will come from."""
        settings = await self._spaces.settings(space)
        for deck in (settings.daily_deck, settings.default_deck):
            if edition := await self.edition(space, deck):
                return edition
        return await self._games.edition_for(space, Setup(USUAL_DECK))

    async def open(self, actor: Actor, language: str) -> GameView[DailyRiddle]:
        """The member's game of today, begun if need be. It may have ended."""
        async with self._locks[actor]:
            day, edition, puzzle = await self.today(actor.space)
            seat = _seat(actor, day)
            game = await self._games.latest_in(actor.space, seat)
            if isinstance(game, DailyRiddle):
                is_current = game.phase.running and game.puzzle == puzzle
                if is_current or game.phase in (Phase.WON, Phase.LOST):
                    return await self._games.look(actor.space, game.id)
                await self._games.stop(actor.space, game.id, Phase.ABANDONED)
            if await dailies.has_played(self._db, actor, day):  # its game has been cleared away
                raise Refusal("daily-played")
            setup = Setup(edition.name)
            return await self._games.start(
                DailyRiddle, actor, seat, setup, language, edition, puzzle=puzzle, day=day
            )

    async def running(self, actor: Actor) -> DailyRiddle | None:
        """The member's game of today, or else of a yesterday that has not yet closed."""
        today = await self.day(actor.space)
        for day in (today, today - 1):
            game = await self._games.running_in(actor.space, _seat(actor, day))
            if isinstance(game, DailyRiddle) and not await self.has_closed(game):
                return game
        return None

    async def has_closed(self, game: DailyRiddle) -> bool:
        return self._clock() >= await self.closing(game.space, game.day)

    async def streak(self, actor: Actor) -> Streak:
        """A streak lives until a whole day has been missed."""
        return await feats.streak(self._db, actor, await self.day(actor.space) - 1)

    async def _zone(self, space: str) -> str:
        return (await self._spaces.settings(space)).time_zone


def _seat(actor: Actor, day: int) -> str:
    return f"daily {day} {actor.member}"
