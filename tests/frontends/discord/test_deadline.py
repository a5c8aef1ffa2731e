"""However slow the work, Discord hears back in time and the right people see the reply."""

import asyncio

import pytest

from bot import limits
from tests.frontends.discord.harness import text_of
from tests.frontends.discord.moves import current, import_deck


def slow_down(monkeypatch, service, method):
    quick = getattr(service, method)

    async def slow(*args, **kwargs):
        await asyncio.sleep(3.5)
        monkeypatch.setattr(service, method, quick)
        return await quick(*args, **kwargs)

    monkeypatch.setattr(service, method, slow)


async def test_a_slow_game_is_public_and_its_slow_press_edits_it(world, server, monkeypatch):
    slow_down(monkeypatch, world.services.games, "start")
    await server.player.slash(server.channel, "akinator", deck="animals")
    slow_down(monkeypatch, world.services.games, "play")
    pressed = await server.player.click(server.channel.last_message, label="Yes")

    [game] = server.channel.history(viewer=server.bystander)
    assert pressed.acknowledged
    assert "Question 2" in text_of(game)


async def test_a_slow_refusal_of_a_public_command_is_private(world, server, monkeypatch):
    slow_down(monkeypatch, world.services.search, "read")

    reply = await server.player.slash(server.channel, "similar", item1="qqqqzzzz")

    assert "nothing called" in text_of(current(reply))
    assert server.channel.history(viewer=server.bystander) == []


async def test_a_slow_import_shows_progress_in_one_private_message(world, server, monkeypatch):
    slow_down(monkeypatch, world.services.transfers, "import_sheet")

    await import_deck(server)

    [message] = server.channel.history(viewer=server.moderator)
    assert "Imported the deck" in text_of(message)
    assert any("Importing…" in str(request.json) for request in world.env.http_requests)
    assert server.channel.history(viewer=server.bystander) == []


async def test_slow_autocomplete_answers_with_nothing(world, server, monkeypatch):
    slow_down(monkeypatch, world.services.search, "complete_subject")

    assert await server.player.autocomplete(server.channel, "similar", "item1", "pika") == []


@pytest.mark.logs_errors
async def test_a_bug_is_logged_and_answered(world, server, monkeypatch, caplog):
    monkeypatch.setattr(world.services.stats, "record", None)

    reply = await server.player.slash(server.channel, "stats")

    assert "went wrong on my side" in text_of(reply.response)
    assert "stats failed" in caplog.text


async def test_only_a_standing_backlog_turns_a_press_away_and_it_changes_nothing(
    world, server, clock, monkeypatch
):
    await server.player.slash(server.channel, "akinator", deck="animals")
    board, play, seen = server.channel.last_message, world.services.games.play, []
    monkeypatch.setattr(limits, "OVERDUE_REQUESTS", 0)

    async def overdue_play(*arguments):
        await asyncio.sleep(2)
        seen.append(world.services.backlog.is_standing)
        clock.advance(limits.OVERDUE_SECONDS + 1)
        seen.append(world.services.backlog.is_standing)
        return await play(*arguments)

    monkeypatch.setattr(world.services.games, "play", overdue_play)
    await server.player.click(board, label="Yes")
    monkeypatch.setattr(world.services.games, "play", play)
    assert seen == [False, True]

    with world.services.backlog.overdue():
        clock.advance(limits.OVERDUE_SECONDS + 1)
        assert not (await server.player.click(board, label="No")).acknowledged
    assert "Question 2" in text_of(server.channel.last_message)

    await server.player.click(board, label="No")
    assert "Question 3" in text_of(server.channel.last_message)
