import random
from dataclasses import replace

import numpy as np
import pytest

from bot.model.actor import Actor
from bot.model.decks import Kind
from bot.model.games.base import Phase
from bot.model.outcomes import Lesson
from bot.services import open_services
from bot.services.decks import learning
from bot.services.editing.items import Details
from bot.services.editing.ownership import ANY_VERSION
from engine import Ask, Game
from tests.services.players import play, truthful

MODERATOR = Actor("here", "moderator")
# Tea's sweetness is unknown, and play has to find it out.
MENU = b"name,Sweet?\nSoup,no\nTea,\nCake,yes\nSalad,no\nPie,yes\n"


async def load(services, content=MENU):
    await services.transfers.import_sheet(
        MODERATOR, "menu", content, "menu.csv", lambda share: None, agreed=ANY_VERSION
    )


async def play_as(services, member, deck, name):
    return await play(services, Actor("here", member), "pokemon", name, truthful(deck, name))


async def keep(services, deck, member, item, answers):
    lesson = Lesson(member, member, item, answers)
    await services.db.write(*await learning.keep(services.db, "here", deck, lesson))


async def teach(services, *members):
    """Each member says once that tea is sweet, and all else that is asked."""
    edition = await services.catalogue.edited("here", "menu")
    answers = {question.id: 1.0 for question in edition.deck.questions}
    tea = edition.item_named("Tea").id
    for member in members:
        await keep(services, "menu", member, tea, answers)


async def sweetness(services, name="Tea"):
    edition = await services.catalogue.learned("here", "menu")
    column = edition.column(edition.question_named("Sweet?").id)
    return edition.deck.truth[edition.row(edition.item_named(name).id), column]


@pytest.fixture
async def pokemon(services):
    return (await services.catalogue.edited("here", "pokemon")).deck


async def popularity(services, space="here"):
    edition = await services.catalogue.learned(space, "pokemon")
    return edition.deck.popularity[edition.row("dunsparce")]


async def test_a_game_teaches_its_own_server_only_and_for_good(services, pokemon, db_path):
    before = await popularity(services)

    await play_as(services, "ann", pokemon, "Dunsparce")

    assert await popularity(services) > before
    assert await popularity(services, "elsewhere") == before
    async with open_services(db_path) as restarted:
        assert await popularity(restarted) == pytest.approx(await popularity(services))


async def test_nothing_is_kept_while_learning_is_off(services, pokemon):
    await services.spaces.configure(
        MODERATOR, "settings-learning", lambda s: replace(s, learning=False)
    )

    await play_as(services, "ann", pokemon, "Dunsparce")

    assert await services.db.rows("SELECT * FROM lessons") == []


async def test_learning_outlives_a_new_version_of_the_deck_and_a_renaming(services):
    await load(services)
    await teach(services, "ann", "bob")
    assert await sweetness(services) > 0.3

    await load(services, b"name,Hot?,SWEET?\nJam,no,yes\ntea,yes,\nSoup,yes,no\n")
    assert await sweetness(services) > 0.3

    tea = (await services.catalogue.edited("here", "menu")).item_named("Tea")
    await services.items.edit(MODERATOR, "menu", tea.id, Details(name="Chai"))
    await load(services, (await services.transfers.export(MODERATOR, "menu", "csv"))[1])
    assert await sweetness(services, "Chai") > 0.3


async def test_a_moderators_correction_overrules_earlier_games_only(services):
    await load(
        services, b"name,Sweet?,Drink?,Leafy?\nSoup,no,no,no\nTea,,yes,yes\nCake,yes,no,no\n"
    )
    await teach(services, *"abcdefghijklmnopqrst")
    edition = await services.catalogue.edited("here", "menu")
    correction = Details(answers={edition.question_named("Sweet?").id: -1})

    await services.items.edit(MODERATOR, "menu", edition.item_named("Tea").id, correction)
    assert await sweetness(services) == -1

    await teach(services, "ann")
    assert await sweetness(services) > -1


