"""How a command or a press reaches its dialog, and the one place where failures become words."""

import logging
from collections.abc import Awaitable, Callable, Hashable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any, Concatenate, Generic, ParamSpec

from bot.errors import Refusal, Undelivered
from bot.model.actor import OPERATOR, Actor, Person
from bot.model.spaces import Settings
from bot.runtime.rates import COMMAND, Throttled
from bot.services import Services
from bot.ui.chat import Chat, Rank, RankUnknown
from bot.ui.mentions import Mentions
from bot.ui.screen import Tone, notice
from bot.wording import Words

log = logging.getLogger(__name__)

P = ParamSpec("P")
_DIALOGS: "dict[str, Dialog[Any]]" = {}


@dataclass(frozen=True, slots=True)
class Request:
    services: Services
    chat: Chat
    settings: Settings
    words: Words
    mentioned: Sequence[Person] = ()  # in what was typed, where their names now stand

    @property
    def actor(self) -> Actor:
        return self.chat.actor

    @property
    def space(self) -> str:
        return self.chat.actor.space

    async def has_rank(self, rank: Rank) -> bool:
        """False if it is unknown, so that what any member may do never waits for it."""
        with suppress(RankUnknown):
            return await self.chat.rank(self.settings.moderator_role) >= rank
        return False

    def require_allowed_channel(self) -> None:
        allowed = self.settings.channels
        if allowed and not {self.chat.channel, self.chat.parent_channel}.intersection(allowed):
            raise Refusal("channel-not-allowed")


def place_of(chat: Chat, message: str | None) -> Hashable:
    """A message, for `Repaints`. A private one may have no id, and then its reader stands in."""
    return (chat.actor.space, chat.channel, message) if message else chat.actor


async def open_request(services: Services, chat: Chat, cost: int) -> Request:
    services.throttle.spend(chat.actor, cost)
    if chat.is_server and chat.actor.member != OPERATOR.member:
        await services.retention.used(chat.actor.space)
    settings = await services.spaces.settings(chat.actor.space)
    return Request(services, chat, settings, Words(settings.language or chat.locale))


@dataclass(frozen=True)
class Dialog(Generic[P]):
    """One step of a conversation. Its name is in old messages' buttons, so it never changes."""

    name: str
    step: Callable[Concatenate[Request, P], Awaitable[None]]
    rank: Rank
    cost: int

    async def __call__(self, request: Request, /, *args: P.args, **kwargs: P.kwargs) -> None:
        """Go on to this step from another, which has passed the checks."""
        await self.step(request, *args, **kwargs)

    def action(self, *arguments: str | int) -> str:
        return action(self.name, *arguments)

    async def run(
        self, services: Services, chat: Chat, /, *args: P.args, **kwargs: P.kwargs
    ) -> None:
        """Check the member's allowance and rank, and take the step. Raises Refusal."""
        request = await open_request(services, chat, self.cost)
        await services.repaints.claim(place_of(chat, chat.message), place_of(chat, None))
        if self.rank and not chat.is_server:
            raise Refusal("servers-only")
        if self.rank and await chat.rank(request.settings.moderator_role) < self.rank:
            raise Refusal("admins-only" if self.rank is Rank.ADMIN else "moderators-only")
        mentions = await Mentions.read(services, chat, [*args, *kwargs.values()])
        if not mentions.people:
            return await self.step(request, *args, **kwargs)
        step: Callable[..., Awaitable[None]] = self.step
        return await step(
            replace(request, mentioned=mentions.people),
            *map(mentions.spelled, args),
            **{name: mentions.spelled(value) for name, value in kwargs.items()},
        )

    async def serve(
        self, services: Services, chat: Chat, /, *args: P.args, **kwargs: P.kwargs
    ) -> None:
        """Like `run`, but tells the member of any failure instead of raising it."""
        with services.in_flight.counted():
            try:
                services.in_flight.require_open()
                await self.run(services, chat, *args, **kwargs)
            except Throttled as refusal:
                chat.was_refused = True
                with services.throttle.warning(chat.actor.space) as has_room:
                    if has_room:
                        await explain(services, chat, refusal)
            except Refusal as refusal:
                chat.was_refused = True
                log.debug("Refused %s: %s", self.name, refusal)
                await explain(services, chat, refusal)
            except Undelivered as failure:
                log.warning("The reply to %s was not delivered: %s", self.name, failure)
                await explain(services, chat, Refusal("undelivered"))
            except Exception:
                log.exception("%s failed", self.name)
                await explain(services, chat, Refusal("unexpected"))


def dialog(
    name: str, rank: Rank = Rank.MEMBER, cost: int = COMMAND
) -> Callable[[Callable[Concatenate[Request, P], Awaitable[None]]], Dialog[P]]:
    def register(step: Callable[Concatenate[Request, P], Awaitable[None]]) -> Dialog[P]:
        assert name not in _DIALOGS
        _DIALOGS[name] = registered = Dialog(name, step, rank, cost)
        return registered

    return register


def action(name: str, *arguments: str | int) -> str:
    """The id of a control that leads to a dialog. Arguments arrive as text, and hold no colon."""
    return ":".join((name, *map(str, arguments)))


def route(control: str) -> tuple[Dialog[...], list[str]]:
    """The dialog that a control leads to, and its arguments."""
    name, *arguments = control.split(":")
    return (_DIALOGS[name], arguments) if name in _DIALOGS else (_expired, [])


async def press(services: Services, chat: Chat, control: str, /, **inputs: str | list[str]) -> None:
    """Serve a button, a menu (with `picked`) or a form (with its fields)."""
    target, arguments = route(control)
    await target.serve(services, chat, *arguments, **inputs)


async def words_for(services: Services, chat: Chat) -> Words:
    with suppress(Refusal):  # the database may be what failed
        return Words((await services.spaces.settings(chat.actor.space)).language or chat.locale)
    return Words(chat.locale)


async def explain(services: Services, chat: Chat, refusal: Refusal) -> None:
    words = await words_for(services, chat)
    with suppress(Undelivered):
        await chat.tell(notice(words.of(refusal.phrase), tone=Tone.BAD))


@dialog("expired")
async def _expired(request: Request, /, **inputs: object) -> None:
    raise Refusal("button-expired")
