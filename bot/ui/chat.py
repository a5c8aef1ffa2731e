"""All that a front end must be able to do."""

import asyncio
from abc import ABC, abstractmethod
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from enum import IntEnum
from typing import TypeVar

from bot.errors import Refusal, Undelivered
from bot.model.actor import Actor, Person
from bot.runtime.workers import Progress
from bot.ui.screen import Form, Screen, bar, notice

T = TypeVar("T")

PROGRESS_SECONDS = 2.0


class Rank(IntEnum):
    MEMBER = 0
    MODERATOR = 1
    ADMIN = 2
    SCHEDULER = 3  # for dialogs that no member may reach


class RankUnknown(Refusal):
    """The platform has not said in time who the member is."""


class Chat(ABC):
    """One command, press or submitted form, and the ways to reply to it."""

    actor: Actor
    channel: str
    locale: str
    parent_channel: str | None = None  # of a thread
    message: str | None = None  # the one that was pressed
    is_server: bool = True
    is_present: bool = True  # Hunch is in the channel, and so can post and repaint unasked
    has_menus: bool = True  # whose buttons can be pressed later
    has_asked: bool = False  # a form is open, which no message should follow
    was_refused: bool = False
    has_roles: bool = True  # and so the settings for a moderator role and for channels

    @property
    def can_open_thread(self) -> bool:
        return False

    @property
    def can_react(self) -> bool:
        return False

    @property
    def can_repaint(self) -> bool:
        """Whether a job could edit a message here."""
        return self.is_present

    @property
    def can_show_again(self) -> bool:
        """Whether a second `show` would replace the first."""
        return self.message is not None

    @abstractmethod
    async def rank(self, moderator_role: str | None) -> Rank:
        """The member's standing in the space. May raise RankUnknown."""

    @abstractmethod
    async def tell(self, screen: Screen) -> None:
        """Send a new message that only the member sees."""

    @abstractmethod
    async def show(self, screen: Screen) -> None:
        """Replace the message that was pressed, or the one last shown; failing those, `tell`."""

    @abstractmethod
    async def post(self, screen: Screen) -> str:
        """Send a new message that the channel sees, and return its id."""

    @abstractmethod
    async def repaint(self, message: str, screen: Screen) -> bool:
        """Edit an earlier message in this channel. False if it is gone or out of reach."""

    @abstractmethod
    async def ask(self, form: Form) -> None:
        """Open a form. It must be the first reply."""

    async def acknowledge(self) -> None:  # noqa: B027 - most platforms have done so already
        """Accept a press, and show nothing."""

    async def people(self, users: Sequence[str]) -> dict[str, Person]:
        """By the platform's own ids, as in a mention or a list of picks. Leaves strangers out."""
        return {}

    async def add_reactions(self, message: str, emoji: list[str]) -> bool:
        """Offer these as reactions on a message. False if that is not allowed."""
        return False

    async def send_file(self, name: str, content: bytes, screen: Screen) -> None:
        """Like `tell`, with a file. Only the screen's lines are shown."""
        raise Refusal("not-on-this-platform")

    async def with_progress(self, label: str, job: Callable[[Progress], Awaitable[T]]) -> T:
        """The job's result. It reports the share that is done, and gets a bar if it takes long."""
        shares, is_shown = [0.0], False
        running = asyncio.ensure_future(job(shares.append))
        try:
            with suppress(Undelivered):
                while not (await asyncio.wait([running], timeout=PROGRESS_SECONDS))[0]:
                    await self.show(notice(f"{label} {bar(shares[-1])}"))
                    is_shown = True
                if is_shown and running.exception() is None:
                    await self.show(notice(f"{label} ✓"))
            return await running
        finally:
            running.cancel()

    async def open_thread(self, title: str) -> "Chat":
        """Start a thread named for this and the member, and return a chat that posts there."""
        raise Refusal("not-on-this-platform")

    def link_to(self, message: str) -> str | None:
        return None
