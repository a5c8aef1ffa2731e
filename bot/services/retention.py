"""Erasing what a member asks to have erased, and what has been kept for long enough."""

from collections.abc import Callable, Collection

from bot import limits
from bot.actor import Clock
from bot.services.games import Games
from bot.services.library import Library
from bot.services.spaces import Spaces
from bot.storage import drafts, erasure, games, spaces, suggestions
from bot.storage.database import Database
from bot.storage.games import Phase


class Retention:
    def __init__(
        self, db: Database, clock: Clock, library: Library, spaces: Spaces, games: Games
    ) -> None:
        self._db = db
        self._clock = clock
        self._library = library
        self._spaces = spaces
        self._games = games

    async def forget_member(self, member: str) -> None:
        """Erase the member's records everywhere, and the space named after them, their DMs."""
        taught = await erasure.spaces_taught_by(self._db, member)
        await self._db.write(*erasure.member(member))
        self._games.forget(lambda game: game.player == member)
        for space in taught:
            self._library.forget(space)
        await self.erase_space(member)

    async def erase_space(self, space: str) -> None:
        await self._db.write(*erasure.space(space))
        self._games.forget(lambda game: game.space == space)
        self._library.forget(space)
        self._spaces.forget(space)

    async def joined(self, space: str) -> None:
        await self._db.write(spaces.mark_present(space))

    async def left(self, space: str) -> None:
        await self._db.write(spaces.mark_left(space, self._clock()))

    async def roll_call(self, present: Collection[str], is_ours: Callable[[str], bool]) -> None:
        """Catch up with the servers that added or removed the bot while it was down."""
        known = list(filter(is_ours, await erasure.spaces_with_data(self._db)))
        await self._db.write(
            *(spaces.mark_present(space) for space in known if space in present),
            *(spaces.mark_left(space, self._clock()) for space in known if space not in present),
        )

    async def sweep(self) -> None:
        now = self._clock()
        for session in await games.idle(self._db, now - limits.RUNNING_GAME_SECONDS):
            await self._games.stop(session.space, session.id, Phase.ABANDONED)
        await self._db.write(
            games.purge_ended(now - limits.ENDED_GAME_SECONDS),
            drafts.purge(now - limits.DRAFT_SECONDS),
            suggestions.purge(now - limits.SUGGESTION_SECONDS),
        )
        for space in await spaces.left_before(self._db, now - limits.LEFT_SERVER_SECONDS):
            await self.erase_space(space)
