"""The slack-bolt app: from what Slack sends to a dialog, acknowledged in time and served once."""

import asyncio
import hashlib
import json
import logging
import re
from typing import TypeVar

from cachetools import TTLCache
from slack_bolt.async_app import AsyncAck, AsyncApp, AsyncBoltContext
from slack_bolt.authorization import AuthorizeResult
from slack_sdk.web.async_client import AsyncWebClient

from bot import limits
from bot.dialogs.admin import news
from bot.dialogs.menus import pickers
from bot.dialogs.vote.play import vote
from bot.errors import Refusal
from bot.frontends.slack import forms, render
from bot.frontends.slack.api import Json, library_log
from bot.frontends.slack.chat import FormChat, SlackChat, Venue, Workspace
from bot.frontends.slack.commands import COMMANDS, as_typed
from bot.frontends.slack.ids import space_of
from bot.runtime.rates import PRESS
from bot.services import Services
from bot.ui.routing import explain, open_request, press, route, words_for
from bot.ui.screen import Option

log = logging.getLogger(__name__)

C = TypeVar("C", bound=SlackChat)

ANSWER_SECONDS = 2.0  # of Slack's three; the rest is for the network, both ways
REDELIVERY_SECONDS = 10 * 60
REVOKED_SECONDS = 7 * limits.DAY  # Slack allows 14 business days for erasing
_ANY = re.compile("")


def build_app(services: Services, workspace: Workspace) -> AsyncApp:
    """Socket Mode's requests have no signature to verify."""

    async def authorize(team_id: str) -> AuthorizeResult:
        return AuthorizeResult(enterprise_id=None, team_id=team_id)

    web = workspace.web
    # Given the token, Bolt would check it again before acknowledging the first requests.
    tokenless = AsyncWebClient(base_url=web.base_url, session=web.session, logger=library_log)
    app = AsyncApp(
        client=tokenless,
        authorize=authorize,
        logger=library_log,
        request_verification_enabled=False,
    )
    listeners = Listeners(services, workspace)
    for name in COMMANDS:
        app.command(name)(listeners.command)
    app.action(_ANY)(listeners.action)
    app.view(_ANY)(listeners.submission)
    app.options(_ANY)(listeners.search)
    app.event("app_uninstalled")(listeners.uninstalled)
    app.event("tokens_revoked")(listeners.revoked)
    return app


