import asyncio
from collections import Counter

import pytest

import data
from bot import limits
from bot.model.actor import Actor
from bot.model.games.base import Phase
from bot.model.games.guessing import Back, Name
from bot.model.games.voting import Poll
from engine import Answer
from tests.services.players import start_vote, take, truthful, vote
from tests.storage.helpers import raw_bytes

ANN, BOB, CY = (Actor("here", f"user:{name}") for name in ("ann", "bob", "cy"))
YES, PROBABLY, DONT_KNOW, PROBABLY_NOT, NO = Answer


async def close(services, view):
    services.clock.advance(limits.VOTE_SECONDS)
    return await services.polls.count("here", view.game.id, "")


async def play_lion(services, voters):
    """`voters` gives those who vote, honestly, on each turn."""
    view, truth = await start_vote(services, ANN, "animals"), truthful(data.load("animals"), "Lion")
    while (game := view.game).takes_votes:
        if game.is_on_guess:
            answer = YES if view.edition.item(game.prompt.id).name == "Lion" else NO
        else:
            answer = truth(view.edition.question(game.prompt.id))
        for voter in voters(game):
            await vote(services, voter, view, answer)
        view = await close(services, view)
    return (await take(services, ANN, view, Name("Lion"))).game


@pytest.mark.parametrize(
    ("votes", "answer"),
    [
        ({YES: 1}, YES),
        ({YES: 9, NO: 1}, YES),
        ({YES: 3, NO: 1}, PROBABLY),
        ({PROBABLY: 5}, PROBABLY),
        ({YES: 3, DONT_KNOW: 10}, PROBABLY),
        ({YES: 1, DONT_KNOW: 20}, DONT_KNOW),
        ({YES: 100, NO: 100}, DONT_KNOW),
    ],
)
def test_a_split_vote_is_a_softer_answer_either_way(votes, answer):
    assert Poll(Counter(votes)).on_question() is answer
    opposite = Counter({Answer(-each.value): count for each, count in votes.items()})
    assert Poll(opposite).on_question() is Answer(-answer.value)


@pytest.mark.parametrize(
    ("yes", "no", "starter", "answer"),
    [
        (1, 0, None, None),
        (0, 1, None, None),
        (1, 0, YES, YES),
        (2, 0, None, YES),
        (1, 1, NO, NO),
        (3, 3, None, None),
        (1, 2, YES, NO),
    ],
)
def test_a_guess_needs_the_starter_or_a_majority_of_several(yes, no, starter, answer):
    assert Poll(Counter({YES: yes, NO: no}), starter).on_guess() is answer


async def test_two_hundred_first_votes_at_once_start_one_clock_and_bring_one_repaint(services):
    view = await start_vote(services, ANN, "animals")
    crowd = [Actor("here", f"user:{number}") for number in range(200)]
    replies = await asyncio.gather(*(vote(services, each, view, YES) for each in crowd))
    assert sum(reply is not None for reply in replies) == 1
    assert (await close(services, view)).game.counts == (200, 0, 0, 0, 0)


async def test_changing_a_vote_does_not_put_off_the_close(services, clock):
    view = await start_vote(services, ANN, "animals")
    for answer in (YES, NO, PROBABLY):  # the last comes just too late
        await vote(services, BOB, view, answer)
        clock.advance(limits.VOTE_SECONDS / 2)
    assert (await services.polls.count("here", view.game.id, "")).game.counts == (0, 0, 0, 0, 1)


async def test_going_back_clears_the_votes(services):
    view = await start_vote(services, ANN, "animals")
    await vote(services, BOB, view, YES)
    await vote(services, BOB, view := await close(services, view), YES)
    view = await close(services, await take(services, ANN, view, Back()))
    assert view.game.steps == view.game.counts == () and not view.poll.votes


async def test_it_teaches_once_and_only_what_the_starter_voted_for(services):
    game = await play_lion(
        services, lambda game: [BOB, CY, *[ANN] * (game.is_on_guess or len(game.steps) < 4)]
    )
    lessons = "SELECT member, (SELECT count(*) FROM json_each(answers)) FROM lessons"
    assert game.item and await services.db.rows(lessons) == [(ANN.member, 4)]


async def test_others_cannot_teach_in_the_starters_name(services):
    game = await play_lion(services, lambda game: [BOB, CY])
    assert game.phase in (Phase.WON, Phase.LOST)
    assert await services.db.rows("SELECT * FROM lessons") == []


@pytest.mark.parametrize(("forgotten", "left"), [(BOB, 1), (ANN, 0)])
async def test_forgetting_a_voter_takes_their_vote_and_the_starter_all(
    services, db_path, forgotten, left
):
    view = await start_vote(services, ANN, "animals")
    await vote(services, BOB, view, YES)
    await vote(services, CY, view, NO)
    await services.retention.forget_member(forgotten.member)
    assert forgotten.member.encode() not in raw_bytes(db_path)
    assert await services.db.rows("SELECT count(*) FROM votes") == [(left,)]
    if left:
        assert (await close(services, view)).game.counts == (0, 0, 0, 0, 1)
