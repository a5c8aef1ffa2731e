"""Runs `hunch discord` against the fake: python -m tests.fakes.discord_launcher PORT"""

import os
import sys

import discord.gateway
import discord.http
from yarl import URL


def confine(port):
    """Point discord.py at the fake, and deny this process every other address."""
    os.environ["HUNCH_PICTURE_LOOKUP"] = "false"
    discord.http.Route.BASE = f"http://127.0.0.1:{port}"
    discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = URL(f"ws://127.0.0.1:{port}/gateway")

    def guard(event, arguments):
        if event == "socket.connect" or event == "socket.getaddrinfo":
            address = arguments[1] if event == "socket.connect" else arguments
            if address[:2] != ("127.0.0.1", port):
                raise PermissionError(f"Only the fake may be dialled, not {address[:2]}")

    sys.addaudithook(guard)


if __name__ == "__main__":
    from bot.frontends.terminal.cli import hunch

    confine(int(sys.argv[1]))
    hunch(["discord"])
