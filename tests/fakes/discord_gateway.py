"""The fake's gateway: identifying, heartbeats, and resuming with a replay of what was missed."""

import asyncio
import secrets
import time
from collections import deque
from contextlib import suppress

from aiohttp import WSMsgType, web
from pydantic_core import to_json

from tests.fakes import discord_payloads as payloads

DISPATCH, HEARTBEAT, IDENTIFY, RESUME, INVALID_SESSION, HELLO, HEARTBEAT_ACK = 0, 1, 2, 6, 9, 10, 11


class Gateway:
    """One shard, and so one session at a time."""

    def __init__(self, guilds):
        self.url = None
        self.identifies = 0
        self.resumes = 0
        self.close_code = None  # if set, the answer to an identify
        self.connected = asyncio.Event()
        self._guilds = guilds
        self._session = None
        self._sequence = 0
        self._sent = deque(maxlen=1_000)
        self._socket = self._transport = self._pong = None

    async def dispatch(self, event, data):
        """An event sent while the bot is away reaches it only if it resumes."""
        self._sequence += 1
        frame = to_json({"op": DISPATCH, "t": event, "s": self._sequence, "d": data})
        self._sent.append((self._sequence, frame))
        if self._socket is not None:
            with suppress(ConnectionError):
                await self._socket.send_frame(frame, WSMsgType.TEXT)

    def drop(self):
        """Cut the connection with no closing handshake, as a network fault does."""
        self._transport.abort()
        self._detach()

    def forget_session(self):
        """Drop the connection, and refuse to resume it."""
        self._session = None
        self.drop()

    async def round_trip(self):
        """Seconds until a ping is answered, which takes a turn of the bot's event loop."""
        self._pong, start = asyncio.Event(), time.perf_counter()
        await self._socket.ping()
        await self._pong.wait()
        return time.perf_counter() - start

    async def serve(self, request):
        socket = web.WebSocketResponse(autoping=False, compress=False)
        await socket.prepare(request)
        with suppress(ConnectionError):
            await socket.send_json({"op": HELLO, "d": {"heartbeat_interval": 41_250}})
            async for frame in socket:
                if frame.type is WSMsgType.PONG:
                    self._pong.set()
                elif frame.type is WSMsgType.TEXT:
                    self._transport = request.transport
                    await self._receive(socket, **frame.json())
        if self._socket is socket:
            self._detach()
        return socket

    async def _receive(self, socket, op, d):
        if op == HEARTBEAT:
            await socket.send_json({"op": HEARTBEAT_ACK})
        elif op == IDENTIFY and self.close_code:
            await socket.close(code=self.close_code)
        elif op == IDENTIFY:
            await self._identify(socket)
        elif op == RESUME and d["session_id"] == self._session:
            await self._resume(socket, d["seq"])
        elif op == RESUME:
            await socket.send_json({"op": INVALID_SESSION, "d": False})

    async def _identify(self, socket):
        self.identifies += 1
        self._socket, self._session, self._sequence = socket, secrets.token_hex(8), 0
        self._sent.clear()
        ready = {
            "user": payloads.BOT,
            "guilds": [{"id": guild, "unavailable": True} for guild in self._guilds],
            "session_id": self._session,
            "resume_gateway_url": self.url,
            "shard": [0, 1],
        }
        await self.dispatch("READY", ready)
        for guild, channels in list(self._guilds.items()):
            await self.dispatch("GUILD_CREATE", payloads.guild(guild, channels))
        self.connected.set()

    async def _resume(self, socket, last_seen):
        self.resumes += 1
        while missed := [sent for sent in self._sent if sent[0] > last_seen]:
            last_seen, frame = missed[0]
            await socket.send_frame(frame, WSMsgType.TEXT)
        self._socket = socket
        await self.dispatch("RESUMED", {})
        self.connected.set()

    def _detach(self):
        self._socket = None
        self.connected.clear()
