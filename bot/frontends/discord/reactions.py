"""Answering by reaction.

A reaction does not say which question it was meant for. So it counts only if the message shows
the current question, and has shown it for long enough to have been read.
"""

import logging
from contextlib import suppress
from math import inf

import discord
from cachetools import LRUCache
from discord import ui

from bot.dialogs.game import play
from bot.dialogs.parts import CHOICES
from bot.errors import Undelivered
from bot.frontends.discord.chat import ChannelChat, FacedClient, OutOfReach, delivering
from bot.frontends.discord.ids import actor_of
from bot.model.games.base import GameRecord
from bot.services import Services
from bot.ui.routing import route

log = logging.getLogger(__name__)

READING_SECONDS = 0.6
_KEYS = {choice.emoji: choice.key for choice in CHOICES.values()}


class Reactions:
    def __init__(self, client: FacedClient, services: Services) -> None:
        self._client = client
        self._services = services
        self._deaf_until: LRUCache[int, float] = LRUCache(10_000)

    async def handle(self, event: discord.RawReactionActionEvent) -> None:
        key, me, arrived = _KEYS.get(str(event.emoji)), self._client.user, self._services.clock()
        if key is None or me is None or event.user_id == me.id:
            return
        if event.message_author_id not in (None, me.id):  # known only when a reaction is added
            return
        added, can_clear = event.event_type == "REACTION_ADD", self._can_clear(event)
        if can_clear and not added:  # the bot's own tidying up
            return
        actor = actor_of(event.guild_id, event.user_id)
        game = await self._services.games.latest_in(actor.space, str(event.channel_id))
        message = str(event.message_id)
        # A game has no message on record if the bot went down just after posting it.
        if not (game and game.setup.reactions and game.message in (message, None)):
            return
        chat = ChannelChat(self._client, actor, event.channel_id, game.language)
        chat.message = message
        if arrived >= self._deaf_until.get(event.message_id, 0) and game.admits(actor.member):
            self._deaf_until[event.message_id] = inf
            try:
                await self._answer(chat, game, key)
            finally:
                self._deaf_until[event.message_id] = self._services.clock() + READING_SECONDS
        if can_clear and game.phase.running and game.message:
            with suppress(Undelivered), delivering():
                await chat.partial(message).remove_reaction(
                    event.emoji, discord.Object(event.user_id)
                )

    async def _answer(self, chat: ChannelChat, game: GameRecord, key: str) -> None:
        assert chat.message
        try:
            with delivering():
                message = await chat.partial(chat.message).fetch()
        except OutOfReach:
            if game.phase.running and game.message:
                await play.use_buttons.serve(self._services, chat, game.id)
            return
        except Undelivered as failure:
            log.warning("A reaction was passed over: %s", failure)
            return
        shown = _version_shown(message, game.id)
        if shown is None or shown > game.version:  # a button may have moved the game on since
            return
        is_stale = shown < game.version  # and so is only refreshed
        if is_stale or game.accepts(play.ACTIONS[key]):
            await play.turn.serve(self._services, chat, game.id, str(shown), key)
        offered = {str(reaction.emoji) for reaction in message.reactions if reaction.me}
        await chat.add_reactions(chat.message, [emoji for emoji in _KEYS if emoji not in offered])

    def _can_clear(self, event: discord.RawReactionActionEvent) -> bool:
        guild = self._client.get_guild(event.guild_id or 0)
        channel = guild.get_channel_or_thread(event.channel_id) if guild else None
        return bool(guild and channel and channel.permissions_for(guild.me).manage_messages)


def _version_shown(message: discord.Message, game: str) -> int | None:
    """Back, Guess now and Quit stay buttons, and their ids name the version on screen."""
    for part in ui.LayoutView.from_message(message, timeout=None).walk_children():
        if isinstance(part, ui.Button):
            target, arguments = route(part.custom_id or "")
            if target is play.turn and arguments[0] == game:
                return int(arguments[1])
    return None
