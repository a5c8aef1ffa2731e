import asyncio
import random
import sqlite3
from contextlib import closing
from functools import partial

import pytest

from bot import limits
from bot.errors import Refusal
from bot.frontends.hosting import FIRST_SWEEP_SECONDS, Host
from bot.model.actor import Actor, Person
from bot.model.games.base import Phase
from bot.model.games.guessing import GuessNow, Reply
from bot.model.outcomes import Lesson, Result
from bot.services import open_services
from bot.storage.decks import lessons
from bot.storage.games import games, results
from bot.storage.maintenance import erasure
from engine import Answer
from tests.services.players import take
from tests.services.riddles.helpers import add_numbers, pose, questions
from tests.storage.helpers import a_game, contents, live_in, query, raw_bytes

ALICE = Actor("test-server:north", "test-user:alice")
BOB = Actor("test-server:south", "test-user:bob")


def without(rows_by_table, word):
    return {t: [row for row in rows if word not in repr(row)] for t, rows in rows_by_table.items()}


async def test_every_table_is_filled_by_these_tests_and_known_to_erasure(services, db_path):
    await live_in(services, ALICE, "Xylophone")

    def having(column):
        count = "SELECT count(*) FROM pragma_table_info('{}') WHERE name = '{}'"
        return {t for t in contents(db_path) if query(db_path, count.format(t, column)) == [(1,)]}

    assert {table for table, rows in contents(db_path).items() if not rows} == set()
    assert set(contents(db_path)) == set(erasure.SPACE_TABLES)
    assert having("member") == {*erasure.MEMBER_TABLES, "changes"}


async def test_forgetting_a_member_leaves_no_byte_of_them_in_any_file(services, db_path):
    await live_in(services, BOB, "Zeppelin")
    bobs = contents(db_path)
    await live_in(services, ALICE, "Xylophone")
    await live_in(services, ALICE._replace(space=ALICE.member), "Xylophone")
    await services.drafts.keep(BOB, ("menu", ALICE.member))
    assert b"alice" in raw_bytes(db_path)

    await services.retention.forget_member(ALICE.member)

    assert b"alice" not in raw_bytes(db_path)
    assert b"Xylophone" not in raw_bytes(db_path)
    assert without(contents(db_path), ALICE.space) == bobs
    assert (await services.catalogue.edited(ALICE.space, "menu")).item_named("Peas")


async def test_a_forgotten_members_game_and_teaching_leave_memory_too(services):
    game = await live_in(services, ALICE, "Xylophone")
    plain = await services.catalogue.edited(ALICE.space, "menu")
    taught = await services.catalogue.learned(ALICE.space, "menu")
    assert (taught.deck.rows(range(5)) != plain.deck.rows(range(5))).any()

    await services.retention.forget_member(ALICE.member)

    now = await services.catalogue.learned(ALICE.space, "menu")
    assert (now.deck.rows(range(5)) == plain.deck.rows(range(5))).all()
    with pytest.raises(Refusal, match="game-over"):
        await services.games.play(ALICE, game.id, game.version, Reply(Answer.YES))


async def test_a_forgotten_members_name_leaves_riddles_and_pending_buttons(services, db_path):
    crew = [Person(BOB.member, "ゼルダ"), Person("test-user:cy", "リンク")]
    await services.decks.create(ALICE, "crew", [])
    await services.member_items.add(ALICE, "crew", crew)
    await services.questions.add(ALICE, "crew", "Is it royal?", ["ゼルダ"], ["リンク"])
    while (await pose(services, "crew")).game.secret_name != "ゼルダ":
        pass
    draft = await services.drafts.keep(ALICE, ("crew", "ゼルダ"))

    await services.retention.forget_member(BOB.member)

    assert "ゼルダ".encode() not in raw_bytes(db_path)
    assert draft.encode() not in raw_bytes(db_path)


async def test_a_turn_that_races_an_erasure_does_not_write_the_member_back(services, db_path):
    await add_numbers(services)
    view = await pose(services)
    first, second, *_ = questions(view)
    view = await take(services, ALICE._replace(member=BOB.member), view, first)

    erasing = services.db.write(*erasure.member(BOB.member))
    await asyncio.gather(erasing, take(services, ALICE, view, second))

    assert BOB.member not in repr(contents(db_path))


async def test_a_member_whose_id_extends_a_forgotten_one_keeps_their_records(services, db_path):
    longer = BOB._replace(member=f"{ALICE.member}2")
    await live_in(services, longer, "Zeppelin")
    await services.drafts.keep(longer, ("menu", longer.member))
    before = contents(db_path)
    await services.retention.forget_member(ALICE.member)
    assert contents(db_path) == before


async def test_what_a_backup_held_in_the_log_is_gone_after_the_next_sweep(services, db_path):
    await live_in(services, ALICE, "Xylophone")
    with closing(sqlite3.connect(db_path)) as backup:
        backup.executescript("BEGIN; SELECT * FROM games")
        await services.retention.forget_member(ALICE.member)
    assert b"alice" in raw_bytes(db_path)
    await services.retention.sweep()
    assert b"alice" not in raw_bytes(db_path)


