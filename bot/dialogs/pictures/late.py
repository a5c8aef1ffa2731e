"""Sending a screen at once, and once more if a picture that it lacked is found just after."""

from collections.abc import Awaitable, Callable
from dataclasses import replace
from functools import partial
from typing import Generic

from bot.model.pictures import Picture
from bot.runtime.repaints import Ticket
from bot.services.decks.edition import DeckType, Edition
from bot.ui.routing import Request, place_of
from bot.ui.screen import Screen
from data import Item


async def _always() -> bool:
    return True


class Illustrated(Generic[DeckType]):
    """A screen that `draw` makes. Any picture that it asks the edition for in vain is looked up.

    A later press on the message calls the repaint off. If the screen can go out of date in some
    other way, `is_current` must tell.
    """

    def __init__(
        self,
        request: Request,
        edition: Edition[DeckType],
        draw: Callable[[Edition[DeckType]], Screen],
        is_current: Callable[[], Awaitable[bool]] = _always,
    ) -> None:
        self._chat = request.chat
        self._gallery = request.services.gallery
        self._repaints = request.services.repaints
        self._edition = edition
        self._redraw = partial(draw, edition)
        self._is_current = is_current
        self._lacking: list[Item] = []
        self.screen = draw(replace(edition, picture=self._picture))
        self._gallery.fetch_ahead(request.space, self._lacking)

    async def show(self) -> None:
        chat = self._chat
        ticket = await self._claim(chat.message)
        await chat.show(self.screen)
        if chat.can_show_again:
            self._plan(chat.message, ticket, chat.show)

    async def post(self) -> str:
        message = await self._chat.post(self.screen)
        self._plan(message, await self._claim(message), partial(self._chat.repaint, message))
        return message

    async def repaint(self, message: str) -> bool:
        ticket = await self._claim(message)
        if is_there := await self._chat.repaint(message, self.screen):
            self._plan(message, ticket, partial(self._chat.repaint, message))
        return is_there

    def _picture(self, item: Item) -> Picture | None:
        picture = self._edition.picture(item)
        if picture is None and self._gallery.may_find(item):
            self._lacking.append(item)
        return picture

    async def _claim(self, message: str | None) -> Ticket:
        return await self._repaints.claim(place_of(self._chat, message))

    def _plan(
        self, message: str | None, ticket: Ticket, paint: Callable[[Screen], Awaitable[object]]
    ) -> None:
        async def ready() -> bool:
            return await self._gallery.arrival(self._lacking) and await self._is_current()

        if self._lacking:
            place = place_of(self._chat, message)
            self._repaints.plan(place, ticket, ready, lambda: paint(self._redraw()))
