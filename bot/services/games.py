"""Running games: one a channel, one change at a time, and each saved before it is shown."""

import secrets
from collections.abc import Callable
from dataclasses import replace
from typing import TypeVar

from cachetools import TTLCache

from bot import limits
from bot.actor import Actor, Clock
from bot.errors import Refusal
from bot.services.concurrency import Locks
from bot.services.edition import Edition
from bot.services.library import Library, UnknownDeck
from bot.services.match import Match, Position
from bot.services.spaces import Spaces
from bot.services.throttle import FairThreads
from bot.storage import games, lessons, results, suggestions
from bot.storage.database import Database, Statement
from bot.storage.decks import cells
from bot.storage.games import Phase, Session, Setup

T = TypeVar("T")

LIVE_GAMES = 5_000
LIVE_SECONDS = 15 * 60  # an idle game must not pin an old edition of its deck in memory
SHARING_SECONDS = 60  # games that overlap and start this close play on one copy of the learning
QUICK_CELLS = 600_000  # a turn on a deck this small costs less than handing it to a thread
POSTING_SECONDS = 10  # how long a new game holds its channel before it has a message


class Games:
    def __init__(self, db: Database, clock: Clock, library: Library, spaces: Spaces) -> None:
        self._db = db
        self._clock = clock
        self._library = library
        self._spaces = spaces
        self._locks = Locks()
        self._threads = FairThreads()
        self._live: TTLCache[str, Match] = TTLCache(LIVE_GAMES, LIVE_SECONDS, clock)
        self._leaders: TTLCache[tuple[str, str], str] = TTLCache(LIVE_GAMES, SHARING_SECONDS, clock)

    async def running_in(self, space: str, channel: str) -> Session | None:
        return await games.running_in(self._db, space, channel)

    async def latest_in(self, space: str, channel: str) -> Session | None:
        """The channel's newest game, even if it has ended."""
        return await games.latest_in(self._db, space, channel)

    def holds_channel(self, session: Session, against: Actor) -> bool:
        """Whether the game is lively enough to keep this member from starting another."""
        if session.player == against.member and session.phase is not Phase.PLAYING:
            return False
        patience = limits.IDLE_SECONDS if session.message else POSTING_SECONDS
        return self._clock() - session.touched < patience

    async def check_playable(self, space: str, setup: Setup) -> None:
        edition = await self._library.content(space, setup.deck)
        if len(edition.table.items) < 2 or not edition.table.questions:
            raise Refusal("deck-not-ready", deck=edition.name)
        if not set(setup.generations) <= set(edition.index.generations):
            last = max(edition.index.generations, default=0)
            raise Refusal("game-no-such-generation", deck=edition.name, last=last)

    async def start(self, actor: Actor, channel: str, setup: Setup, language: str) -> Position:
        follows = self._leaders.get((actor.space, setup.deck), "") in self._live
        edition = await self._library.learned(actor.space, setup.deck, may_lag=follows)
        session = Session(
            id=secrets.token_hex(8),
            space=actor.space,
            channel=channel,
            player=actor.member,
            language=language,
            setup=replace(setup, deck=edition.name),
            seed=secrets.randbits(32),
            touched=self._clock(),
        )
        async with self._locks[actor.space, channel]:
            if await self.running_in(actor.space, channel):
                raise Refusal("game-busy")
            match = await self._think(actor.space, edition, lambda: Match(session, edition))
            await self._db.write(games.add(match.session))
        self._live[session.id] = match
        if not follows:
            self._leaders[actor.space, setup.deck] = session.id
        return match.position

    async def look(self, space: str, game: str) -> Position:
        async with self._locks[game]:
            return (await self._match(space, game)).position

    async def attach(self, space: str, game: str, message: str) -> None:
        """Remember which message shows the game."""
        await self._amend(space, game, lambda session: replace(session, message=message))

    async def fall_back_to_buttons(self, space: str, game: str) -> Position:
        return await self._amend(
            space,
            game,
            lambda session: replace(session, setup=replace(session.setup, reactions=False)),
        )

    async def play(
        self, actor: Actor, game: str, version: int, act: Callable[[Match], None]
    ) -> Position:
        """Apply `act`, unless the game has moved past the version that the member was shown."""
        async with self._locks[game]:
            match = await self._match(actor.space, game)
            before = match.session
            if not before.admits(actor.member):
                raise Refusal("game-not-yours")
            if before.version != version or not before.phase.running:
                return match.position
            try:
                if before.phase is Phase.PLAYING:
                    await self._think(actor.space, match.edition, lambda: act(match))
                else:  # may search the names
                    await self._threads.run(actor.space, act, match)
                match.session = await self._save(before, match.session, actor.member)
            except BaseException:
                self._live.pop(game, None)  # so that it is rebuilt from what was saved
                raise
            return match.position

    async def stop(self, space: str, game: str, phase: Phase) -> Session:
        """End the game early, if it has not ended."""
        async with self._locks[game]:
            return await self._stop(await self._stored(space, game), phase)

    def forget(self, unwanted: Callable[[Session], bool]) -> None:
        """Call after erasing games from storage."""
        for game, match in list(self._live.items()):
            if unwanted(match.session):
                del self._live[game]

    async def _amend(self, space: str, game: str, edit: Callable[[Session], Session]) -> Position:
        """Save a change that is no move, and so leaves the version as it is."""
        async with self._locks[game]:
            match = await self._match(space, game)
            session = edit(match.session)
            await self._db.write(games.update(session))
            match.session = session
            return match.position

    async def _stored(self, space: str, game: str) -> Session:
        session = await games.by_id(self._db, game)
        if session is None or session.space != space:
            raise Refusal("game-over")
        return session

    async def _match(self, space: str, game: str) -> Match:
        match = self._live.get(game)
        if match and match.session.space == space:
            self._live[game] = match  # starts its time afresh
            return match
        session = await self._stored(space, game)
        try:
            edition = await self._library.learned(space, session.setup.deck)
        except UnknownDeck:
            edition = None
        if edition is None or not edition.listing.playable:
            await self._stop(session, Phase.ABANDONED)
            raise UnknownDeck("deck-gone")
        match = await self._think(space, edition, lambda: Match(session, edition))
        if match.session is not session:
            await self._db.write(games.update(match.session))
        if session.phase.running:
            self._live[game] = match
        return match

    async def _stop(self, session: Session, phase: Phase) -> Session:
        if not session.phase.running:
            return session
        return await self._save(session, replace(session, phase=phase), session.player)

    async def _save(self, before: Session, after: Session, member: str) -> Session:
        after = replace(after, version=before.version + 1, touched=self._clock())
        if after.phase.running:
            await self._db.write(games.update(after))
            return after
        await self._db.write(games.update(after), *await self._outcome(before, after, member))
        self._live.pop(after.id, None)
        self._library.lesson_added(after.space, after.setup.deck)
        return after

    async def _outcome(self, before: Session, after: Session, member: str) -> list[Statement]:
        """What a finished game leaves behind. The member who named the item answers for it."""
        won = after.phase is Phase.WON
        if not won and before.phase is Phase.PLAYING:
            return []  # given up before the bot had had its chance
        space, deck, answers = after.space, after.setup.deck, after.answers
        statements = [results.add(space, deck, after.player, won, len(after.steps), after.item)]
        if after.item and answers and (await self._spaces.settings(space)).learning:
            statements.append(lessons.add(space, deck, member, after.item, answers))
        if after.phase is Phase.LOST and after.typed:
            statements += suggestions.add(space, deck, member, after.typed, answers, after.touched)
        return statements

    async def _think(self, space: str, edition: Edition, work: Callable[[], T]) -> T:
        if cells(edition.table) <= QUICK_CELLS:
            return work()
        return await self._threads.run(space, work)