async def test_a_sweep_clears_the_copies_left_in_a_busy_files_page_slack(services, db_path):
    chance = random.Random(1)
    members = [f"test-user:{chance.getrandbits(60)}" for _ in range(1000)]
    games_played = list(enumerate(chance.choices(members, k=20_000)))
    await services.db.write(
        *(results.add(a_game("1"), Result(member, True, 9, "soup")) for _, member in games_played),
        *(
            lessons.add("here", "menu", Lesson(member, member, str(n), {}))
            for n, member in games_played
        ),
    )
    await services.db.write(*(each for member in members[:300] for each in erasure.member(member)))
    await services.retention.sweep()
    remains = raw_bytes(db_path)
    assert [member for member in members[:300] if member.encode() in remains] == []
    assert members[300].encode() in remains


async def test_a_server_is_erased_thirty_days_after_it_removed_the_bot(services, db_path, clock):
    await live_in(services, ALICE, "Xylophone")
    await live_in(services, BOB, "Zeppelin")
    await services.retention.left(ALICE.space)
    clock.advance(limits.LEFT_SERVER_SECONDS - 1)
    await services.retention.sweep()
    assert await services.catalogue.edited(ALICE.space, "menu")

    clock.advance(2)
    await services.retention.sweep()

    for word in (b"north", b"alice", b"Xylophone"):
        assert word not in raw_bytes(db_path)
    with pytest.raises(Refusal, match="deck-unknown"):
        await services.catalogue.edited(ALICE.space, "menu")
    assert (await services.stats.record(BOB)).member.games == 2


async def test_the_roll_call_catches_up_and_keeps_to_its_own_platform(services, db_path, clock):
    other = Actor("other-server:west", "other-user:carol")
    for actor in (ALICE, BOB, other):
        await live_in(services, actor, "Xylophone")
    await services.retention.left(BOB.space)
    for _ in range(2):  # a later roll call must not start the thirty days again
        await services.retention.roll_call({BOB.space}, lambda space: space.startswith("test-"))
        clock.advance(16 * limits.DAY)
    await services.retention.sweep()
    assert set(await erasure.spaces_with_data(services.db)) == {BOB.space, other.space}


async def test_a_return_that_could_not_be_saved_at_the_time_still_counts(services, clock):
    await live_in(services, ALICE, "Xylophone")
    await services.retention.left(ALICE.space)
    await services.db.maintain("PRAGMA query_only = ON", patience=1)
    await services.retention.joined(ALICE.space)
    await services.db.maintain("PRAGMA query_only = OFF", patience=1)
    clock.advance(limits.LEFT_SERVER_SECONDS + 1)
    await services.retention.sweep()
    assert await erasure.spaces_with_data(services.db) == [ALICE.space]


async def test_nothing_is_erased_until_the_roll_call_has_had_its_chance(services, clock):
    await services.retention.left(ALICE.space)
    clock.advance(limits.LEFT_SERVER_SECONDS + 1)
    host = Host(services, "test")
    await host.plan_sweep()
    await services.scheduler.run_due("test", partial(host.perform, None))
    assert ALICE.space in await erasure.spaces_with_data(services.db)
    clock.advance(FIRST_SWEEP_SECONDS)
    await services.scheduler.run_due("test", partial(host.perform, None))
    assert ALICE.space not in await erasure.spaces_with_data(services.db)


async def test_games_drafts_and_suggestions_are_kept_for_their_time(services, db_path, clock):
    await live_in(services, ALICE, "Xylophone")
    start = clock.now
    for day, expected in ((0.9, (5, 1, 1)), (1.1, (2, 0, 1)), (7.1, (2, 0, 1)), (90.1, (0, 0, 0))):
        clock.now = start + day * limits.DAY
        await services.retention.sweep()
        kept = contents(db_path)
        assert tuple(len(kept[table]) for table in ("games", "drafts", "suggestions")) == expected
    assert b"Xylophone" not in raw_bytes(db_path)


async def test_one_sweep_ends_every_idle_game(services, db_path, clock):
    idle = [a_game(str(n)) for n in range(501)]
    await services.db.write(*map(games.add, idle))
    await services.retention.sweep()
    assert query(db_path, "SELECT count(*), total(running) FROM games") == [(501, 0)]


async def test_a_game_that_another_process_ended_is_not_revived(services, db_path, clock):
    game = await live_in(services, ALICE, "Xylophone")
    clock.advance(limits.RUNNING_GAME_SECONDS - 60)
    await services.retention.sweep()
    clock.advance(120)
    async with open_services(db_path, clock) as other:
        await other.retention.sweep()
    view = await services.games.play(ALICE, game.id, game.version, GuessNow())
    assert view.game.phase is Phase.ABANDONED


async def test_a_server_without_the_bot_is_kept_for_as_long_as_it_is_used(services, clock):
    await live_in(services, ALICE, "Xylophone")
    await services.retention.roll_call(set(), lambda space: True)
    for _ in range(40):
        clock.advance(limits.DAY)
        await services.retention.used(ALICE.space)
    await services.retention.sweep()
    assert await services.catalogue.edited(ALICE.space, "menu")

    clock.advance(32 * limits.DAY)
    await services.retention.sweep()
    assert await erasure.spaces_with_data(services.db) == []
