import asyncio
from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from bot import limits
from bot.errors import Refusal
from bot.model.decks import Kind
from bot.model.games.base import Phase
from bot.model.games.riddle import GiveUp
from bot.services import open_services
from bot.services.editing.items import Details
from bot.services.riddles import calendar
from tests.services.players import take
from tests.services.riddles.helpers import (
    ALICE,
    BOB,
    add_numbers,
    configure,
    questions,
    solve_daily,
)
from tests.storage.helpers import query, raw_bytes

SPACE, HOUR = ALICE.space, 60 * 60


@pytest.fixture(autouse=True)
async def numbers(services, clock):
    clock.now = at("2027-03-01 12:00")
    await add_numbers(services)
    await configure(services, daily_deck="numbers")


def at(text, zone="UTC"):
    return datetime.fromisoformat(text).replace(tzinfo=ZoneInfo(zone)).timestamp()


async def secret(services, space=SPACE):
    return (await services.daily.today(space)).puzzle.item


async def test_members_who_start_at_once_share_a_secret_and_get_one_game_each(services):
    views = await asyncio.gather(*(services.daily.open(who, "en") for who in (ALICE, BOB, ALICE)))
    assert len({view.game.puzzle for view in views}) == 1
    assert views[0].game.id == views[2].game.id != views[1].game.id
    with pytest.raises(Refusal, match="game-not-yours"):
        await services.riddles.look(BOB, views[0].game.id)


async def test_the_secret_survives_a_restart_edits_and_a_change_of_deck(services, db_path, clock):
    before = await secret(services)
    await services.items.add(ALICE, "numbers", Details("Zero and a half"))
    await services.items.edit(ALICE, "numbers", before, Details("Renamed"))
    await configure(services, daily_deck="animals")
    async with open_services(db_path, clock) as restarted:
        assert await secret(restarted) == before
        clock.advance(limits.DAY)
        assert (await restarted.daily.today(SPACE)).edition.name == "animals"


async def test_the_secret_is_not_a_function_of_the_space_and_the_day(tmp_path, clock):
    drawn = set()
    for number in range(4):
        async with open_services(tmp_path / f"{number}.db", clock) as services:
            await configure(services, daily_deck="animals")
            drawn.add(await secret(services))
    assert len(drawn) > 1


async def test_no_secret_repeats_for_a_year_or_until_the_deck_runs_out(services, clock):
    async def secrets_of(days):
        drawn = []
        for _ in range(days):
            clock.advance(limits.DAY)
            drawn.append(await secret(services))
        return drawn

    few = await secrets_of(96)
    assert len(set(few[:64])) == 64
    assert all(len(set(few[day : day + 32])) == 32 for day in range(64))
    await configure(services, daily_deck="animals")
    assert len(set(await secrets_of(366))) == 366


async def test_a_removed_secret_is_replaced_for_those_who_have_not_finished(services):
    won, begun = await solve_daily(services), await services.daily.open(BOB, "en")
    await services.editor.remove(ALICE, "numbers", Kind.ITEM, won.game.puzzle.item)
    assert (await services.daily.open(ALICE, "en")).game.id == won.game.id
    again = (await services.daily.open(BOB, "en")).game
    assert again.phase is Phase.PLAYING and again.puzzle.item != begun.game.puzzle.item


async def test_a_member_plays_once_even_if_the_day_outlasts_their_game(services, clock):
    await configure(services, time_zone="America/New_York")
    clock.now = at("2027-11-07 00:05", "America/New_York")  # a day of 25 hours
    await take(services, ALICE, await services.daily.open(ALICE, "en"), GiveUp())
    assert (await services.daily.open(ALICE, "en")).game.phase is Phase.LOST
    clock.advance(24.5 * HOUR)
    await services.retention.sweep()
    with pytest.raises(Refusal, match="daily-played"):
        await services.daily.open(ALICE, "en")


async def test_setting_the_clock_or_the_zone_back_does_not_reopen_a_day(services, clock):
    clock.now = at("2027-03-02 00:30")
    game = (await solve_daily(services)).game
    await configure(services, time_zone="Pacific/Honolulu")
    clock.advance(-HOUR)
    assert (await services.daily.open(ALICE, "en")).game.id == game.id


