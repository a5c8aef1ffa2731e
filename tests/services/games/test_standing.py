import random
from dataclasses import replace

import data
from bot.model.actor import Actor
from bot.model.games.base import Phase, Setup
from bot.model.outcomes import Result
from bot.storage.games import results
from tests.services.players import play, truthful
from tests.services.riddles.helpers import configure
from tests.services.riddles.test_daily import at
from tests.storage.helpers import a_game

ANN = Actor("here", "ann")
NOBODY = ([], [], [])


async def record(services, member, item, won=False, mode="guessing", deck="animals", **more):
    """An earned result, just now."""
    space, day = more.get("space", "here"), more.get("day")
    game = replace(a_game("1"), space=space, setup=Setup(deck), mode=mode, touched=services.clock())
    result = Result(member, won, 9, item, more.get("earned", won or not day), day)
    await services.db.write(results.add(game, result))


async def test_each_thing_counts_once_and_equals_share_a_rank(services):
    for member, items in (("ann", "aaaa"), ("bob", "ab"), ("cy", "cb")):
        for item in items:
            await record(services, member, item)
    await record(services, "ann", "z", earned=False)
    await record(services, "ann", "y", won=True)
    await record(services, "ann", "x", space="there")
    for mode, item in (("riddle", "a"), ("riddle", "a"), ("daily", "b")):
        await record(services, "ann", item, won=True, mode=mode)

    stumps, riddles, _ = await services.leaderboard.all_time("here")
    assert stumps == [(1, "bob", 2), (1, "cy", 2), (3, "ann", 1)]
    assert riddles == [(1, "ann", 2)]


async def test_a_week_begins_on_the_spaces_monday_and_old_stumps_cannot_be_replayed(
    services, clock
):
    await configure(services, ANN, time_zone="Asia/Tokyo")
    clock.now = at("2027-03-14 23:59", "Asia/Tokyo")
    await record(services, "ann", "a")
    assert (await services.leaderboard.this_week("here")).stumps == [(1, "ann", 1)]
    clock.advance(60)
    await record(services, "ann", "a")
    assert await services.leaderboard.this_week("here") == NOBODY
    assert (await services.leaderboard.all_time("here")).stumps == [(1, "ann", 1)]


async def test_streaks_are_runs_of_solved_days_on_cards_and_boards(services):
    chance, today, own = random.Random(0), await services.daily.day("here"), {}
    for member in "abcdefgh":
        solved = {day: chance.random() < 0.7 for day in range(today - 29, today + 1)}
        for day in list(solved)[::2]:
            for each in chance.sample([day, day + 1], 2):  # yesterday's may be finished last
                await record(services, member, "a", solved[each], "daily", day=each)
        runs = "".join("w" if won else " " for won in solved.values()).removesuffix(" ").split(" ")
        own[member] = await services.daily.streak(Actor("here", member))
        assert own[member] == (len(runs[-1]), max(map(len, runs)))

    week, ever = (
        await services.leaderboard.this_week("here"),
        await services.leaderboard.all_time("here"),
    )
    assert {p.member: p.score for p in ever.streaks} == {m: s.best for m, s in own.items()}
    alive = {member: streak.current for member, streak in own.items() if streak.current}
    assert {p.member: p.score for p in week.streaks} == alive != {}


async def test_a_find_is_new_only_once_and_all_is_forgotten_on_request(services):
    lion = truthful(data.load("animals"), "Lion")
    games = [await play(services, ANN, "animals", "Lion", lion) for _ in range(2)]
    assert [(g.phase, g.is_feat) for g in games] == [(Phase.WON, True), (Phase.WON, False)]
    await record(services, "ann", "gone", won=True)
    await record(services, "ann", "a", won=True, deck="gone")
    [album] = await services.collections.albums(ANN)
    assert [find.item.name for find in album.finds] == ["Lion"]
    assert await services.collections.albums(Actor("there", "ann")) == []

    await record(services, "ann", "a")
    await record(services, "ann", "a", True, "daily", day=await services.daily.day("here"))
    assert all(await services.leaderboard.all_time("here"))
    await services.retention.forget_member("ann")
    assert await services.leaderboard.all_time("here") == NOBODY
    assert await services.collections.albums(ANN) == []