async def test_a_member_has_one_voice_on_a_cell(services):
    await load(services)
    await teach(services, "ann")
    capped = await sweetness(services)

    await teach(services, *["ann"] * 50)
    assert await sweetness(services) == pytest.approx(capped)

    await teach(services, "bob")
    assert await sweetness(services) > capped


async def test_learning_comes_back_with_a_question_that_was_hidden(services):
    await load(services, b"name,Sweet?,Hot?\nSoup,no,yes\nTea,,yes\nCake,yes,no\n")
    await teach(services, "ann", "bob")
    sweet = (await services.catalogue.edited("here", "menu")).question_named("Sweet?").id
    await services.editor.remove(MODERATOR, "menu", Kind.QUESTION, sweet)
    await services.catalogue.learned("here", "menu")

    await services.editor.restore(MODERATOR, "menu", Kind.QUESTION, sweet)

    assert await sweetness(services) > 0.3


async def test_a_restart_reads_no_lesson_again(services, db_path, monkeypatch):
    await load(services)
    await teach(services, "ann", "bob")
    before = await sweetness(services)
    await services.db.drain()

    monkeypatch.delattr(learning, "summarise")
    async with open_services(db_path) as restarted:
        assert await sweetness(restarted) == before


@pytest.mark.parametrize("seed", range(3))
async def test_learning_game_by_game_ends_as_learning_them_all_at_once(services, db_path, seed):
    rng, deck = random.Random(seed), (await services.catalogue.edited("here", "animals")).deck
    items, members = rng.sample(deck.items, 8), ["ann", "bob", "cat", "dan"]
    for _ in range(40):
        item = rng.choice(items)
        answer = truthful(deck, item.name)
        answers = {q.id: answer(q).value for q in rng.sample(deck.questions, rng.randint(1, 12))}
        await keep(services, "animals", rng.choice(members), item.id, answers)
        if rng.random() < 0.1:
            await services.retention.forget_member(rng.choice(members))
        stepwise = await services.catalogue.learned("here", "animals")

    async with open_services(db_path) as restarted:
        at_once = await restarted.catalogue.learned("here", "animals")
    assert stepwise.deck.lessons.plays.any()
    assert stepwise.size == at_once.size
    for array in ("truth", "popularity", "slip", "dont_know"):
        np.testing.assert_array_equal(getattr(stepwise.deck, array), getattr(at_once.deck, array))


async def test_what_was_erased_does_not_come_back_with_the_next_lesson(services, pokemon):
    before = await popularity(services)
    await play_as(services, "ann", pokemon, "Dunsparce")
    assert await popularity(services) > before

    await services.retention.erase_space("here")
    await keep(services, "pokemon", "bob", "pikachu", {pokemon.questions[0].id: 0.0})

    assert await popularity(services) == before


async def test_moderators_can_drop_a_member_or_everything(services):
    await load(services)
    await teach(services, "ann")
    by_ann = await sweetness(services)
    await teach(services, "bob")

    await services.spaces.unlearn(MODERATOR, None, "bob")
    assert await sweetness(services) == by_ann

    await services.spaces.unlearn(MODERATOR, "menu", None)
    assert np.isnan(await sweetness(services))


@pytest.mark.parametrize("lie", ["wrong answers for Pikachu", "Pikachu's answers for others"])
async def test_two_hundred_lying_games_do_not_unseat_pikachu(services, pokemon, lie):
    others = [item.name for item in pokemon.items if item.name != "Pikachu"]
    for number in range(200):
        named, described = ("Pikachu", others[number])[:: 1 if lie.startswith("wrong") else -1]
        game, answer, answers = Game(pokemon, seed=number), truthful(pokemon, described), {}
        while isinstance(move := game.move, Ask):
            question = pokemon.questions[move.question]
            answers[question.id] = answer(question).value
            game.answer(answer(question))
        item = next(item.id for item in pokemon.items if item.name == named)
        await keep(services, "pokemon", f"troll {number // 3}", item, answers)
    assert await services.db.rows("SELECT count(*) FROM lessons") == [(200,)]

    honest = await play_as(services, "ann", pokemon, "Pikachu")

    assert honest.phase is Phase.WON
    assert len(honest.steps) <= 15
