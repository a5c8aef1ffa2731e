"""The real `hunch discord` process, against the loopback fake."""

import asyncio
import re
import sqlite3
from contextlib import closing

import pytest

from bot.wording import Words
from tests.fakes.discord import fake_discord, until
from tests.fakes.discord_api import DROP, TOKEN
from tests.fakes.discord_process import launched
from tests.fakes.discord_reading import buttons, kicker_of, text_of

WORDS = Words()
SHEET = b"name,Can it fly?\nOwl,yes\nWhale,no\n"


@pytest.fixture
async def discord():
    async with fake_discord() as fake:
        yield fake


def turn_of(message):
    return int(re.search(r"Question (\d+)", kicker_of(message))[1])


def definitions(command):
    """The command, with its subcommands and options."""
    return [command, *(each for part in command.get("options", ()) for each in definitions(part))]


async def test_a_game_rides_out_rate_limits_server_errors_and_drops(discord, db_path):
    player = discord.seat()
    discord.fail("PUT .*/commands", 503)
    async with launched(discord, db_path) as bot:
        await bot.connected()
        assert re.search("Commands not registered .*HTTP 503", bot.output)
        game = await player.command("akinator", deck="pokemon")

        for turn, status in enumerate([429, 502], start=2):
            fault = discord.fail("/callback", status)
            await player.press(game, "No")
            assert (fault.times, turn_of(game)) == (0, turn)

        discord.fail("/callback", DROP)
        assert text_of(await player.press(game, "No")) == WORDS("undelivered")
        assert turn_of(await player.press(game, "No")) == 4  # the answer was kept, and counts once

        discord.gateway.drop()
        assert turn_of(await player.press(game, "No")) == 5
        assert (discord.gateway.identifies, discord.gateway.resumes) == (1, 1)

        discord.gateway.close_code = 4004
        discord.gateway.forget_session()
        assert await bot.exit_code() == 1
        assert bot.output.endswith(f"Error: {WORDS('discord-token-refused')}\n")
        assert "Traceback" not in bot.output


async def test_a_clean_stop_and_a_restart(discord, db_path):
    moderator = discord.seat(moderator=True)
    async with launched(discord, db_path) as bot:
        await bot.connected()
        assert re.search(
            r"https://discord.com/oauth2/authorize\?client_id=\d+&scope=bot", bot.output
        )
        async with launched(discord, db_path) as second:
            assert await second.exit_code() == 1
            refusal = WORDS("already-running", platform="discord", path=str(db_path))
            assert second.output == f"Error: {refusal}\n"

        download = discord.hold("GET /files/")
        file = discord.upload("beasts.csv", SHEET)
        reply = asyncio.create_task(moderator.command("deck import", name="beasts", file=file))
        await until(lambda: not download.times)
        bot.process.terminate()
        await until(lambda: "Stopping" in bot.output)
        assert text_of(await moderator.command("stats")) == WORDS("restarting")
        download.gate.set()
        assert WORDS("deck-imported", deck="beasts") in text_of(await reply)
        assert await bot.exit_code() == 0

    async with launched(discord, db_path) as bot:
        await bot.connected()
        assert "Yes" in buttons(await moderator.command("akinator", deck="beasts"))

    [commands] = discord.api.syncs  # the restart found them unchanged
    for command in commands:
        parts = definitions(command)
        assert all(re.fullmatch(r"[-_a-z0-9]{1,32}", part["name"]) for part in parts)
        assert all(1 <= len(part["description"]) <= 100 for part in parts)
        assert sum(len(part["name"] + part["description"]) for part in parts) <= 8_000


async def test_a_failure_is_logged_without_tokens_or_members_text(discord, db_path):
    moderator = discord.seat(moderator=True)
    async with launched(discord, db_path, HUNCH_LOG_LEVEL="DEBUG") as bot:
        await bot.connected()
        with closing(sqlite3.connect(db_path)) as db:  # an error whose own text quotes the member
            db.execute(
                "CREATE TRIGGER quoting BEFORE INSERT ON changes"
                " BEGIN SELECT json_extract('{}', new.deck); END"
            )
        discord.fail("/callback", 429)
        reply = await moderator.command("deck create", name="xyzzy", items="Plugh, Plover")
        assert text_of(reply) == WORDS("unexpected")
        assert re.search(r"ERROR .* failed\nTraceback.*OperationalError", bot.output, re.DOTALL)
        for secret in ("xyzzy", "Plugh", TOKEN, *discord.api.interactions):
            assert secret not in bot.output


async def test_each_reason_for_not_starting_is_one_sentence(discord, db_path):
    async def last_words(token):
        async with launched(discord, db_path, DISCORD_TOKEN=token) as bot:
            assert await bot.exit_code() == 1
            assert "Traceback" not in bot.output
            return bot.output.splitlines()[-1].removeprefix("Error: ")

    assert await last_words("") == WORDS("discord-token-missing")
    assert await last_words("not-the-token") == WORDS("discord-token-refused")
    discord.fail("GET /users/@me", DROP, times=5)
    assert (await last_words(TOKEN)).startswith("Could not reach Discord (")
