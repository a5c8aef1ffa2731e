"""A Slack on loopback: the Web API, response_urls and a Socket Mode connection, with their limits.

What real Slack would refuse is refused in the same way. What only a faulty bot would send is also
noted in `faults`, which fails the test.
"""

import asyncio
import itertools
import traceback
from collections import Counter
from dataclasses import dataclass, field

from aiohttp import web

from tests.frontends.slack import blockkit

BOT_TOKEN, APP_TOKEN = "xoxb-for-the-fake", "xapp-for-the-fake"
ACK_SECONDS = TRIGGER_SECONDS = 3
RESPONSE_USES, RESPONSE_SECONDS = 5, 30 * 60
UPDATES_PER_MINUTE = 50


class Refused(Exception):
    pass


@dataclass
class Message:
    channel: str
    ts: str
    blocks: list
    only_for: str | None = None

    @property
    def text(self):
        return blockkit.text_of(self.blocks)

    @property
    def buttons(self):
        return {each["text"]["text"]: each for each in blockkit.parts(self.blocks, "button")}

    @property
    def pictures(self):
        return [image["image_url"] for image in blockkit.parts(self.blocks, "image")]


@dataclass
class ResponseUrl:
    channel: str
    user: str
    source: Message | None
    issued: float
    uses: int = 0


