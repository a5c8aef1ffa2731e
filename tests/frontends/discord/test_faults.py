"""Each fault gets a clear word, and the game goes on afterwards with nothing lost."""

import sqlite3
from contextlib import closing

import discord
import pytest
from simcord.backend import serializers
from simcord.backend.models import Overwrite
from simcord.enums import OverwriteType

from bot import limits
from bot.frontends.discord.ids import space_of
from bot.model.actor import Actor
from bot.runtime.rates import COMMAND
from tests.frontends.discord.harness import labels_of, text_of
from tests.frontends.discord.moves import MENU, current, import_deck
from tests.storage.helpers import contents

CALLBACK = "/interactions/*/callback"


async def start(member, channel, deck="animals", **options):
    return current(await member.slash(channel, "akinator", deck=deck, **options))


async def answer(server):
    return await server.player.click(server.channel.last_message, label="No")


async def turns_saved(world, server):
    game = await world.services.games.running_in(space_of(server.guild.id), str(server.channel.id))
    return len(game.steps)


async def assert_on_second_question(world, server):
    assert "Question 2" in text_of(server.channel.last_message)
    assert await turns_saved(world, server) == 1


async def test_a_full_disk_changes_nothing_until_there_is_room(world, server, db_path):
    await import_deck(server)
    before, db = contents(db_path), world.services.db
    larger = MENU + b"".join(b"Dish %d,yes,no,no\n" % n**5 for n in range(900))
    await db.maintain("PRAGMA max_page_count = 1", patience=1)  # no more than it has
    assert "disk is full" in text_of(current(await import_deck(server, content=larger)))
    assert contents(db_path) == before

    await db.maintain("PRAGMA max_page_count = 100000", patience=1)
    await import_deck(server, content=larger)
    menu = await world.services.catalogue.edited(space_of(server.guild.id), "menu")
    assert len(menu.deck.items) == 906


async def test_an_answer_refused_by_a_locked_database_can_be_given_again(world, server, db_path):
    await start(server.player, server.channel)
    board = server.channel.last_message
    await world.services.db._writer.run(sqlite3.Connection.executescript, "PRAGMA busy_timeout=10")
    with closing(sqlite3.connect(db_path)) as other:
        other.execute("BEGIN IMMEDIATE")
        refused = await answer(server)
        assert refused.ephemeral
        assert "locked my database" in text_of(current(refused))
        assert "Statistics" in text_of(current(await server.player.slash(server.channel, "stats")))
    await server.player.click(board, label="No")
    assert await turns_saved(world, server) == 1


async def test_an_answer_whose_reply_failed_counts_once(world, server):
    await start(server.player, server.channel)
    board = server.channel.last_message
    world.env.inject_error("POST", CALLBACK, status=503)
    assert "Nothing is lost" in text_of(current(await answer(server)))
    shown = await server.player.click(board, label="No")
    assert "Question 2" in text_of(current(shown))
    assert await turns_saved(world, server) == 1


async def test_an_answer_to_an_expired_interaction_counts_once(world, server):
    await start(server.player, server.channel)
    world.env.inject_error("POST", CALLBACK, status=404, code=10062, times=2)
    assert not (await answer(server)).acknowledged
    await answer(server)
    await assert_on_second_question(world, server)


async def test_a_game_that_could_not_be_posted_does_not_hold_the_channel(world, server):
    world.env.inject_error("POST", CALLBACK, status=500)
    assert "did not get through" in text_of(await start(server.player, server.channel))
    assert "Yes" in labels_of(await start(server.bystander, server.channel))


async def test_a_game_whose_message_was_deleted_does_not_hold_the_channel(world, server):
    board = await start(server.player, server.channel)
    world.env.backend.delete_message(server.channel.id, board.id)
    assert "Yes" in labels_of(await start(server.bystander, server.channel))


async def test_a_game_in_a_deleted_channel_is_cleared_away(world, server, clock, db_path):
    await start(server.player, doomed := server.guild.create_text_channel("doomed"))
    world.env.backend.delete_channel(doomed.id)
    assert "Yes" in labels_of(await start(server.player, server.channel))
    for wait in (limits.RUNNING_GAME_SECONDS, limits.ENDED_GAME_SECONDS):
        clock.advance(wait + 1)
        await world.services.retention.sweep()
    assert contents(db_path)["games"] == []


