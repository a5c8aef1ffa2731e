"""Starting, stopping, being uninstalled, and what reaches the log."""

import asyncio
import logging
import signal
import sys

import pytest

from bot import limits
from bot.config import Config
from bot.errors import Refusal
from bot.frontends.slack import process
from bot.storage.maintenance import erasure
from bot.wording import Words
from tests.frontends.slack.fake import APP_TOKEN, BOT_TOKEN, FakeSlack
from tests.frontends.slack.harness import World


@pytest.fixture
async def slack(clock, monkeypatch, caplog):
    """A Slack with no bot yet. What a hosted bot does to logging is undone afterwards."""
    monkeypatch.setattr(sys, "excepthook", sys.excepthook)
    for name in (None, "bot"):
        caplog.set_level(logging.INFO, name)
    async with FakeSlack(clock) as slack:
        yield slack


def config(db_path, bot=BOT_TOKEN, app=APP_TOKEN):
    return Config(_env_file=None, hunch_db=db_path, slack_bot_token=bot, slack_app_token=app)


async def has_data(workspace):
    return workspace.space in await erasure.spaces_with_data(workspace.world.services.db)


@pytest.mark.parametrize(
    ("bot", "app", "advice"),
    [
        (None, APP_TOKEN, "Set SLACK_BOT_TOKEN"),
        (BOT_TOKEN, None, "Set SLACK_APP_TOKEN"),
        (APP_TOKEN, BOT_TOKEN, "Set SLACK_BOT_TOKEN"),
        ("xoxb-old", APP_TOKEN, "Slack refused SLACK_BOT_TOKEN (invalid_auth)"),
        (BOT_TOKEN, "xapp-old", "Slack refused SLACK_APP_TOKEN (invalid_auth)"),
    ],
)
async def test_a_missing_or_refused_token_gets_advice(slack, db_path, bot, app, advice):
    with pytest.raises(Refusal) as refusal:
        await process.run(config(db_path, bot, app), slack.api_url)
    assert Words().of(refusal.value.phrase).startswith(advice)


async def test_an_outage_is_not_blamed_on_the_token(slack, db_path):
    slack.failing["auth.test"] = ["service_unavailable"]
    with pytest.raises(Refusal, match="slack-unreachable"):
        await process.run(config(db_path), slack.api_url)


@pytest.mark.skipif(sys.platform == "win32", reason="no signal handlers")
async def test_the_process_serves_until_it_is_told_to_stop(slack, db_path, clock, capsys):
    running = asyncio.create_task(process.run(config(db_path), slack.api_url))
    await asyncio.wait_for(slack.connected.wait(), 30)
    player = World(slack, db_path, clock).new_workspace().player
    await player.types("/hunch stats")
    assert "No finished games" in player.sees.text
    signal.raise_signal(signal.SIGTERM)
    await running
    assert "Hunch is ready in Example" in capsys.readouterr().out


async def test_uninstalling_erases_that_workspace_alone(world, workspace):
    other = world.new_workspace()
    await other.import_deck("pair", "name\nAnt\nElk\n")
    await workspace.player.types("/akinator snacks")
    await workspace.announce(type="app_uninstalled")
    assert not await has_data(workspace) and await has_data(other)


@pytest.mark.parametrize("replaced", [False, True])
async def test_a_revoked_token_erases_the_data_unless_it_is_replaced(world, workspace, replaced):
    await workspace.announce(type="tokens_revoked", tokens={"bot": ["UBOT"]})
    if replaced:
        await world.restart()
    world.clock.advance(18 * limits.DAY)  # the soonest that 14 business days can end
    await world.services.retention.sweep()
    assert await has_data(workspace) == replaced


async def test_a_members_own_revoked_token_erases_nothing(world, workspace):
    await workspace.announce(type="tokens_revoked", tokens={"oauth": [workspace.player.id]})
    world.clock.advance(2 * limits.LEFT_SERVER_SECONDS)
    await world.services.retention.sweep()
    assert await has_data(workspace)


async def test_no_token_reply_address_or_members_text_is_logged(world, workspace, caplog):
    caplog.set_level(logging.DEBUG)
    await world.restart()
    world.slack.failing["chat.postMessage"] = ["fatal_error"]
    await workspace.player.types("/similar cocoa")
    await workspace.player.types("/similar zebracorn deck: snacks")
    assert "not delivered: fatal_error" in caplog.text
    for secret in (BOT_TOKEN, APP_TOKEN, "/respond/", "zebracorn"):
        assert secret not in caplog.text
