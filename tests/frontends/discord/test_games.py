"""What is particular to Discord. The scenarios shared with Slack are a folder up."""

import discord
import pytest
from simcord.backend import serializers

from bot.frontends.discord.reactions import READING_SECONDS
from tests.frontends.discord.harness import controls_of, kicker_of, labels_of, pictures_of, text_of
from tests.frontends.discord.moves import dispatch

ANSWERS = ["✅", "👍", "🤷", "👎", "❌"]


async def start(server, channel=None, **options):
    channel = channel or server.channel
    await server.player.slash(channel, "akinator", deck="pokemon", **options)
    return channel.last_message


async def channel_where(world, server, **rights):
    overwrites = {world.env.bot.user: discord.PermissionOverwrite(**rights)}
    channel = server.guild.create_text_channel("limited", overwrites=overwrites)
    await world.env.settle()
    return channel


def turn(channel):
    return kicker_of(channel.last_message).partition(" · ")[2]


async def test_two_presses_at_once_count_once_and_both_are_answered(world, server):
    game = await start(server, who_answers="anyone")
    backend = world.env.backend
    shown = serializers.message_payload(backend, backend.get_message(server.channel.id, game.id))
    yes, *_, no = controls_of(game)[:5]

    presses = []
    for member, button in [(server.player, yes), (server.bystander, no), (server.player, yes)]:
        data = {"custom_id": button.custom_id, "component_type": 2}
        presses.append(dispatch(world, server.channel, member, 3, data, message=shown))
        presses[-1].source_message_id = game.id
    await world.env.settle()

    assert turn(server.channel) == "Question 2"
    assert all(press.responded for press in presses)


async def test_a_busy_channel_links_to_its_game_and_offers_a_thread(server):
    game = await start(server)
    busy = await server.bystander.slash(server.channel, "akinator", deck="animals")
    assert busy.ephemeral
    assert controls_of(busy.response)[0].url == game.jump_url
    assert "End it and start mine" not in labels_of(busy.response)

    await server.bystander.click(busy.response, label="Play in a new thread")
    [thread] = server.channel.threads
    assert thread.name == "Hunch guesses Animals · bystander"
    await server.bystander.click(thread.last_message, label="No")

    assert "Animals · Question 2" in text_of(thread.last_message)


async def test_direct_messages_have_a_game_of_their_own(server):
    await start(server)
    user = server.player.user

    await user.slash("akinator", deck="animals")
    await user.click(user.dm_channel.last_message, label="Yes")

    assert turn(user.dm_channel) == "Question 2"
    assert turn(server.channel) == "Question 1"


async def test_a_guess_shows_the_picture_and_keeps_to_the_generations(world, server):
    game = await start(server, generations="2")
    await server.player.click(game, label="Guess now")

    dex_number = int(pictures_of(server.channel.last_message)[0].rpartition("/")[2][:-4])
    assert 152 <= dex_number <= 251


@pytest.mark.parametrize(("typed", "reason"), [("kanto", "as numbers"), ("1-10", "1 to 9")])
async def test_bad_generations_are_refused(server, typed, reason):
    reply = await server.player.slash(server.channel, "akinator", generations=typed)

    assert reason in text_of(reply.response)


async def test_with_manage_messages_each_reaction_counts_and_is_taken_off(world, server):
    game = await start(server, input="reactions")
    assert [str(reaction) for reaction in game.reactions] == ANSWERS

    for _ in range(2):
        await server.player.react(game, "❌")
        world.clock.advance(READING_SECONDS + 1)

    assert turn(server.channel) == "Question 3"
    assert [reaction.count for reaction in server.channel.last_message.reactions] == [1] * 5


async def test_without_manage_messages_taking_a_reaction_off_counts(world, server):
    channel = await channel_where(world, server, manage_messages=False)
    game = await start(server, channel, input="reactions")

    await server.player.react(game, "✅")
    world.clock.advance(READING_SECONDS + 1)
    await server.player.unreact(game, "✅")

    assert turn(channel) == "Question 3"


async def test_a_reaction_on_the_heels_of_another_does_not_answer_the_next_question(server):
    game = await start(server, input="reactions", who_answers="anyone")

    await server.player.react(game, "✅")
    await server.bystander.react(game, "❌")

    assert turn(server.channel) == "Question 2"


async def test_a_bystanders_reaction_and_other_emoji_are_ignored(server):
    game = await start(server, input="reactions")

    await server.bystander.react(game, "✅")
    await server.player.react(game, "🎉")

    assert turn(server.channel) == "Question 1"


async def test_reactions_carry_on_after_a_restart_to_the_end(world, server):
    game = await start(server, input="reactions")
    await world.restart()

    await server.player.react(game, "👍")
    await server.player.click(server.channel.last_message, label="Guess now")
    world.clock.advance(READING_SECONDS + 1)
    await server.player.react(game, "✅")

    assert "Got it" in text_of(server.channel.last_message)


async def test_a_reaction_to_a_question_left_on_screen_only_brings_it_up_to_date(world, server):
    game = await start(server, input="reactions")
    world.env.inject_error("PATCH", "/channels/*/messages/*")
    await server.player.react(game, "✅")
    world.clock.advance(READING_SECONDS + 1)

    await server.player.react(game, "✅")

    assert "Question 2" in text_of(server.channel.history()[0])


async def test_where_reactions_are_forbidden_the_game_has_buttons(world, server):
    channel = await channel_where(world, server, add_reactions=False)

    reply = await server.player.slash(channel, "akinator", deck="pokemon", input="reactions")

    assert "Yes" in labels_of(reply.response)
    assert "not allowed to use reactions" in text_of(reply.followups[0])