async def test_a_game_can_be_finished_just_after_midnight_but_no_later(services, clock):
    clock.now = at("2027-03-01 23:55")
    game = (await services.daily.open(ALICE, "en")).game
    clock.now = at("2027-03-02 00:30")
    assert (await services.daily.running(ALICE)).id == game.id
    clock.now = at("2027-03-02 01:00")
    assert await services.daily.running(ALICE) is None
    assert (await services.riddles.look(ALICE, game.id)).game.phase is Phase.ABANDONED


async def test_streaks_grow_break_and_are_erased(services, clock, db_path):
    for does in "www.wwlw":  # won, absent, lost
        clock.advance(limits.DAY)
        if does == "w":
            await solve_daily(services)
        elif does == "l":
            await take(services, ALICE, await services.daily.open(ALICE, "en"), GiveUp())
    await solve_daily(services, BOB)
    clock.advance(limits.DAY)
    assert [await services.daily.streak(each) for each in (ALICE, BOB)] == [(1, 3), (1, 1)]
    assert await services.daily.streak(BOB._replace(space="test-server:south")) == (0, 0)
    clock.advance(limits.DAY)
    assert await services.daily.streak(ALICE) == (0, 3)
    await services.retention.forget_member(ALICE.member)
    assert [await services.daily.streak(each) for each in (ALICE, BOB)] == [(0, 0), (0, 1)]
    assert b"alice" not in raw_bytes(db_path)


async def test_a_dailys_disputes_wait_until_they_spoil_nothing(services, clock):
    await services.disputes.report(ALICE, (await solve_daily(services)).game, [0])
    assert await services.disputes.next_after(SPACE, 0) is None
    clock.advance(limits.DAY)
    assert await services.disputes.waiting(SPACE) == 1


async def test_disputes_are_merged_and_limited(services, clock, db_path, monkeypatch):
    monkeypatch.setattr(limits, "DISPUTES_PER_MEMBER", 3)
    monkeypatch.setattr(limits, "DISPUTES_PER_SERVER", 5)
    view = await solve_daily(services, asking=6)
    for who, turns in ((ALICE, [0, 1, 2]), (ALICE, [0]), (BOB, [0])):
        await services.disputes.report(who, view.game, turns)
    for who, turns in ((ALICE, [3]), (BOB, [4, 5])):
        with pytest.raises(Refusal, match="dispute-too-many"):
            await services.disputes.report(who, view.game, turns)
    clock.advance(limits.DAY)
    dispute, _ = await services.disputes.next_after(SPACE, 0)
    assert (dispute.question, len(dispute.members)) == (questions(view)[0].prompt.id, 2)
    assert await services.disputes.waiting(SPACE) == 3
    clock.advance(limits.SUGGESTION_SECONDS)
    await services.retention.sweep()
    assert query(db_path, "SELECT * FROM disputes") == []


@pytest.mark.parametrize(
    ("zone", "first"),
    [
        ("America/New_York", "2027-03-12"),
        ("America/New_York", "2027-11-05"),
        ("America/Santiago", "2027-09-03"),  # midnight itself is skipped
        ("Australia/Lord_Howe", "2027-04-02"),
    ],
)
def test_mornings_and_midnights_keep_to_local_time_when_clocks_change(zone, first):
    moment = at(f"{first} 09:00", zone)
    day = calendar.day_at(moment, zone)
    for later in range(day + 1, day + 5):
        moment, midnight = calendar.next_morning(moment, zone), calendar.moment_of(later, zone)
        local = datetime.fromtimestamp(moment, ZoneInfo(zone))
        assert (local.toordinal(), local.time()) == (later, calendar.MORNING)
        assert [calendar.day_at(midnight + s, zone) for s in (-1, 0)] == [later - 1, later]


def test_a_time_zone_is_found_by_its_name_or_city():
    typed = ("tokyo", "america/new_york", "New York", "utc")
    assert list(map(calendar.zone_named, typed)) == ["Asia/Tokyo", *["America/New_York"] * 2, "UTC"]
    with pytest.raises(Refusal, match="daily-unknown-zone"):
        calendar.zone_named("../../nowhere")
