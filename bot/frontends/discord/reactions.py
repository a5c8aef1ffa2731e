"""Answering by reaction.

A reaction does not say which question it was meant for. So it counts only if the message shows
the current question, and has shown it for long enough to have been read.
"""

import logging
from collections.abc import Iterator
from contextlib import suppress
from math import inf

import discord
from cachetools import LRUCache

from bot.dialogs import play
from bot.dialogs.parts import CHOICES
from bot.frontends.discord.chat import ChannelChat, OutOfReach, delivering
from bot.frontends.discord.ids import actor_of
from bot.services import Services
from bot.storage.games import Phase, Session
from bot.ui.chat import Undelivered
from bot.ui.routing import route

log = logging.getLogger(__name__)

READING_SECONDS = 0.6
_KEYS = {choice.emoji: choice.key for choice in CHOICES.values()}


class Reactions:
    def __init__(self, client: discord.Client, services: Services) -> None:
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
        session = await self._services.games.running_in(actor.space, str(event.channel_id))
        if not (session and session.setup.reactions and session.message == str(event.message_id)):
            return
        chat = ChannelChat(
            self._client, event.guild_id, event.channel_id, event.user_id, session.language
        )
        chat.message = session.message
        is_listening = arrived >= self._deaf_until.get(event.message_id, 0)
        if is_listening and session.admits(actor.member) and _takes(session, key):
            self._deaf_until[event.message_id] = inf
            try:
                await self._answer(chat, session, key)
            finally:
                self._deaf_until[event.message_id] = self._services.clock() + READING_SECONDS
        if can_clear:
            with suppress(Undelivered), delivering():
                message = chat.partial(str(event.message_id))
                await message.remove_reaction(event.emoji, discord.Object(event.user_id))

    async def _answer(self, chat: ChannelChat, session: Session, key: str) -> None:
        assert session.message
        try:
            with delivering():
                shown = next(_versions(await chat.partial(session.message).fetch()), "0")
        except OutOfReach:
            await play.use_buttons.serve(self._services, chat, session.id)
        except Undelivered as failure:
            log.warning("A reaction was passed over: %s", failure)
        else:
            if int(shown) <= session.version:  # or a button has moved the game on since
                await play.turn.serve(self._services, chat, session.id, shown, key)

    def _can_clear(self, event: discord.RawReactionActionEvent) -> bool:
        guild = self._client.get_guild(event.guild_id or 0)
        channel = guild.get_channel_or_thread(event.channel_id) if guild else None
        return bool(guild and channel and channel.permissions_for(guild.me).manage_messages)


def _takes(session: Session, key: str) -> bool:
    if session.phase is not Phase.PLAYING or session.move is None:
        return False
    return key in "yn" or not session.move.is_guess


def _versions(message: discord.Message) -> Iterator[str]:
    """Back, Guess now and Quit stay buttons, and their ids name the version on screen."""
    for row in message.components:
        for button in getattr(row, "children", ()):
            target, arguments = route(button.custom_id or "")
            if target is play.turn:
                yield arguments[1]
