import random

import pytest

import data
from bot.errors import Refusal
from bot.model.actor import Actor
from bot.model.games.base import Phase
from bot.model.games.guessing import Back, GuessNow, KeepGoing, Name, Pick, Reply
from bot.services import open_services
from bot.services.decks.tags import tag_key
from engine import Answer
from tests.services.players import finish, play, start, take, truthful
from tests.storage.helpers import raw_bytes

ANN, BOB = Actor("here", "user:ann"), Actor("here", "user:bob")
YES, NO = Reply(Answer.YES), Reply(Answer.NO)
ANIMALS = data.load("animals")


async def standing(services):
    statistics = await services.stats.record(ANN)
    return statistics.space.games, statistics.stumpers


@pytest.mark.parametrize("seed", range(5))
async def test_any_run_of_actions_follows_the_table_and_survives_a_restart(services, db_path, seed):
    chance = random.Random(seed)
    actions = [*map(Reply, Answer), NO, NO, Back(), GuessNow(), KeepGoing(), Name("Wol"), Pick(0)]
    view = await start(services, ANN, "animals")
    for _ in range(60):
        before, action = view.game, chance.choice(actions)
        try:
            view = await take(services, ANN, view, action)
        except Refusal:
            assert (await services.games.look("here", before.id)).game == before
        else:
            allowed = before.TRANSITIONS.get(before.phase, {}).get(type(action), {before.phase})
            assert view.game.phase in allowed
    async with open_services(db_path) as restarted:
        assert (await restarted.games.look("here", view.game.id)).game == view.game


async def test_two_processes_cannot_both_take_one_turn(services, db_path, clock):
    view = await start(services, ANN, "animals")
    async with open_services(db_path, clock) as other:
        await take(other, ANN, view, YES)

    after = await take(services, ANN, view, NO)

    assert [step.answer for step in after.game.steps] == [1]


async def test_hurrying_hunch_out_of_its_guesses_is_no_stump(services):
    view = await take(services, ANN, await start(services, ANN, "animals"), *[GuessNow(), NO] * 3)
    view = await take(services, ANN, view, Name("qzxv"))

    assert view.game.phase is Phase.LOST
    assert await standing(services) == (0, [])


async def test_shrugging_at_everything_is_no_stump(services):
    await play(services, ANN, "animals", "Okapi", lambda question: Answer.DONT_KNOW, admits=False)
    assert await standing(services) == (0, [])


async def test_lying_or_denying_the_right_guess_earns_nothing(services):
    await play(services, ANN, "animals", "Tuna", truthful(ANIMALS, "Lion"), admits=False)
    await play(services, ANN, "animals", "Lion", truthful(ANIMALS, "Lion"), admits=False)
    assert await standing(services) == (2, [])


async def test_an_unknown_name_earns_its_stump_once_a_moderator_accepts_it(services):
    for _ in range(2):
        await play(services, ANN, "animals", "Xylophone", truthful(ANIMALS, "Lion"))
    assert await standing(services) == (2, [])

    suggestion, _ = await services.review.next_after(BOB, 0)
    await services.review.approve(BOB, suggestion, "Xylophone")
    assert await services.review.next_after(BOB, 0) is None

    assert await standing(services) == (2, [(ANN.member, 1)])


async def test_a_bystander_can_answer_a_shared_game_but_not_cut_it_short(services):
    view = await take(services, BOB, await start(services, ANN, "animals", anyone=True), YES)
    with pytest.raises(Refusal, match="game-not-yours-to-hurry"):
        await take(services, BOB, view, GuessNow())
    view = await take(services, ANN, view, GuessNow())
    with pytest.raises(Refusal, match="game-not-yours-to-hurry"):
        await take(services, BOB, view, YES)
    view = await take(services, BOB, await take(services, ANN, view, NO), Back())
    with pytest.raises(Refusal, match="game-not-yours-to-hurry"):
        await take(services, BOB, view, YES)


@pytest.mark.parametrize("forgotten", [ANN, BOB])
async def test_a_shared_game_is_forgotten_for_who_began_it_and_who_ended_it(
    services, db_path, forgotten
):
    view = await start(services, ANN, "animals", anyone=True)
    await finish(services, BOB, view, "Lion", truthful(ANIMALS, "Lion"))
    assert await services.db.rows("SELECT count(*) FROM lessons") == [(1,)]

    await services.retention.forget_member(forgotten.member)

    assert await services.db.rows("SELECT count(*) FROM lessons") == [(0,)]
    assert forgotten.member.encode() not in raw_bytes(db_path)


async def test_a_game_narrowed_by_tag_guesses_only_within_it(services):
    [tag] = [tag for tag in data.load("pokemon").items[300].tags if tag.kind == data.GENERATION]
    view = await start(services, ANN, "pokemon", tags=(tag_key(tag),))

    game = await finish(services, ANN, view, "qzxv", truthful(view.edition.deck, "Pikachu"))

    offered = [*(step.prompt.id for step in game.guesses), *game.nearest]
    assert {view.edition.item(item).generation for item in offered} == {3}
