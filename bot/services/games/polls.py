"""Taking votes, and closing each poll on time.

A vote is one row, so a crowd's share their commits and none is held in memory. The first brings
a job, which counts them at intervals until the poll closes.
"""

from typing import NamedTuple

from cachetools import TTLCache

from bot import limits
from bot.model.actor import Actor, Clock
from bot.model.games.voting import Decide, Poll, VotingGame
from bot.model.spaces import Job
from bot.services.decks.edition import PlayableEdition
from bot.services.games.running import Games
from bot.storage.database import Database, Statement
from bot.storage.games import votes
from bot.storage.spaces import jobs
from engine import Answer

COUNT = "vote-count"  # the dialog that the job leads to


class PollView(NamedTuple):
    game: VotingGame
    edition: PlayableEdition
    poll: Poll


class Polls:
    def __init__(self, db: Database, clock: Clock, games: Games) -> None:
        self._db = db
        self._clock = clock
        self._games = games
        self._refreshed: TTLCache[tuple[str, int], bool] = TTLCache(
            limits.LIVE_GAMES, limits.TALLY_SECONDS, clock
        )

    async def vote(
        self, actor: Actor, game_id: str, version: int, answer: Answer
    ) -> PollView | None:
        """Save the vote, in place of the member's last, unless its poll has closed.

        Returns a view if the screen that was pressed needs it now: to show that the clock has
        started, or because it is out of date. Of many such presses at once, only one gets it.
        """
        game, _ = await self._games.look(actor.space, game_id)
        if game.version == version and game.takes_votes:
            closes, now = await votes.closes(self._db, game), self._clock()
            if closes is not None and now >= closes:
                if now >= closes + limits.TALLY_SECONDS:  # its job may have failed
                    await self._db.write(_count(game, closes))
                return None
            cast = votes.cast(game, actor.member, answer, now + limits.VOTE_SECONDS)
            if closes is not None:
                await self._db.write(cast)
                return None
            await self._db.write(cast, _count(game, now + limits.TALLY_SECONDS))
        if (game_id, version) in self._refreshed:
            return None
        self._refreshed[game_id, version] = True
        return await self._look(actor.space, game_id)

    async def count(self, space: str, game_id: str, shown: str) -> PollView | None:
        """Close the poll if its time is up. Returns None if the tally is still the one `shown`."""
        now = self._clock()
        await self._db.write()  # so that every vote that came before now has been saved
        game, _, poll = view = await self._look(space, game_id)
        if poll.closes is None:
            return view
        if now < poll.closes:
            tally = ",".join(map(str, poll.counts))
            await self._db.write(_count(game, min(now + limits.TALLY_SECONDS, poll.closes), tally))
            return None if tally == shown else view
        if answer := (poll.on_guess() if game.is_on_guess else poll.on_question()):
            starter = Actor(space, game.player)
            await self._games.play(starter, game.id, game.version, Decide(answer, poll))
        else:
            await self._db.write(votes.stop_clock(game, now))
        return await self._look(space, game_id)

    async def _look(self, space: str, game_id: str) -> PollView:
        game, edition = await self._games.look(space, game_id)
        return PollView(game, edition, await votes.poll(self._db, game))


def _count(game: VotingGame, due: float, shown: str = "") -> Statement:
    action = f"{COUNT}:{game.id}:{shown}"
    return jobs.put(Job(game.space, f"vote {game.id}", due, action, game.channel, game.language))
