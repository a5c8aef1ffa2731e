import secrets
from dataclasses import replace

import numpy as np
import pytest

from bot import limits
from bot.actor import Actor
from bot.services import open_services
from bot.services.decks import ANY_VERSION
from bot.services.items import Details
from bot.storage import lessons
from bot.storage.games import Phase, Setup
from engine import Answer, Ask, Game

MODERATOR = Actor("here", "moderator")
# Tea's sweetness is unknown, and play has to find it out.
MENU = b"name,Sweet?\nSoup,no\nTea,\nCake,yes\nSalad,no\nPie,yes\n"


async def load(services, content=MENU):
    await services.decks.import_sheet(
        MODERATOR, "menu", content, "menu.csv", lambda share: None, agreed=ANY_VERSION
    )


async def play(services, member, deck, name, answer):
    """One game, in which `answer` maps a question to its answer and the item is named if missed."""
    actor, games = Actor("here", member), services.games
    position = await games.start(actor, secrets.token_hex(), Setup(deck), "en")
    while (session := position.session).phase.running:
        if session.phase is Phase.STUMPED:
            position = await games.play(actor, session.id, session.version, lambda m: m.name(name))
            continue
        if session.move.is_guess:
            reply = Answer.YES if position.edition.item(session.move.id).name == name else Answer.NO
        else:
            reply = answer(position.edition.question(session.move.id))
        position = await games.play(
            actor, session.id, session.version, lambda m, r=reply: m.answer(r)
        )
    return session


async def teach(services, *members):
    """Each member says once that tea is sweet."""
    edition = await services.library.content("here", "menu")
    answers = {edition.question_named("Sweet?").id: 1.0}
    tea = edition.item_named("Tea").id
    await services.db.write(*(lessons.add("here", "menu", m, tea, answers) for m in members))
    services.library.lesson_added("here", "menu")


async def sweetness(services, name="Tea"):
    edition = await services.library.learned("here", "menu")
    column = edition.column(edition.question_named("Sweet?").id)
    return edition.table.truth[edition.row(edition.item_named(name).id), column]


def truthful(deck, name):
    row = deck.truth[[item.name for item in deck.items].index(name)]
    return lambda question: Answer(round(2 * row[deck.questions.index(question)]) / 2)


@pytest.fixture
async def pokemon(services):
    return (await services.library.content("here", "pokemon")).table


async def popularity(services, space="here"):
    edition = await services.library.learned(space, "pokemon")
    return edition.table.popularity[edition.row("dunsparce")]


async def test_a_game_teaches_its_own_server_only_and_for_good(services, pokemon, db_path):
    before = await popularity(services)

    await play(services, "ann", "pokemon", "Dunsparce", truthful(pokemon, "Dunsparce"))

    assert await popularity(services) > before
    assert await popularity(services, "elsewhere") == before
    async with open_services(db_path) as restarted:
        assert await popularity(restarted) == pytest.approx(await popularity(services))


async def test_nothing_is_kept_while_learning_is_off(services, pokemon):
    await services.spaces.configure(
        MODERATOR, "settings-learning", lambda s: replace(s, learning=False)
    )

    await play(services, "ann", "pokemon", "Dunsparce", truthful(pokemon, "Dunsparce"))

    assert await services.db.rows("SELECT * FROM lessons") == []


async def test_learning_outlives_a_new_version_of_the_deck_and_a_renaming(services):
    await load(services)
    await teach(services, "ann", "bob")
    assert await sweetness(services) > 0.3

    await load(services, b"name,Hot?,SWEET?\nJam,no,yes\ntea,yes,\nSoup,yes,no\n")
    assert await sweetness(services) > 0.3

    tea = (await services.library.content("here", "menu")).item_named("Tea")
    await services.items.edit(MODERATOR, "menu", tea.id, Details(name="Chai"))
    await load(services, (await services.decks.export(MODERATOR, "menu", "csv"))[1])
    assert await sweetness(services, "Chai") > 0.3


async def test_a_moderators_correction_overrules_earlier_games_only(services):
    await load(services)
    await teach(services, *"abcdefghijklmnopqrst")
    edition = await services.library.content("here", "menu")
    correction = Details(answers={edition.question_named("Sweet?").id: -1})

    await services.items.edit(MODERATOR, "menu", edition.item_named("Tea").id, correction)
    assert await sweetness(services) == -1

    await teach(services, "ann")
    assert await sweetness(services) > -1


async def test_one_members_say_on_an_item_is_capped(services):
    await load(services)
    await teach(services, *["ann"] * limits.LESSONS_PER_MEMBER_AND_ITEM)
    capped = await sweetness(services)

    await teach(services, *["ann"] * 50)
    assert await sweetness(services) == capped

    await teach(services, "bob")
    assert await sweetness(services) > capped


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
        await services.db.write(lessons.add("here", "pokemon", "troll", item, answers))
    services.library.lesson_added("here", "pokemon")

    honest = await play(services, "ann", "pokemon", "Pikachu", truthful(pokemon, "Pikachu"))

    assert honest.phase is Phase.WON
    assert len(honest.steps) <= 15
