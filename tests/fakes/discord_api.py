"""The fake's REST side: the messages that it keeps, and the rules for answering an interaction."""

import asyncio
import re
import secrets
import time
from dataclasses import dataclass

from aiohttp import web
from pydantic_core import from_json, to_json

from tests.fakes import discord_payloads as payloads

TOKEN = "ZmFrZQ.made-up.token-that-only-the-fake-accepts"
DEADLINE_SECONDS = 3
DROP = 0  # in place of a status: the connection is cut without an answer
SEND, THINK, DEFER_UPDATE, UPDATE, CHOICES, MODAL = range(4, 10)


@dataclass
class Fault:
    pattern: str  # searched for in "METHOD /path"
    status: int | None
    times: int
    gate: asyncio.Event | None


class Interaction:
    """`reply` is the first thing that the member is shown, or None if they are shown nothing."""

    def __init__(self, channel, pressed, is_quiet=False):
        self.id, self.token = payloads.snowflake(), "interaction-" + secrets.token_hex(32)
        self.channel = channel
        self.original = pressed
        self.is_quiet = is_quiet  # a bare acknowledgement is reply enough
        self.sent = time.perf_counter()
        self.acknowledged = False
        self.reply = asyncio.get_running_loop().create_future()

    def show(self, reply):
        if not self.reply.done():
            self.reply.set_result(reply)