class Listeners:
    def __init__(self, services: Services, workspace: Workspace) -> None:
        self._services = services
        self._workspace = workspace
        self._seen: TTLCache[bytes, bool] = TTLCache(50_000, REDELIVERY_SECONDS, services.clock)
        self._verdicts: TTLCache[bytes, asyncio.Future[Json]] = TTLCache(
            5_000, REDELIVERY_SECONDS, services.clock
        )

    async def command(self, ack: AsyncAck, body: Json, context: AsyncBoltContext) -> None:
        await ack()
        if self._is_repeat(body):
            return
        venue = Venue(channel=body["channel_id"], response_url=body["response_url"])
        chat = await self._chat(SlackChat, body, context, venue)
        text = as_typed(body.get("text", ""))
        await COMMANDS[body["command"]](self._services, chat, text)
        await news.follow_command(self._services, chat)

    async def action(
        self, ack: AsyncAck, body: Json, action: Json, context: AsyncBoltContext
    ) -> None:
        """A button's value says all, so one from before a restart works the same."""
        await ack()
        if action["action_id"].startswith((render.TICK, render.LINK)) or self._is_repeat(body):
            return
        container = body["container"]
        venue = Venue(
            channel=container["channel_id"],
            response_url=body["response_url"],
            message=None if container.get("is_ephemeral") else container["message_ts"],
            pressed=True,
        )
        control = render.unescape(action.get("value") or action["block_id"])
        is_vote = route(control)[0] is vote  # of a crowd, which users.info's quota cannot cover
        if is_vote and venue.message:
            self._workspace.handles[venue.channel, venue.message] = venue.response_url
        chat = await self._chat(SlackChat, body, context, venue, look_up=not is_vote)
        if action["action_id"] == render.PICK:
            choice = render.unescape(action["selected_option"]["value"])
            await press(self._services, chat, control, picked=[choice])
        elif action["action_id"] != render.SAVE:
            await press(self._services, chat, control)
        elif picked := _chosen(body, chat.team):
            await press(self._services, chat, control, picked=picked)
        else:
            await explain(self._services, chat, Refusal("slack-nothing-ticked"))

    async def submission(
        self, ack: AsyncAck, body: Json, view: Json, context: AsyncBoltContext
    ) -> None:
        """The acknowledgement closes the modal, so it waits a little in case of a refusal."""
        key, loop = _digest(body), asyncio.get_running_loop()
        if earlier := self._verdicts.get(key):
            await ack(**await earlier)
            return
        verdict = self._verdicts[key] = loop.create_future()
        deadline = loop.time() + ANSWER_SECONDS
        venue = Venue.model_validate_json(view["private_metadata"])
        chat = await self._chat(FormChat, body, context, venue)
        chat.inputs = forms.entered(view["state"], chat.team)
        control = render.unescape(view["callback_id"])
        serving = asyncio.create_task(press(self._services, chat, control, **chat.inputs))
        await asyncio.wait([serving], timeout=deadline - loop.time())
        verdict.set_result(chat.close())
        await ack(**verdict.result())
        await serving

    async def search(self, ack: AsyncAck, body: Json, context: AsyncBoltContext) -> None:
        """The options are the acknowledgement, so a slow answer becomes an empty one."""
        finding = asyncio.create_task(self._options(body, context))
        done, _ = await asyncio.wait([finding], timeout=ANSWER_SECONDS)
        await ack({"options": list(map(render.option, finding.result())) if done else []})
        await finding  # so that a deck that is slow to load is ready for the next keystroke

    async def uninstalled(self, body: Json) -> None:
        """At once, because the bot may never be started again."""
        await self._services.retention.erase_space(space_of(body["team_id"]))
        log.info("Uninstalled from workspace %s, whose data has been erased", body["team_id"])

    async def revoked(self, body: Json, event: Json) -> None:
        """Not at once: this is also how a leaked token is replaced."""
        if event["tokens"].get("bot"):
            await self._services.retention.left(space_of(body["team_id"]), REVOKED_SECONDS)
            log.warning("The bot token was revoked. Restart with a new one to keep the data")

    async def _options(self, body: Json, context: AsyncBoltContext) -> list[Option]:
        venue = Venue.model_validate_json(body["view"]["private_metadata"])
        chat = await self._chat(SlackChat, body, context, venue)
        picker, chosen = forms.picker_of(body["action_id"]), _chosen(body["view"], chat.team)
        try:
            request = await open_request(self._services, chat, PRESS)
            return await pickers.options(request, picker, body.get("value", ""), chosen)
        except Refusal:
            return []

    async def _chat(
        self,
        kind: type[C],
        body: Json,
        context: AsyncBoltContext,
        venue: Venue,
        look_up: bool = True,
    ) -> C:
        team, user = context.team_id, context.user_id
        assert team and user
        members = self._workspace.members
        member = await members.get(team, user) if look_up else members.as_known(team, user)
        chat = kind(self._workspace, team, user, member, venue, body.get("trigger_id", ""))
        chat.words = await words_for(self._services, chat)
        return chat

    def _is_repeat(self, body: Json) -> bool:
        key = _digest(body)
        was_seen, self._seen[key] = key in self._seen, True
        return was_seen


def _digest(body: Json) -> bytes:
    """Every command, press and submission has its own trigger_id, so only a redelivery matches."""
    return hashlib.blake2s(json.dumps(body, sort_keys=True).encode()).digest()


def _chosen(surface: Json, team: str) -> list[str]:
    """All that is ticked or picked on a message or a modal."""
    values = forms.entered(surface.get("state") or {}, team).values()
    return [each for value in values if isinstance(value, list) for each in value]
