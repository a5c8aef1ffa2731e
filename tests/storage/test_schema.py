import asyncio

import pytest

from bot.errors import Refusal
from bot.model.actor import Actor
from bot.model.games.guessing import Reply
from bot.model.spaces import Settings
from bot.services import open_services
from bot.storage import schema
from bot.storage.maintenance import inspection
from engine import Answer
from tests.storage.helpers import FORMATS, contents, damage, execute, from_dump, query

PLAYER = Actor("discord-server:1", "discord-user:11")
NEW_TABLE = "CREATE TABLE later (space TEXT) -- a comment, and no semicolon"


async def open_and_close(path):
    async with open_services(path):
        pass


async def refusal_leaving_untouched(path):
    before = path.read_bytes()
    with pytest.raises(Refusal) as refused:
        await open_and_close(path)
    assert path.read_bytes() == before
    return refused.value.phrase.key


def add_migrations(monkeypatch, *scripts):
    longer = [*schema.migrations(), *scripts]
    monkeypatch.setattr(schema, "migrations", lambda: longer)


async def test_a_database_from_a_newer_release_is_left_alone(db_path):
    execute(from_dump(db_path), "PRAGMA user_version = 999")
    assert await refusal_leaving_untouched(db_path) == "storage-newer"


@pytest.mark.parametrize("script", ["CREATE TABLE games (x)", "PRAGMA application_id = 7"])
async def test_another_programs_database_is_left_alone(db_path, script):
    execute(db_path, script)
    assert await refusal_leaving_untouched(db_path) == "storage-foreign"


async def test_a_file_that_is_no_database_is_left_alone(db_path):
    db_path.write_text("name,Is it hot?\nSoup,yes\n" * 20)
    assert await refusal_leaving_untouched(db_path) == "storage-foreign"


async def test_a_database_cut_short_is_left_alone(db_path):
    db_path.write_bytes(from_dump(db_path).read_bytes()[:10_000])
    assert await refusal_leaving_untouched(db_path) == "storage-damaged"


async def test_damage_further_in_is_named_when_it_is_met(db_path):
    await open_and_close(from_dump(db_path))
    damage(db_path)
    with pytest.raises(Refusal, match="storage-damaged"):
        async with open_services(db_path) as services:
            await services.stats.record(PLAYER)


async def test_a_failing_migration_undoes_those_before_it_too(db_path, monkeypatch):
    from_dump(db_path)
    add_migrations(monkeypatch, NEW_TABLE, "DELETE FROM games; DELETE FROM nowhere;")
    assert await refusal_leaving_untouched(db_path) == "storage-migration-failed"


async def test_processes_that_start_together_migrate_once(db_path, monkeypatch):
    from_dump(db_path)
    add_migrations(monkeypatch, NEW_TABLE)
    await asyncio.gather(open_and_close(db_path), open_and_close(db_path))
    assert query(db_path, "PRAGMA user_version") == [(len(schema.migrations()),)]


@pytest.mark.parametrize("number", range(1, len(schema.migrations()) + 1))
async def test_every_format_has_a_full_dump_that_becomes_todays_tables(db_path, tmp_path, number):
    assert (FORMATS / f"{number}.sql").exists()
    counts = {table: len(rows) for table, rows in contents(from_dump(db_path, number)).items()}
    assert all(counts.values())
    await open_and_close(db_path)
    await open_and_close(fresh := tmp_path / "fresh.db")

    layout = "SELECT name, sql FROM sqlite_schema ORDER BY name"
    assert query(db_path, layout) == query(fresh, layout)
    assert counts.items() <= {table: len(rows) for table, rows in contents(db_path).items()}.items()
    with inspection.reading(db_path) as file:
        assert all(record.readable for record in inspection.records(file))


async def test_all_that_format_1_holds_still_means_the_same(db_path, clock):
    async with open_services(from_dump(db_path), clock) as services:
        space = PLAYER.space
        settings = await services.spaces.settings(space)
        assert settings == Settings("menu", ("lobby", "games"), "7", "en")

        menu = await services.catalogue.edited(space, "menu")
        assert [item.name for item in menu.deck.items] == ["Soup", "Salad", "Cocoa", "Peas"]
        assert menu.item_named("Hot chocolate").image == "https://example.org/cocoa.png"
        asked = [question.text for question in menu.deck.questions]
        assert asked == ["Is it hot?", "Is it sweet?", "Is it green?"]
        assert (menu.deck.rows([1, 2]) > 0)[:, :2].tolist() == [[False, False], [True, True]]
        assert menu.deck.rows([1])[0, 2] > 0
        taught = await services.catalogue.learned(space, "menu")
        assert taught.deck.rows([0])[0, 0] < menu.deck.rows([0])[0, 0]

        films = (await services.catalogue.edition(space, "films")).deck
        assert [item.name for item in films.items] == ["North", "South", "East"]
        assert films.likes.sum(axis=1).tolist() == [3, 2, 2]

        assert (await services.stats.record(PLAYER)).member.games == 2
        assert (await services.review.next_after(PLAYER, 0))[0].name == "Dumpling"
        assert (await services.spaces.history(space, 1))[0].subject == "Cake"
        [(draft,)] = await services.db.rows("SELECT id FROM drafts")
        assert (await services.drafts.open(PLAYER, draft, tuple)).file == b"Dumpling"

        game = await services.games.running_in(space, "lobby")
        game = (await services.games.look(space, game.id)).game
        after = await services.games.play(PLAYER, game.id, game.version, Reply(Answer.NO))
        assert after.game.message == "501"
        assert [step.answer for step in after.game.steps] == [1, -1]


async def test_a_game_of_format_1_keeps_its_generations_and_its_version(db_path, clock):
    narrowed = """replace(state, '"generations":[]', '"generations":[1,3]')"""
    execute(from_dump(db_path), f"UPDATE games SET state = {narrowed}")
    async with open_services(db_path, clock) as services:
        game = await services.games.running_in(PLAYER.space, "lobby")
    assert (game.setup.tags, game.version, game.prompt) == (("1", "3"), 2, (False, "e86d0bff5c4c"))
