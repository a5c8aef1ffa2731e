"""What becomes of games and standing when their deck is renamed or deleted."""

import pytest

import data
from bot import limits
from bot.errors import Refusal
from bot.services import open_services
from bot.services.editing.ownership import ANY_VERSION
from bot.services.transfer.sheets import from_names
from engine import Answer
from tests.services.players import play, start_vote, truthful, vote
from tests.services.riddles.helpers import ALICE, add_numbers, configure, pose

SPACE = ALICE.space


async def collect(services, deck, name="Number 21"):
    edition = await services.catalogue.edited(SPACE, deck)
    assert (await play(services, ALICE, deck, name, truthful(edition.deck, name))).is_feat


@pytest.fixture(autouse=True)
async def numbers(services):
    await add_numbers(services)


async def test_a_vote_carries_on_after_a_rename(services, db_path, clock):
    view = await start_vote(services, ALICE, "numbers")
    async with open_services(db_path, clock) as other_process:
        await other_process.decks.rename(ALICE, "numbers", "figures")

    view = await vote(services, ALICE, view, Answer.YES)  # brings the screen up to date
    await vote(services, ALICE, view, Answer.YES)
    clock.advance(limits.VOTE_SECONDS)

    game, edition, _ = await services.polls.count(SPACE, view.game.id, "")
    assert (len(game.steps), edition.name) == (1, "figures")


async def test_a_deleted_decks_games_cannot_even_be_looked_at(services):
    view = await pose(services)
    await services.decks.delete(ALICE, "numbers", ANY_VERSION)
    with pytest.raises(Refusal, match="game-over"):
        await services.riddles.look(ALICE, view.game.id)


async def test_a_deleted_decks_finds_and_secret_do_not_pass_to_its_namesake(services):
    await collect(services, "numbers")
    await configure(services, daily_deck="numbers")
    await services.daily.today(SPACE)
    await services.decks.delete(ALICE, "numbers", ANY_VERSION)
    await add_numbers(services, bits=7)

    assert await services.collections.albums(ALICE) == []
    assert (await services.stats.record(ALICE)).member.games == 1
    assert await services.db.rows("SELECT 1 FROM dailies WHERE deck = 'numbers'") == []


async def test_a_deck_can_take_the_name_of_a_deleted_one_with_the_same_finds(services):
    await add_numbers(services, name="draft")
    for deck in ("numbers", "draft"):
        await collect(services, deck)
    await services.decks.delete(ALICE, "numbers", ANY_VERSION)

    await services.decks.rename(ALICE, "draft", "numbers")

    [album] = await services.collections.albums(ALICE)
    assert [find.item.name for find in album.finds] == ["Number 21"]


async def test_finds_in_a_shipped_deck_outlast_a_deck_that_stood_in_for_it(services):
    await play(services, ALICE, "animals", "Lion", truthful(data.load("animals"), "Lion"))
    await services.decks.store(ALICE, "animals", from_names(["Soup"]), "deck-create", 0)
    await services.decks.delete(ALICE, "animals", ANY_VERSION)
    [album] = await services.collections.albums(ALICE)
    assert [find.item.name for find in album.finds] == ["Lion"]
