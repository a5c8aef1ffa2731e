"""Votes within Slack's quotas."""

from bot import limits
from tests.frontends.drivers import SlackTable
from tests.frontends.slack.harness import Person
from tests.frontends.test_votes import begin, board, wait


async def test_two_hundred_voters_use_no_quota_and_need_no_membership(world):
    table = SlackTable(world)
    first = await begin(table, "animals")
    world.slack.private_channels.add(first.message.channel)
    world.slack.calls.clear()
    for number in range(200):
        voter = Person(table._workspace, f"voter {number}")
        await table.press(voter, first, "No" if number % 10 else "Yes")
        await wait(table, limits.VOTE_SECONDS / 250)

    assert "→ No (✅ 20 ❌ 180)" in (await wait(table)).text
    assert not world.slack.calls


async def test_a_board_that_could_not_be_updated_catches_up_at_the_next_press(world):
    table = SlackTable(world)
    first = await begin(table, "animals")
    world.slack.private_channels.add(first.message.channel)
    await table.press(table.player, first, "Yes")
    await world.restart()
    assert (await wait(table)).title == first.title

    await table.press(table.bystander, first, "No")
    assert f"{first.title} → Yes (✅ 1)" in board(table).text
