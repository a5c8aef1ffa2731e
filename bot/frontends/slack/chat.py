"""Replying to a command, a press or a submitted form."""

import logging
from collections.abc import Awaitable, Callable, MutableMapping, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import NamedTuple, TypeVar

from pydantic import BaseModel
from slack_sdk.web.async_client import AsyncWebClient

from bot.dialogs.menus.home import home
from bot.errors import Refusal, Undelivered
from bot.frontends.slack import forms, render
from bot.frontends.slack.api import Json, Rejected, delivering, respond
from bot.frontends.slack.ids import PLATFORM, actor_of, team_of
from bot.frontends.slack.members import Members, Profile
from bot.model.actor import NOBODY, Actor, Person
from bot.model.spaces import Job
from bot.ui.chat import Chat, Rank, RankUnknown
from bot.ui.screen import Button, Form, Screen, Section, Tone
from bot.wording import Words

log = logging.getLogger(__name__)

T = TypeVar("T")

_CANNOT_POST = {
    "not_in_channel": "slack-not-in-channel",
    "channel_not_found": "slack-not-in-channel",
    "is_archived": "slack-posting-restricted",
    "restricted_action": "slack-posting-restricted",
    "restricted_action_read_only_channel": "slack-posting-restricted",
    "restricted_action_thread_only_channel": "slack-posting-restricted",
}


class CannotPost(Refusal, Undelivered):
    """A reply that failed for a reason which the member can do something about."""


class Workspace(NamedTuple):
    web: AsyncWebClient
    members: Members
    url: str
    name: str
    profile: str  # the bot's own page
    handles: MutableMapping[tuple[str, str], str]  # by channel and ts, a vote's response_url

    def courier(self, job: Job) -> "SlackChat":
        team, nobody = team_of(job.space), Profile("", job.language, is_admin=False)
        chat = JobChat(self, team, "", nobody, Venue(channel=job.channel), "")
        chat.actor = Actor(job.space, NOBODY)
        return chat


class Venue(BaseModel):
    """Where a request was made. A modal carries it, as a submission has no place of its own."""

    channel: str
    response_url: str = ""
    message: str | None = None  # the ts of the one pressed, if the whole channel sees it
    pressed: bool = False


class SlackChat(Chat):
    has_roles = False

    def __init__(
        self,
        workspace: Workspace,
        team: str,
        user: str,
        member: Profile,
        venue: Venue,
        trigger: str,
    ) -> None:
        self._workspace = workspace
        self._web = workspace.web
        self._user = user
        self._member = member
        self._venue = venue
        self._trigger = trigger
        self.team = team
        self.actor = actor_of(team, user)
        self.channel = venue.channel
        self.message = venue.message
        self.locale = member.locale
        self.words = Words(member.locale)  # for the few buttons that only Slack needs

    @property
    def can_show_again(self) -> bool:
        return self._venue.pressed

    async def rank(self, moderator_role: str | None) -> Rank:
        if self._member.is_admin is None:
            raise RankUnknown("slack-rank-unknown")
        return Rank.ADMIN if self._member.is_admin else Rank.MEMBER

    async def people(self, users: Sequence[str]) -> dict[str, Person]:
        return await self._workspace.members.people(self.team, users)

    async def tell(self, screen: Screen) -> None:
        """The response_url comes first, as it also works where the bot is not a member."""
        try:
            await self._respond(screen, response_type="ephemeral", replace_original=False)
        except Rejected:
            send = partial(self._web.chat_postEphemeral, channel=self.channel, user=self._user)
            await self._send(screen, lambda message: send(**message))

    async def show(self, screen: Screen) -> None:
        """Through the response_url, because chat.update's quota is shared by every game."""
        if not self._venue.pressed:
            return await self.tell(screen)
        if not self.message and not any(screen.rows):  # a private screen that leads nowhere
            back = Button(self.words("button-home"), home.action(PLATFORM))
            screen = replace(screen, rows=[[back]])
        try:
            await self._respond(screen, replace_original=True)
        except Rejected:  # it has expired, under a form that was left open
            await (self._update(self.message, screen) if self.message else self.tell(screen))
        return None

    async def post(self, screen: Screen) -> str:
        """Through the Web API, because a response_url does not tell the new message's ts."""
        send = partial(self._web.chat_postMessage, channel=self.channel)
        try:
            return str((await self._send(screen, lambda message: send(**message)))["ts"])
        except Rejected as failure:
            if failure.code in _CANNOT_POST:
                raise CannotPost(_CANNOT_POST[failure.code]) from None
            raise

    async def repaint(self, message: str, screen: Screen) -> bool:
        try:
            await self._update(message, screen)
        except Undelivered as failure:
            if isinstance(failure, Rejected) and failure.code == "message_not_found":
                return False
            # Its buttons work all the same, even in a channel that the bot has not joined.
            log.warning("A game's message could not be updated: %s", failure)
        return True

    async def ask(self, form: Form) -> None:
        view = forms.modal(form, self.words, self._venue.model_dump_json())
        try:
            with delivering():
                await self._web.views_open(trigger_id=self._trigger, view=view)
            self.has_asked = True
        except Rejected as failure:
            if failure.code == "expired_trigger_id":
                raise Refusal("form-too-late") from None
            raise

    def link_to(self, message: str) -> str:
        return f"{self._workspace.url}archives/{self.channel}/p{message.replace('.', '')}"

    async def _respond(self, screen: Screen, **how: str | bool) -> None:
        url = self._venue.response_url
        await self._send(screen, lambda message: respond(self._web, url, message | how))

    async def _update(self, ts: str, screen: Screen) -> None:
        send = partial(self._web.chat_update, channel=self.channel, ts=ts)
        await self._send(screen, lambda message: send(**message))

    async def _send(self, screen: Screen, send: Callable[[Json], Awaitable[T]]) -> T:
        """Slack rejects a whole message for a picture that it cannot fetch, and a response_url
        does not say that this was why. So a rejected message is sent again without its pictures.
        """
        names = await self._workspace.members.names(self.team, render.members_in(screen))
        if screen.pictures:
            with suppress(Rejected), delivering():
                return await send(render.message(screen, self.words, names))
        with delivering():
            bare = screen.without_pictures()
            return await send(render.message(bare, self.words, names))


class JobChat(SlackChat):
    async def repaint(self, message: str, screen: Screen) -> bool:
        """Through a recent vote's response_url, which needs no quota and no membership."""
        if url := self._workspace.handles.get((self.channel, message)):
            self._venue.response_url = url
            with suppress(Undelivered):
                await self._respond(screen, replace_original=True)
                return True
        return await super().repaint(message, screen)


class FormChat(SlackChat):
    """A refusal keeps the modal open, or, once it is too late for that, gives the text back."""

    inputs: forms.Inputs
    _complaint: str | None = None
    _is_open = True

    def close(self) -> Json:
        """What to acknowledge the submission with. Later refusals come as messages."""
        self._is_open = False
        if self._complaint is None:
            return {}
        errors = {forms.field_at_fault(self.inputs, self._complaint): self._complaint}
        return {"response_action": "errors", "errors": errors}

    async def tell(self, screen: Screen) -> None:
        if screen.tone is not Tone.BAD:
            await super().tell(screen)
        elif self._is_open:
            self._complaint = " ".join(map(str, screen.lines))
        else:
            texts = (
                v if isinstance(v, str) else self.words.listed(v) for v in self.inputs.values()
            )
            typed = Section(self.words("slack-you-typed"), list(filter(None, texts)))
            await super().tell(replace(screen, sections=[typed]))
