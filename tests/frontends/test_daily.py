"""The daily riddle and its morning post, on Discord and on Slack."""

import pytest

from bot import limits
from bot.model.actor import Actor
from bot.services.transfer.sheets import from_names
from tests.frontends.test_riddles import TRUTH, ask, board, stored_secret, told
from tests.services.riddles.helpers import configure
from tests.services.riddles.test_daily import HOUR, at


@pytest.fixture(autouse=True)
async def snacks(table, clock):
    clock.now = at("2027-03-12 12:00")
    await configure(table.world.services, Actor(table.space, "someone"), daily_deck="snacks")


async def solve(table, who, db_path):
    await table.slash(who, "daily")
    await table.press(who, told(table, who), "Ask")
    await table.slash(who, "daily", question=stored_secret(db_path))
    return told(table, who)


async def settings(table, *labels):
    if hasattr(table.world, "slack"):
        await table.command(table.moderator, "")
        labels = ("Settings", "Daily riddle", *labels)
    else:
        await table.slash(table.moderator, "settings daily")
    for label in labels:
        await table.press(table.moderator, told(table, table.moderator), label)
    return told(table, table.moderator)


async def posts_by(table, moment, zone="UTC"):
    table.world.clock.now = at(moment, zone)
    await table.run_jobs()
    return len(table.public())


async def test_the_daily_is_private_once_and_shared_without_spoilers(table, db_path):
    result, secret = await solve(table, table.player, db_path), stored_secret(db_path)
    assert result.title == f"Yes! It is {secret}." and "Streak 1" in result.text
    assert table.public() == []
    await table.slash(table.player, "daily")
    assert told(table, table.player).title == result.title
    await table.press(table.player, told(table, table.player), "Share my result")
    [card] = table.public()
    assert "🟩🎯" in card.text and "Solved in 2 turns" in card.title
    assert not any(spoiler in card.text for spoiler in (secret, *TRUTH[secret]))
    await table.press(table.bystander, card, "Play the daily")
    assert "20 turns left" in told(table, table.bystander).text
    assert [view.text for view in table.public()] == [card.text]


async def test_ask_goes_to_the_channels_riddle_or_else_in_private_to_the_daily(table):
    await table.slash(table.player, "daily")
    await ask(table, "Is it hot?")
    assert told(table, table.player).title == "Is it hot?" and table.public() == []
    await table.slash(table.bystander, "riddle", deck="snacks")
    await ask(table, "Is it sweet?")
    await table.slash(table.player, "daily", question="Is it a drink?")
    assert board(table).title == "Is it sweet?"
    assert "18 turns left" in told(table, table.player).text


async def test_yesterdays_board_leads_to_todays(table, clock):
    await table.slash(table.player, "daily")
    clock.advance(limits.DAY)
    await table.press(table.player, told(table, table.player), "Ask")
    await table.press(table.player, told(table, table.player), "Play the daily")
    assert "2027-03-13" in told(table, table.player).text


async def test_nothing_is_posted_unless_moderators_ask_or_after_they_stop(table, db_path):
    await solve(table, table.player, db_path)
    assert await posts_by(table, "2027-03-13 12:00") == 0
    await settings(table, "Post here each morning", "Stop posting")
    assert await posts_by(table, "2027-03-14 12:00") == 0


async def test_the_morning_post_tells_of_yesterday_once_through_a_clock_change(table, db_path):
    zone = "America/New_York"
    shown = await settings(table, "Post here each morning")
    await table.fill_in(table.moderator, shown, "Time zone", time_zone="new york")
    assert zone in told(table, table.moderator).text
    assert await posts_by(table, "2027-03-13 08:59", zone) == 0
    assert await posts_by(table, "2027-03-13 09:00", zone) == 1
    await solve(table, table.player, db_path)
    secret = stored_secret(db_path)
    await table.world.restart()
    assert await posts_by(table, "2027-03-14 08:59", zone) == 1
    assert await posts_by(table, "2027-03-14 09:00", zone) == 2
    assert all(part in board(table).text for part in (f"it was {secret}", "1 of 1", "In 2 turns:"))

    table.world.clock.advance(-2 * HOUR)  # and planning again makes the same morning fall due
    await settings(table, "Stop posting", "Post here each morning")
    assert await posts_by(table, "2027-03-14 09:30", zone) == 2
    assert await posts_by(table, "2027-03-15 09:00", zone) == 3


async def test_after_downtime_only_the_present_morning_is_posted(table):
    await settings(table, "Post here each morning")
    assert await posts_by(table, "2027-03-17 00:30") == 0
    assert await posts_by(table, "2027-03-20 15:00") == 1
    assert await posts_by(table, "2027-03-20 16:00") == 1
    assert "2027-03-20" in board(table).text


async def test_a_morning_with_no_riddle_to_offer_is_not_the_last(table):
    services, actor = table.world.services, Actor(table.space, "someone")
    await settings(table, "Post here each morning")
    await services.decks.store(actor, "characters", from_names(["Soup"]), "deck-create", 0)
    await configure(services, actor, daily_deck=None)
    assert await posts_by(table, "2027-03-13 09:00") == 0
    await configure(services, actor, daily_deck="snacks")
    assert await posts_by(table, "2027-03-14 09:00") == 1


async def test_a_refused_post_is_not_repeated_and_moderators_can_see_why(table):
    await settings(table, "Post here each morning")
    table.refuse_next_post()
    assert await posts_by(table, "2027-03-13 09:00") == 0
    assert await posts_by(table, "2027-03-13 10:00") == 0
    assert "did not get through" in (await settings(table)).text
    assert await posts_by(table, "2027-03-14 09:00") == 1
    assert "did not get through" not in (await settings(table)).text