@pytest.mark.parametrize(
    ("status", "code"),
    [(400, 50083), (403, 160005), (404, 10003), (403, 50001)],
    ids=["archived thread", "locked thread", "deleted channel", "no access"],
)
async def test_a_game_can_be_stopped_though_its_message_is_out_of_reach(
    world, server, status, code
):
    await start(server.player, server.channel)
    world.env.inject_error("PATCH", "/channels/*", status=status, code=code, times=None)
    assert "has been ended" in text_of(current(await server.player.slash(server.channel, "stop")))
    assert "Yes" in labels_of(await start(server.bystander, server.channel))


async def test_a_reaction_in_an_archived_thread_counts_once_it_reopens(world, server, clock):
    await start(server.player, server.channel, input="reactions")
    board = server.channel.last_message
    for method in ("PATCH", "POST"):
        world.env.inject_error(method, "/channels/*", status=400, code=50083)
    for reaction in board.reactions[:2]:
        clock.advance(5)
        await server.player.react(board, str(reaction.emoji))
    [board] = [message for message in server.channel.history() if message.id == board.id]
    assert "Question 2" in text_of(board)
    assert await turns_saved(world, server) == 1


async def take_away(world, server, **permissions):
    denied = discord.Permissions(**permissions).value
    overwrite = Overwrite(world.env.backend.bot_user.id, OverwriteType.MEMBER, deny=denied)
    world.env.backend.set_overwrite(server.channel.id, overwrite)
    await world.env.settle()


async def test_buttons_work_on_after_the_bot_loses_the_channel(world, server):
    await start(server.player, server.channel)
    await take_away(world, server, view_channel=True, send_messages=True)
    await answer(server)
    await assert_on_second_question(world, server)


async def test_a_game_on_reactions_turns_to_buttons_when_it_may_not_read_them(world, server):
    await start(server.player, server.channel, input="reactions")
    board = server.channel.last_message
    await take_away(world, server, read_message_history=True)
    await server.player.react(board, str(board.reactions[0].emoji))
    await answer(server)
    await assert_on_second_question(world, server)


@pytest.mark.parametrize("returns", [True, False])
async def test_a_server_keeps_its_decks_if_it_takes_the_bot_back(
    world, server, clock, db_path, returns
):
    backend = world.env.backend
    await import_deck(server)
    backend.emit("GUILD_DELETE", {"id": str(server.guild.id)})
    await world.env.settle()
    clock.advance(limits.LEFT_SERVER_SECONDS - limits.DAY)
    await world.services.retention.sweep()
    if returns:
        guild = backend.get_guild(server.guild.id)
        backend.emit("GUILD_CREATE", serializers.guild_create_payload(backend, guild))
        await world.env.settle()
    clock.advance(2 * limits.DAY)
    await world.services.retention.sweep()
    if returns:
        assert "Yes" in labels_of(await start(server.player, server.channel, "menu"))
    else:
        assert not any(contents(db_path).values())


async def test_a_flooding_member_is_slowed_and_nobody_else(world, server, clock):
    await start(server.player, server.channel)
    for _ in range(limits.MEMBER_BURST // COMMAND + 1):
        last = await server.bystander.slash(server.channel, "stop")
    assert "Try again in" in text_of(current(last))
    board = server.channel.history(viewer=server.player)[-1]
    assert "Question 2" in text_of(current(await server.player.click(board, label="No")))
    clock.advance(1)
    assert "Statistics" in text_of(current(await server.bystander.slash(server.channel, "stats")))


async def test_a_flooding_server_is_slowed_and_no_other(world, server, clock):
    other = await world.new_server()
    await start(server.player, server.channel)
    board = server.channel.last_message
    for member in range(limits.SERVER_BURST - COMMAND):
        world.services.throttle.spend(Actor(space_of(server.guild.id), str(member)), 1)
    await server.bystander.click(board, label="No")  # takes any point that rounding left
    assert "Try again in" in text_of(current(await server.player.click(board, label="No")))
    assert "Yes" in labels_of(await start(other.player, other.channel))
    clock.advance(1)
    await server.player.click(board, label="No")
    assert await turns_saved(world, server) == 1
