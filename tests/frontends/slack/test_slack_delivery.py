"""Deadlines, quotas, redelivery, and the ways in which Slack refuses a message."""

import asyncio
from types import SimpleNamespace

import pytest
from slack_sdk.errors import SlackApiError

from bot.errors import Undelivered
from bot.frontends.slack import app
from bot.frontends.slack.api import delivering
from tests.frontends.slack import fake
from tests.frontends.slack.harness import Person


def slowed(monkeypatch, service, method):
    """Hold the method up until the returned event is set."""
    go, original = asyncio.Event(), getattr(service, method)

    async def held(*args, **kwargs):
        await go.wait()
        return await original(*args, **kwargs)

    monkeypatch.setattr(service, method, held)
    return go


def once_acknowledged(world, monkeypatch, go):
    """Let the held work go on only after Slack has its acknowledgement."""
    settle = world.settle

    async def release():
        go.set()
        await settle()

    monkeypatch.setattr(world, "settle", release)


async def test_a_command_is_acknowledged_before_its_work(world, workspace, monkeypatch):
    once_acknowledged(world, monkeypatch, slowed(monkeypatch, world.services.games, "start"))
    await workspace.player.types("/akinator snacks")
    assert "Question 1" in workspace.player.sees.text
    assert world.slack.calls["auth.test"] == 1  # at the start, and not on the way to the ack


async def test_ten_games_at_once_do_not_touch_the_update_quota(world, workspace):
    async def play(person):
        await person.types("/akinator snacks")
        await person.presses(*["Probably", "Back"] * 3, "Yes")
        return person.sees.text

    players = [Person(workspace, "player", channel=f"CGAME{n}") for n in range(10)]
    assert fake.UPDATES_PER_MINUTE < 10 * 7
    assert all("Question 2" in text for text in await asyncio.gather(*map(play, players)))
    assert world.slack.calls["chat.update"] == 0
    assert world.slack.calls["users.info"] == len(players)


async def test_a_spent_update_quota_neither_stalls_nor_ends_a_game(world, workspace, monkeypatch):
    monkeypatch.setattr(fake, "UPDATES_PER_MINUTE", 0)
    await workspace.player.types("/akinator snacks")
    await workspace.bystander.types("/akinator snacks")
    link = workspace.bystander.sees.buttons["Go to the game"]["url"]
    ts = workspace.public[0].ts.replace(".", "")
    assert link == f"https://example.slack.com/archives/{workspace.channel}/p{ts}"
    await workspace.bystander.presses("Go to the game")
    await workspace.player.presses("Yes")
    assert "Question 2" in workspace.player.sees.text
    assert world.slack.calls["chat.update"] == 1


async def test_a_game_goes_on_when_slack_moves_the_connection(world, workspace):
    await workspace.player.types("/akinator snacks")
    await world.slack.ask_to_reconnect()
    await workspace.player.presses("Yes")
    assert "Question 2" in workspace.player.sees.text
    assert world.slack.calls["apps.connections.open"] == 2


async def test_a_rate_limited_post_is_sent_again(world, workspace):
    world.slack.failing["chat.postMessage"] = ["ratelimited"]
    await workspace.player.types("/akinator snacks")
    assert len(workspace.public) == 1


async def test_a_redelivered_command_or_press_counts_once(world, workspace):
    await workspace.player.types("/similar cocoa")
    await world.send(*world.last_sent)
    assert len(workspace.public) == 1
    await workspace.player.types("/akinator snacks")
    await workspace.player.presses("Quit", "Play again")
    again = world.last_sent
    await workspace.player.presses("Quit")
    await world.send(*again)
    assert len(workspace.public) == 3


async def test_a_redelivered_submission_counts_once_and_gets_the_same_answer(world, workspace):
    await workspace.player.types("/similar")
    await workspace.player.picks("names", "Cocoa")
    assert await world.send(*world.last_sent) == {}
    assert len(workspace.public) == 1
    await workspace.admin.types("/hunch")
    await workspace.admin.presses("New deck")
    errors = await workspace.admin.submits(name="snacks")
    assert (await world.send(*world.last_sent))["errors"] == errors


async def test_where_the_bot_cannot_post_it_says_how_to_add_it(world, workspace):
    world.slack.private_channels.add(workspace.channel)
    await workspace.player.types("/akinator snacks")
    assert "/invite @Hunch" in workspace.player.sees.text
    world.slack.private_channels.clear()
    await workspace.player.types("/akinator snacks")
    assert "Question 1" in workspace.player.sees.text


