"""Votes within Discord's limits on edits."""

from bot import limits
from tests.frontends.drivers import DiscordTable
from tests.frontends.test_votes import begin, wait


async def test_two_hundred_voters_bring_a_few_edits_and_no_messages(world, server):
    table, env = DiscordTable(world, server), world.env
    crowd = [server.guild.add_member(env.create_user(f"voter{number}")) for number in range(200)]
    first, before = await begin(table, "animals"), len(env.http_requests)
    for number, voter in enumerate(crowd):
        await table.press(voter, first, "No" if number % 10 else "Yes")
        await wait(table, limits.VOTE_SECONDS / 250)

    assert "→ No (✅ 20 ❌ 180)" in (await wait(table)).text
    with_content = [each for each in env.http_requests[before:] if each.json != {"type": 6}]
    assert len(with_content) <= 1 + limits.VOTE_SECONDS / limits.TALLY_SECONDS
