"""Erasing what a member asks to have erased, and what has been kept for long enough."""

import logging
from collections.abc import Callable, Collection
from contextlib import suppress

from cachetools import TTLCache

from bot import limits
from bot.errors import StorageFault
from bot.model.actor import Clock
from bot.model.games.base import Phase
from bot.services.games.running import Games
from bot.services.spaces.member_items import MemberItems
from bot.services.spaces.settings import Spaces
from bot.storage.database import Database, Statement
from bot.storage.decks import acceptances, disputes, findings, suggestions
from bot.storage.games import games
from bot.storage.maintenance import erasure, scrubbing
from bot.storage.spaces import drafts, notes, spaces

log = logging.getLogger(__name__)

_REWRITTEN = "rewritten-at"


class Retention:
    def __init__(
        self, db: Database, clock: Clock, spaces: Spaces, games: Games, member_items: MemberItems
    ) -> None:
        self._db = db
        self._clock = clock
        self._seen: TTLCache[str, bool] = TTLCache(100_000, limits.DAY, clock)
        self._spaces = spaces
        self._games = games
        self._member_items = member_items
        self._unsaved_presence: dict[str, Statement] = {}

    async def forget_member(self, member: str) -> None:
        """Erase the member's records everywhere, and the space named after them, their DMs."""
        for space in await self._member_items.erase(member):
            self._drop_from_memory(space)  # games in play hold the deck as it was
        await self._db.write(*erasure.member(member), *erasure.space(member))
        self._games.forget(lambda game: game.player == member or game.setup.anyone)
        self._drop_from_memory(member)
        await scrubbing.remove_copies(self._db)

    async def erase_space(self, space: str) -> None:
        await self._db.write(*erasure.space(space))
        self._drop_from_memory(space)
        await scrubbing.remove_copies(self._db)

    async def joined(self, space: str) -> None:
        await self._note_presence({space: spaces.mark_present(space)})

    async def used(self, space: str) -> None:
        """A server can have Hunch's commands without its bot, so use counts as presence."""
        if space not in self._seen:
            self._seen[space] = True
            until = self._clock() + limits.DAY + limits.LEFT_SERVER_SECONDS
            key = f"{space} used"
            await self._note_presence({key: spaces.postpone_erasure(space, until)})

    async def left(self, space: str, grace: float = limits.LEFT_SERVER_SECONDS) -> None:
        """The space is erased after `grace` seconds, unless the bot is back by then."""
        await self._note_presence({space: spaces.mark_left(space, self._clock() + grace)})
        self._drop_from_memory(space)  # now, since another platform's process may do the erasing

    async def roll_call(self, present: Collection[str], is_ours: Callable[[str], bool]) -> None:
        """Catch up with the servers that added or removed the bot while it was down."""
        known = filter(is_ours, await erasure.spaces_with_data(self._db))
        erase_at = self._clock() + limits.LEFT_SERVER_SECONDS
        gone = {s: spaces.mark_left(s, erase_at) for s in known if s not in present}
        await self._note_presence(gone | {space: spaces.mark_present(space) for space in present})

    async def sweep(self) -> None:
        now = self._clock()
        await self._save_presence()  # if that fails, nothing may be erased
        await self._abandon_games(idle_since=now - limits.RUNNING_GAME_SECONDS)
        await self._db.write(
            games.purge_ended(now - limits.ENDED_GAME_SECONDS),
            findings.purge(now),
            drafts.purge(now - limits.DRAFT_SECONDS),
            disputes.purge(now - limits.SUGGESTION_SECONDS),
            acceptances.purge(now - limits.SUGGESTION_SECONDS),
            suggestions.purge(now - limits.SUGGESTION_SECONDS),
        )
        for space in await spaces.due_for_erasure(self._db, now):
            await self.erase_space(space)
            log.info("Erased %s, which had removed the bot", space)
        try:
            await self._rewrite_daily(now)
        finally:
            await scrubbing.remove_copies(self._db)

    async def _abandon_games(self, idle_since: float) -> None:
        while idle := await games.idle(self._db, idle_since):
            for game in idle:
                await self._games.stop(game.space, game.id, Phase.ABANDONED)

    async def _rewrite_daily(self, now: float) -> None:
        if abs(now - float(await notes.get(self._db, _REWRITTEN) or 0)) >= limits.DAY:
            await self._db.write(notes.put(_REWRITTEN, str(now)))
            await scrubbing.rewrite(self._db)
            log.info("Rewrote the database in %.1f s", self._clock() - now)

    async def _note_presence(self, marks: dict[str, Statement]) -> None:
        """A platform says this only once, so what cannot be saved now waits for the next sweep."""
        self._unsaved_presence |= marks
        with suppress(StorageFault):
            await self._save_presence()

    async def _save_presence(self) -> None:
        if marks := dict(self._unsaved_presence):
            await self._db.write(*marks.values())
            for space, mark in marks.items():
                if self._unsaved_presence.get(space) is mark:
                    del self._unsaved_presence[space]

    def _drop_from_memory(self, space: str) -> None:
        self._games.forget(lambda game: game.space == space)
        self._spaces.forget(space)
        self._seen.pop(space, None)
