"""Servers that have the commands without the bot, members' own installs, and registration."""

from dataclasses import replace
from types import SimpleNamespace

import discord as library
import pytest

from bot.errors import Undelivered
from bot.frontends.discord.chat import delivering
from tests.fakes.discord import fake_discord, until
from tests.fakes.discord_process import launched
from tests.fakes.discord_reading import buttons, text_of
from tests.frontends.discord.moves import import_deck
from tests.storage.helpers import query

SHEET = b"name,Can it fly?\nOwl,yes\nWhale,no\n"
MANAGE_MESSAGES = library.Permissions(manage_messages=True).value


@pytest.fixture
async def discord():
    async with fake_discord() as fake:
        yield fake


async def test_a_server_without_the_bot_has_moderators_and_plays_on_buttons(discord, db_path):
    absent = replace(discord.seat(), guild="800000000000000001")
    moderator = replace(absent, rights=absent.rights | MANAGE_MESSAGES)
    async with launched(discord, db_path) as bot:
        await bot.connected()
        file = discord.upload("pets.csv", SHEET)
        assert "Only moderators" in text_of(
            await absent.command("deck import", name="a", file=file)
        )
        assert "2 items" in text_of(await moderator.command("deck import", name="a", file=file))
        assert "Yes" in buttons(await absent.command("akinator", deck="a", input="reactions"))


async def test_a_members_own_install_never_touches_the_server(discord, db_path):
    moderator = discord.seat(moderator=True)
    guest = replace(moderator, installed_by=moderator.user)
    visitor = replace(discord.seat(), guild="800000000000000001", installed_by=guest.user)
    visitor, friend = replace(visitor, user=guest.user), visitor
    async with launched(discord, db_path) as bot:
        await bot.connected()
        await moderator.command("deck import", name="pets", file=discord.upload("a.csv", SHEET))
        refusal = text_of(await guest.command("akinator", deck="pets"))
        assert "There is no deck called “pets”" in refusal
        assert "only in a server" in text_of(await guest.command("settings show"))

        for player, helper in ((guest, guest), (visitor, friend)):
            game = await player.command("akinator", deck="animals", who_answers="anyone")
            assert "Question 2" in text_of(await helper.press(game, "No"))
            await player.press(game, "Guess now")
            await player.press(game, "Yes")
    spaces = query(db_path, "SELECT space FROM results UNION SELECT space FROM lessons")
    assert set(spaces) == {(f"discord-guest:{seat.channel}",) for seat in (guest, visitor)}


async def test_registration_keeps_an_entry_point_and_says_where_commands_work(discord, db_path):
    discord.api.entry_points = [{"id": "5", "name": "launch", "type": 4, "handler": 2}]
    async with launched(discord, db_path) as bot:
        await bot.connected()
    [registered] = discord.api.syncs
    where = {c["name"]: (c.get("contexts"), c.get("integration_types")) for c in registered}
    assert "launch" in where
    assert where["akinator"] == where["similar"] == ([0, 1, 2], [0, 1])
    for name in ("deck", "item", "question", "settings", "learning"):
        assert where[name] == ([0], [0])


async def test_a_file_is_never_part_of_the_first_response(world, server):
    await import_deck(server)
    result = await server.moderator.slash(server.channel, "deck export", deck="menu")
    first = [each for each in world.env.http_requests if each.path.endswith("/callback")][-1]
    assert first.json["type"] == library.InteractionResponseType.deferred_channel_message.value
    assert [file.filename for file in result.response.attachments] == ["menu.xlsx"]


def test_a_rejected_payload_is_logged_by_its_path_and_not_its_text():
    label = {"label": {"_errors": [{"code": "TOO_LONG", "message": "my private words"}]}}
    body = {"code": 50035, "message": "Invalid Form Body", "errors": {"components": {"0": label}}}
    with pytest.raises(Undelivered) as failure, delivering():
        raise library.HTTPException(SimpleNamespace(status=400, reason=""), body)
    assert str(failure.value) == "HTTP 400, code 50035, in components.0.label"


async def test_a_vote_steps_aside_where_the_bot_could_not_close_it(discord, db_path):
    absent = replace(discord.seat(), guild="800000000000000001")
    async with launched(discord, db_path) as bot:
        await bot.connected()
        board = await absent.command("akinator", deck="animals", who_answers="vote")
        assert "Anyone can answer" in text_of(board)
        await until(
            lambda: any("A vote needs me" in text_of(m) for m in discord.api.messages.values())
        )
