"""Running games: one a channel, one change at a time, and each saved before it is shown."""

import secrets
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from typing import Any, TypeVar

from cachetools import TTLCache

from bot import limits
from bot.errors import Refusal
from bot.model.actor import Actor, Clock
from bot.model.games import AnyGame
from bot.model.games.base import Action, GameRecord, Phase, Setup
from bot.model.games.guessing import GuessingGame
from bot.model.outcomes import Feat, Outcome
from bot.runtime.locks import Locks
from bot.runtime.workers import Workers
from bot.services.decks import learning
from bot.services.decks.catalogue import Catalogue
from bot.services.decks.edition import PlayableEdition
from bot.services.decks.shelf import NoSuchDeck
from bot.services.games.modes import RULES
from bot.services.games.rules import GameView, Rules
from bot.services.pictures.gallery import Gallery
from bot.services.spaces.settings import Spaces
from bot.storage.database import Conflict, Database, Statement
from bot.storage.decks import suggestions
from bot.storage.games import feats, games, results

Record = TypeVar("Record", bound=AnyGame)

POSTING_SECONDS = 10  # how long a new game holds its channel before it has a message


class Games:
    def __init__(
        self,
        db: Database,
        clock: Clock,
        workers: Workers,
        catalogue: Catalogue,
        spaces: Spaces,
        gallery: Gallery,
    ) -> None:
        self._db = db
        self._clock = clock
        self._workers = workers
        self._catalogue = catalogue
        self._spaces = spaces
        self._gallery = gallery
        self._locks = Locks()
        self._live: TTLCache[tuple[str, str], Rules[Any]] = TTLCache(
            limits.LIVE_GAMES, limits.LIVE_GAME_SECONDS, clock
        )

    async def running_in(self, space: str, channel: str) -> AnyGame | None:
        return await games.running_in(self._db, space, channel)

    async def latest_in(self, space: str, channel: str) -> AnyGame | None:
        """The channel's newest game, even if it has ended."""
        return await games.latest_in(self._db, space, channel)

    def holds_channel(self, game: GameRecord, against: Actor) -> bool:
        """Whether the game is lively enough to keep this member from starting another."""
        if game.player == against.member and game.phase is not Phase.PLAYING:
            return False
        patience = limits.IDLE_SECONDS if game.message else POSTING_SECONDS
        return self._clock() - game.touched < patience

    async def edition_for(self, space: str, setup: Setup) -> PlayableEdition:
        """The deck to start a game on. Refuses one that cannot give a game."""
        edition = await self._catalogue.learned(space, setup.deck)
        if not edition.is_ready:
            raise Refusal("deck-not-ready", deck=edition.name)
        if setup.tags:
            await self._workers.run(space, edition.tags.check, setup.tags, edition.name)
        return edition

    async def start(
        self,
        mode: type[Record],
        actor: Actor,
        channel: str,
        setup: Setup,
        language: str,
        edition: PlayableEdition | None = None,
        **own_fields: Any,
    ) -> GameView[Record]:
        """`edition` saves looking it up again after `edition_for`."""
        edition = edition or await self.edition_for(actor.space, setup)
        game = mode(
            id=secrets.token_hex(8),
            space=actor.space,
            channel=channel,
            player=actor.member,
            language=language,
            setup=replace(setup, deck=edition.name),
            seed=secrets.randbits(32),
            touched=self._clock(),
            **own_fields,
        )
        rules = await self._workers.run(actor.space, RULES[mode], game, edition)
        rules.game = replace(rules.game, version=1)
        try:
            await self._db.write(games.add(rules.game))
        except Conflict:
            raise Refusal("game-busy") from None
        self._live[actor.space, game.id] = rules
        return rules.view

    async def look(self, space: str, game_id: str) -> GameView[Any]:
        """The game as it is stored, which a rename or an erasure changes without a turn."""
        async with self._locks[game_id]:
            live = self._live.get((space, game_id))
            if live and live.game.version != await games.version(self._db, game_id):
                self._live.pop((space, game_id), None)
            return (await self._rules(space, game_id)).view

    async def attach(self, space: str, game_id: str, message: str) -> str | None:
        """Remember which message shows the game, and return the one that did before."""
        before: list[str | None] = []

        def move(game: AnyGame) -> AnyGame:
            before.append(game.message)
            return replace(game, message=message)

        await self._amend(space, game_id, move)
        return before[-1]

    async def fall_back_to_buttons(self, space: str, game_id: str) -> GameView[Any]:
        return await self._amend(
            space, game_id, lambda game: replace(game, setup=replace(game.setup, reactions=False))
        )

    async def play(
        self, actor: Actor, game_id: str, version: int | None, action: Action
    ) -> GameView[Any]:
        """Take the action, unless the game has moved past the version that the member was shown.

        An action that means the same on any screen needs no version.
        """
        async with self._locks[game_id]:
            while True:
                rules = await self._rules(actor.space, game_id)
                if not rules.game.admits(actor.member):
                    raise Refusal(rules.game.NOT_ADMITTED)
                if version not in (rules.game.version, None) or not rules.game.phase.running:
                    return rules.view
                with suppress(Conflict):
                    await self._take(rules, actor, action)
                    self._gallery.fetch_ahead(actor.space, rules.leading)
                    return rules.view

    async def stop(self, space: str, game_id: str, phase: Phase) -> AnyGame:
        """End the game early, if it has not ended."""
        async with self._locks[game_id]:
            return await self._stop(space, game_id, phase)

    def forget(self, unwanted: Callable[[GameRecord], bool]) -> None:
        """Take games out of memory. Any that are still stored are rebuilt when next played."""
        for key, rules in list(self._live.items()):
            if unwanted(rules.game):
                del self._live[key]

    async def _take(self, rules: Rules[Any], actor: Actor, action: Action) -> None:
        space, member = actor

        def take() -> Outcome:
            rules.take(member, action)
            return Outcome() if rules.game.phase.running else rules.outcome(member)

        try:
            outcome = await self._workers.run_unless(rules.is_quick(action), space, take)
            rules.game = await self._save(await self._credited(rules.game, outcome), outcome)
        except BaseException:
            self._live.pop((space, rules.game.id), None)  # to be rebuilt from what was saved
            raise

    async def _amend(
        self, space: str, game_id: str, change: Callable[[Any], AnyGame]
    ) -> GameView[Any]:
        """Save a change that is no move, and so leaves the version as it is."""
        async with self._locks[game_id]:
            while True:
                rules = await self._rules(space, game_id)
                game = change(rules.game)
                try:
                    await self._db.write(games.update(game, game.version))
                except Conflict:
                    self._live.pop((space, game_id), None)
                else:
                    rules.game = game
                    return rules.view

    async def _stored(self, space: str, game_id: str) -> AnyGame:
        game = await games.by_id(self._db, space, game_id)
        if game is None:
            raise Refusal("game-over")
        return game

    async def _rules(self, space: str, game_id: str) -> Rules[Any]:
        rules = self._live.get((space, game_id)) or await self._rebuilt(space, game_id)
        if rules.game.phase.running:
            self._live[space, game_id] = rules  # starts its time afresh
        return rules

    async def _rebuilt(self, space: str, game_id: str) -> Rules[Any]:
        game = await self._stored(space, game_id)
        shelf = await self._catalogue.shelf(space)
        if game.setup.deck not in shelf.playable:
            await self._stop(space, game_id, Phase.ABANDONED)
            raise NoSuchDeck("deck-gone")
        edition = await self._catalogue.open_playable(shelf, game.setup.deck, with_learning=True)
        rules = await self._workers.run(space, RULES[type(game)], game, edition)
        if rules.game is not game:
            try:
                rules.game = await self._save(rules.game, Outcome())
            except Conflict:
                return await self._rebuilt(space, game_id)
        return rules

    async def _stop(self, space: str, game_id: str, phase: Phase) -> AnyGame:
        game = await self._stored(space, game_id)
        if not game.phase.running:
            return game
        try:
            return await self._save(replace(game, phase=phase), RULES[type(game)].forfeit(game))
        except Conflict:
            return await self._stop(space, game_id, phase)

    async def _credited(self, game: AnyGame, outcome: Outcome) -> AnyGame:
        """A guessing game's last screen says if it was a feat."""
        result = outcome.result
        if not (isinstance(game, GuessingGame) and result and result.earned and result.item):
            return game
        player, feat = Actor(game.space, result.member), Feat.FIND if result.won else Feat.STUMP
        is_repeat = await feats.has(self._db, player, feat, game.setup.deck, result.item)
        return replace(game, is_feat=not is_repeat)

    async def _save(self, game: Record, outcome: Outcome) -> Record:
        """The game at its next version. Raises Conflict if another process got there first."""
        saved = replace(game, version=game.version + 1, touched=self._clock())
        kept = await self._keeping(saved, outcome)
        await self._db.write(games.update(saved, game.version), *kept)
        if not saved.phase.running:
            self._live.pop((saved.space, saved.id), None)
        return saved

    async def _keeping(self, game: GameRecord, outcome: Outcome) -> list[Statement]:
        result, lesson, suggestion = outcome
        statements = [results.add(game, result)] if result else []
        if lesson and (await self._spaces.settings(game.space)).learning:
            statements += await learning.keep(self._db, game.space, game.setup.deck, lesson)
        if suggestion:
            kept = limits.SUGGESTIONS_PER_MEMBER
            statements += suggestions.add(game.space, suggestion, game.touched, kept)
        return statements
