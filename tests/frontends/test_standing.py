"""The leaderboard and collections, on Discord and on Slack."""

import data
from tests.services.games.test_standing import record
from tests.storage.helpers import query


async def member_id(table, who, db_path):
    await table.start(who, "snacks", anyone=False)
    await table.command(who, "stop")
    return query(db_path, "SELECT member FROM games ORDER BY rowid")[-1][0]


async def test_the_leaderboard_is_private_until_it_is_shown(table, db_path):
    player, services = table.player, table.world.services
    await table.command(player, "leaderboard")
    empty = table.private(player)[-1]
    assert "Nobody yet" in empty.text and "Show the channel" not in empty.buttons

    await record(services, await member_id(table, player, db_path), "a", space=table.space)
    table.world.clock.advance(8 * 24 * 60 * 60)
    await table.command(player, "leaderboard")
    assert table.shown_as(player) not in table.private(player)[-1].text
    await table.press(player, table.private(player)[-1], "All time")
    assert len(table.public()) == 1  # the game

    await table.press(player, table.private(player)[-1], "Show the channel")
    shown = table.public()[-1]
    assert (
        "All-time" in shown.title
        and "1 stump" in shown.text
        and table.shown_as(player) in shown.text
    )
    await table.press(table.bystander, shown, "My collection")
    assert "Nothing yet" in table.private(table.bystander)[-1].text
    await table.press(table.bystander, shown, "This week")
    assert "This week" in table.public()[-1].title


async def test_every_find_can_be_reached_by_paging(table, db_path):
    player, found = table.player, data.load("pokemon").items[:160]
    member = await member_id(table, player, db_path)
    for item in found:
        await record(table.world.services, member, item.id, True, deck="pokemon", space=table.space)
    await table.command(player, "collection")
    overview = table.private(player)[-1]
    assert "160 things" in overview.text and found[-1].name in overview.text

    await table.press(player, overview, "Pokémon")
    text = table.private(player)[-1].text
    while "Next" in (page := table.private(player)[-1]).buttons:
        await table.press(player, page, "Next")
        text += table.private(player)[-1].text
    assert "Gen 2" in text and "Page 3 of 3" in text
    assert [item.name for item in found if item.name not in text] == []
