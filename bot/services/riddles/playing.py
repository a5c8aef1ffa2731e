"""Starting a channel's riddle, and finding and reading for a riddle of either kind."""

from dataclasses import replace

from bot import text
from bot.errors import Refusal
from bot.model.actor import Actor
from bot.model.games.base import Phase, Setup
from bot.model.games.guessing import Prompt
from bot.model.games.riddle import ChannelRiddle, DailyRiddle, Riddle
from bot.runtime.workers import Workers
from bot.services.decks.edition import PlayableEdition
from bot.services.games.rules import GameView
from bot.services.games.running import Games
from bot.services.riddles import puzzles, reading
from bot.services.riddles.daily import Daily
from bot.storage.database import Database
from bot.storage.games import results

RESTING = 50  # riddles before a secret may come up again


class Riddles:
    def __init__(self, db: Database, workers: Workers, games: Games, daily: Daily) -> None:
        self._db = db
        self._workers = workers
        self._games = games
        self._daily = daily

    async def start(
        self, actor: Actor, channel: str, setup: Setup, language: str, edition: PlayableEdition
    ) -> GameView[ChannelRiddle]:
        used = await results.latest_items(self._db, actor.space, edition.name, "riddle", RESTING)
        puzzle = await self._workers.run(actor.space, puzzles.draw, edition, setup.tags, used)
        setup = replace(setup, anyone=True)
        return await self._games.start(
            ChannelRiddle, actor, channel, setup, language, edition, puzzle=puzzle
        )

    async def running(self, actor: Actor, channel: str) -> Riddle:
        """The one that a member who types here means: the channel's, or else their daily."""
        game = await self._games.running_in(actor.space, channel)
        if isinstance(game, ChannelRiddle):
            return game
        if daily := await self._daily.running(actor):
            return daily
        raise Refusal("riddle-none-here")

    async def look(self, actor: Actor, game_id: str) -> GameView[Riddle]:
        """Ends a daily whose day is over, since its answer may now be told."""
        view = await self._games.look(actor.space, game_id)
        game = view.game
        if not game.admits(actor.member):
            raise Refusal("game-not-yours")
        if isinstance(game, DailyRiddle) and await self._daily.has_closed(game):
            return view._replace(game=await self._games.stop(actor.space, game_id, Phase.ABANDONED))
        return view

    async def finished(self, actor: Actor, game_id: str) -> GameView[Riddle]:
        view = await self.look(actor, game_id)
        if view.game.phase not in (Phase.WON, Phase.LOST):
            raise Refusal("riddle-not-over")
        return view

    async def read(self, view: GameView[Riddle], typed: str) -> reading.Intent:
        game, typed = view.game, text.question_text(typed)
        return await self._workers.run(
            game.space, reading.read, view.edition, typed, game.puzzle.item
        )

    async def complete(self, view: GameView[Riddle], typed: str, limit: int) -> list[Prompt]:
        """What has not been put yet. Before anything is typed, what the board suggests."""
        game = view.game
        if not typed.strip():
            return [game.offers[place] for place in (*game.suggested, *game.lined_up)]
        found = await self._workers.run(game.space, reading.complete, view.edition, typed, limit)
        spent = {clue.prompt for clue in game.clues}
        return [prompt for prompt in found if prompt not in spent]