@pytest.mark.parametrize(("host", "shown"), [("example.com", 1), ("gone.invalid", 0)])
async def test_a_game_goes_on_with_or_without_its_picture(workspace, host, shown):
    sheet = f"name,image,Is it big?\nAnt,https://{host}/a.png,no\nElk,https://{host}/e.png,yes\n"
    await workspace.import_deck("pair", sheet)
    player = workspace.player
    await player.types("/akinator pair")
    await player.presses("Guess now")
    assert "Guess 1" in player.sees.text and len(player.sees.pictures) == shown
    await player.presses("Yes")
    assert "Got it" in player.sees.text and len(player.sees.pictures) == shown
    await player.types("/similar ant deck: pair")
    assert "More like Ant" in player.sees.text and len(player.sees.pictures) == shown


async def test_a_form_left_open_for_an_hour_still_updates_the_game(world, workspace):
    player = workspace.player
    await player.types("/akinator snacks")
    while "No" in player.sees.buttons:
        await player.presses("No")
    await player.presses("Say what it was")
    world.clock.advance(3_600)
    await player.submits(name="Cocoa")
    [game] = workspace.public
    assert "It was Cocoa" in game.text


async def test_a_private_form_left_open_for_an_hour_is_still_answered(world, workspace):
    await workspace.admin.types("/hunch")
    await workspace.admin.presses("New deck")
    world.clock.advance(3_600)
    await workspace.admin.submits(name="late", names="a, b")
    assert "Created the deck “late”" in workspace.admin.sees.text
    assert not workspace.public


async def test_a_refusal_too_late_for_the_modal_gives_the_text_back(world, workspace, monkeypatch):
    await workspace.admin.types("/hunch")
    await workspace.admin.presses("New deck")
    monkeypatch.setattr(app, "ANSWER_SECONDS", 0.05)
    once_acknowledged(world, monkeypatch, slowed(monkeypatch, world.services.decks, "create"))
    assert await workspace.admin.submits(name="snacks", names="Scone\nWaffle") == {}
    assert "already a deck" in workspace.admin.sees.text
    assert "Scone\nWaffle" in workspace.admin.sees.text


async def test_a_slow_search_is_answered_with_no_options(world, workspace, monkeypatch):
    await workspace.player.types("/similar")
    monkeypatch.setattr(app, "ANSWER_SECONDS", 0.05)
    go = slowed(monkeypatch, world.services.search, "complete_item")
    once_acknowledged(world, monkeypatch, go)
    assert await workspace.player.searches("names", "coc") == {}


async def test_a_form_that_comes_too_late_says_so(world, workspace):
    world.slack.failing["views.open"] = ["expired_trigger_id"]
    await workspace.player.types("/similar")
    assert "too slow" in workspace.player.sees.text


async def test_without_users_info_games_go_on_and_admin_tasks_wait(world, workspace):
    world.slack.failing["users.info"] = ["ratelimited"] * 9
    await workspace.admin.types("/akinator snacks")
    assert "Question 1" in workspace.admin.sees.text
    await workspace.admin.types("/hunch review")
    assert "did not tell me whether you are an admin" in workspace.admin.sees.text


async def test_the_menu_opens_for_a_member_without_users_info(world, workspace):
    world.slack.failing["users.info"] = ["ratelimited"] * 9
    await workspace.player.types("/hunch")
    assert "Play" in workspace.player.sees.buttons


@pytest.mark.parametrize("error", ["not_in_channel", "channel_not_found", "cant_update_message"])
async def test_a_game_that_cannot_be_repainted_is_not_abandoned(world, workspace, error):
    await workspace.player.types("/akinator snacks")
    world.slack.failing["chat.update"] = [error]
    await workspace.bystander.types("/akinator snacks")
    assert "already running" in workspace.bystander.sees.text
    await workspace.player.presses("Yes")
    assert "Question 2" in workspace.player.sees.text


def test_a_rejected_payload_is_logged_by_its_path_and_not_its_text():
    messages = ["[ERROR] must be less than 76: my private words [json-pointer:/blocks/2/text]"]
    answer = {"error": "invalid_blocks", "response_metadata": {"messages": messages}}
    with pytest.raises(Undelivered) as failure, delivering():
        raise SlackApiError("", SimpleNamespace(data=answer))
    assert str(failure.value) == "invalid_blocks, in /blocks/2/text"