@dataclass
class FakeSlack:
    clock: object
    users: dict = field(default_factory=dict)
    messages: list = field(default_factory=list)
    modals: dict = field(default_factory=dict)  # by user
    private_channels: set = field(default_factory=set)  # that the bot is not in
    failing: dict = field(default_factory=dict)  # by method, the errors that its next calls get
    calls: Counter = field(default_factory=Counter)
    faults: list = field(default_factory=list)

    async def __aenter__(self):
        self._ids = itertools.count(1)
        self._acks, self._triggers, self._response_urls, self._updates = {}, {}, {}, []
        self.connected = asyncio.Event()
        app = web.Application()
        app.router.add_route("*", "/api/{method}", self._serve_api)
        app.router.add_post("/respond/{id}", self._serve_response_url)
        app.router.add_get("/socket", self._serve_socket)
        self._runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.1)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0).start()
        self._address = f"127.0.0.1:{self._runner.addresses[0][1]}"
        self.api_url = f"http://{self._address}/api/"
        return self

    async def __aexit__(self, *error):
        await self._runner.cleanup()

    def new_id(self, prefix=""):
        return f"{prefix}{next(self._ids):06}"

    def trigger(self, user):
        self._triggers[trigger := self.new_id("trigger-")] = (user, self.clock())
        return trigger

    def response_url(self, channel, user, source=None):
        self._response_urls[key := self.new_id()] = ResponseUrl(channel, user, source, self.clock())
        return f"http://{self._address}/respond/{key}"

    async def deliver(self, kind, payload):
        """Send an envelope, and return what it was acknowledged with. A late ack is an error."""
        envelope = self.new_id("envelope-")
        self._acks[envelope] = asyncio.get_running_loop().create_future()
        async with asyncio.timeout(ACK_SECONDS):
            await self.connected.wait()
            await self._socket.send_json(
                {"envelope_id": envelope, "type": kind, "payload": payload}
            )
            return await self._acks[envelope]

    async def ask_to_reconnect(self):
        self.connected.clear()
        await self._socket.send_json({"type": "disconnect", "reason": "refresh_requested"})

    async def _serve_socket(self, request):
        self._socket = socket = web.WebSocketResponse()
        await socket.prepare(request)
        await socket.send_json({"type": "hello"})
        self.connected.set()
        async for frame in socket:
            ack = frame.json()
            self._acks.pop(ack["envelope_id"]).set_result(ack.get("payload") or {})
        return socket

    async def _serve_api(self, request):
        method = request.match_info["method"]
        self.calls[method] += 1
        is_json = request.content_type == "application/json"
        arguments = {**request.query, **await (request.json() if is_json else request.post())}
        token = APP_TOKEN if method == "apps.connections.open" else BOT_TOKEN
        try:
            if request.headers.get("Authorization") != f"Bearer {token}":
                raise Refused("invalid_auth")
            if self.failing.get(method):
                raise Refused(self.failing[method].pop(0))
            answer = getattr(self, "_" + method.replace(".", "_").lower())(arguments)
        except Refused as refusal:
            error = {"ok": False, "error": str(refusal)}
            if error["error"] == "ratelimited":
                wait = "60" if method == "chat.update" else "0"
                return web.json_response(error, status=429, headers={"Retry-After": wait})
            return web.json_response(error)
        return web.json_response({"ok": True, **answer})

    async def _serve_response_url(self, request):
        url, body = self._response_urls[request.match_info["id"]], await request.json()
        url.uses += 1
        if url.uses > RESPONSE_USES:
            self.faults.append("a response_url was used up")
            return web.Response(status=404, text="used_url")
        if self.clock() - url.issued > RESPONSE_SECONDS:
            return web.Response(status=404, text="expired_url")
        try:
            blocks = self._accepted(body)
        except Refused:
            return web.Response(status=500)
        if url.source and body.get("replace_original", True):
            url.source.blocks = blocks
        else:
            is_public = body.get("response_type") == "in_channel"
            self._add(url.channel, blocks, None if is_public else url.user)
        return web.Response(text="ok")

    def _auth_test(self, arguments):
        names = {"team": "Example", "url": "https://example.slack.com/"}
        return {"team_id": "T1", "user_id": "UBOT", "bot_id": "BBOT", **names}

    def _apps_connections_open(self, arguments):
        self.connected.clear()
        return {"url": f"ws://{self._address}/socket"}

    def _users_info(self, arguments):
        if arguments["user"] not in self.users:
            raise Refused("user_not_found")
        user = dict(self.users[arguments["user"]])
        if arguments.get("include_locale") not in ("1", "true"):
            del user["locale"]
        return {"user": user}

    def _chat_postmessage(self, arguments):
        return {"ts": self._add(self._joined(arguments), self._accepted(arguments)).ts}

    def _chat_postephemeral(self, arguments):
        message = self._add(self._joined(arguments), self._accepted(arguments), arguments["user"])
        return {"message_ts": message.ts}

    def _chat_update(self, arguments):
        self._updates = [at for at in self._updates if self.clock() - at < 60]
        if len(self._updates) >= UPDATES_PER_MINUTE:
            raise Refused("ratelimited")
        self._updates.append(self.clock())
        wanted = (self._joined(arguments), arguments["ts"], None)
        for message in self.messages:
            if (message.channel, message.ts, message.only_for) == wanted:
                message.blocks = self._accepted(arguments)
                return {"ts": message.ts}
        raise Refused("message_not_found")

    def _views_open(self, arguments):
        if arguments["trigger_id"] not in self._triggers:
            raise Refused("exchanged_trigger_id")
        user, issued = self._triggers.pop(arguments["trigger_id"])
        if self.clock() - issued > TRIGGER_SECONDS:
            raise Refused("expired_trigger_id")
        self._check(blockkit.check_view, arguments["view"])
        self.modals[user] = arguments["view"] | {"id": self.new_id("V")}
        return {"view": self.modals[user]}

    def _joined(self, arguments):
        if arguments["channel"] in self.private_channels:
            raise Refused("channel_not_found")
        return arguments["channel"]

    def _accepted(self, message):
        """Pictures whose host is under .invalid are the ones that cannot be fetched."""
        self._check(blockkit.check_message, message)
        if any(".invalid/" in each["image_url"] for each in blockkit.parts(message, "image")):
            raise Refused("invalid_blocks")
        return message["blocks"]

    def _check(self, rules, sent):
        try:
            rules(sent)
        except (AssertionError, KeyError):
            self.faults.append(f"{traceback.format_exc()}{sent}")
            raise Refused("invalid_blocks") from None

    def _add(self, channel, blocks, only_for=None):
        self.messages.append(Message(channel, self.new_id("1800000000."), blocks, only_for))
        return self.messages[-1]