class Api:
    def __init__(self, gateway):
        self.messages = {}
        self.files = {}
        self.interactions = {}  # by token
        self.entry_points = []  # commands that a registration may not leave out
        self.syncs = []  # each list of commands registered
        self.emojis = []
        self.faults = []
        self.edits = []  # the time of each
        self._gateway = gateway

    def application(self):
        app = web.Application(middlewares=[self._meddle], client_max_size=25 * 2**20)
        original = "/webhooks/{application}/{token}/messages/@original"
        message = "/channels/{channel}/messages/{message}"
        app.add_routes(
            [
                web.post("/interactions/{id}/{token}/callback", self._callback),
                web.post("/webhooks/{application}/{token}", self._follow_up),
                web.route("*", original, self._original),
                web.post("/channels/{channel}/messages", self._post),
                web.route("*", message, self._message),
                web.put(message + "/reactions/{emoji}/@me", self._react),
                web.get("/users/@me", self._login),
                web.get("/oauth2/applications/@me", self._application_info),
                web.get("/applications/{application}/commands", self._commands),
                web.put("/applications/{application}/commands", self._sync),
                web.route("*", "/applications/{application}/emojis", self._emojis),
                web.get("/gateway/bot", self._where_to_connect),
                web.get("/gateway", self._gateway.serve),
                web.get("/files/{file}", self._download),
            ]
        )
        return app

    @web.middleware
    async def _meddle(self, request, handler):
        for fault in self.faults:
            if fault.times and re.search(fault.pattern, f"{request.method} {request.path}"):
                fault.times -= 1
                if fault.gate:
                    await fault.gate.wait()
                    break
                if fault.status == DROP:
                    request.transport.abort()
                return _json({"code": 0, "message": "", "retry_after": 0.1}, fault.status or 500)
        try:
            return await handler(request)
        except ConnectionError:  # the bot was killed in mid-request
            return web.Response(status=400)

    async def _callback(self, request):
        body = from_json(await request.read())
        kind, content = body["type"], body.get("data", {})
        interaction = self.interactions.get(request.match_info["token"])
        if interaction and interaction.acknowledged:
            return _error(400, 40060)
        if interaction is None or time.perf_counter() - interaction.sent > DEADLINE_SECONDS:
            return _error(404, 10062)
        interaction.acknowledged = True
        answer = {"interaction": {"id": interaction.id, "type": kind}}
        if kind == UPDATE:
            self.edits.append(time.monotonic())
        if kind in (CHOICES, MODAL):
            interaction.show(content)
        elif kind == DEFER_UPDATE and interaction.is_quiet:
            interaction.show(interaction.original)
        elif kind != DEFER_UPDATE:
            if kind != UPDATE:
                interaction.original = self._create(interaction.channel, content)
            if kind == THINK:
                interaction.original["flags"] |= payloads.LOADING
            else:
                interaction.show(_edit(interaction.original, content))
            answer["interaction"]["response_message_id"] = interaction.original["id"]
            answer["resource"] = {"type": kind, "message": interaction.original}
        return _json(answer) if "with_response" in request.query else web.Response(status=204)

    async def _follow_up(self, request):
        content = from_json(await request.read())
        if (interaction := self._answered(request)) is None:
            return _error(404, 10015)
        message = interaction.original
        if not (message and message["flags"] & payloads.LOADING):
            message = self._create(interaction.channel, content)
        interaction.show(_edit(message, content))
        return _json(message)

    async def _original(self, request):
        if (interaction := self._answered(request)) is None:
            return _error(404, 10015)
        response = await self._act_on(interaction.original["id"], request)
        is_edited = request.method == "PATCH" and response.status == 200
        if is_edited and interaction.original["components"]:
            interaction.show(interaction.original)
        return response

    async def _post(self, request):
        content = from_json(await request.read())
        return _json(_edit(self._create(request.match_info["channel"], content), content))

    async def _message(self, request):
        return await self._act_on(request.match_info["message"], request)

    async def _react(self, request):
        if (message := self.messages.get(request.match_info["message"])) is None:
            return _error(404, 10008)
        emoji = {"id": None, "name": request.match_info["emoji"]}
        if (reaction := {"emoji": emoji, "count": 1, "me": True}) not in message["reactions"]:
            message["reactions"].append(reaction)
        return web.Response(status=204)

    async def _login(self, request):
        known = request.headers["Authorization"] == f"Bot {TOKEN}"
        return _json(payloads.BOT) if known else _error(401, 0)

    async def _application_info(self, request):
        return _json(payloads.APPLICATION_INFO)

    async def _sync(self, request):
        commands = from_json(await request.read())
        if any(command not in commands for command in self.entry_points):
            return _error(400, 50240)
        self.syncs.append(commands)
        return _json([])

    async def _commands(self, request):
        return _json(self.entry_points)

    async def _emojis(self, request):
        if request.method == "GET":
            return _json({"items": self.emojis})
        name = from_json(await request.read())["name"]
        self.emojis.append({"id": payloads.snowflake(), "name": name})
        return _json(self.emojis[-1])

    async def _where_to_connect(self, request):
        limit = {"total": 1000, "remaining": 1000, "reset_after": 0, "max_concurrency": 1}
        return _json({"url": self._gateway.url, "shards": 1, "session_start_limit": limit})

    async def _download(self, request):
        return web.Response(body=self.files[request.match_info["file"]])

    async def _act_on(self, message_id, request):
        if (message := self.messages.get(message_id)) is None:
            return _error(404, 10008)
        if request.method == "DELETE":
            del self.messages[message_id]
            return web.Response(status=204)
        if request.method == "PATCH":
            self.edits.append(time.monotonic())
            _edit(message, from_json(await request.read()))
        return _json(message)

    def _answered(self, request):
        interaction = self.interactions.get(request.match_info["token"])
        return interaction if interaction and interaction.acknowledged else None

    def _create(self, channel, content):
        message = payloads.message(channel, content.get("flags", 0))
        self.messages[message["id"]] = message
        return message


def _edit(message, content):
    message.update({key: content[key] for key in ("embeds", "components") if key in content})
    message["flags"] &= ~payloads.LOADING
    return message


def _json(body, status=200):
    """discord.py wants the content type with no charset, and retries a 429 only if it has Via."""
    headers = {"Content-Type": "application/json", "Via": "fake"}
    return web.Response(body=to_json(body), status=status, headers=headers)


def _error(status, code):
    return _json({"code": code, "message": ""}, status)
