import asyncio
from dataclasses import replace

import pytest

from bot import limits
from bot.errors import Refusal
from bot.model.decks import Kind
from bot.model.games.base import Phase
from bot.model.games.riddle import GiveUp, LineUp, Put
from bot.services import open_services
from bot.services.editing.items import Details
from bot.services.riddles import judging, puzzles
from bot.services.riddles.rules import Repeated, RiddleRules
from engine import well_known
from tests.services.players import take
from tests.services.riddles.helpers import ALICE, BOB, add_numbers, pose, questions, right, wrong
from tests.storage.helpers import query, raw_bytes

RESULTS = "SELECT mode, member, won, turns, earned FROM results"


@pytest.fixture
async def riddle(services):
    await add_numbers(services)
    return await pose(services)


async def test_answers_halve_the_field_and_the_solver_is_credited(services, riddle, db_path):
    view = await take(services, ALICE, riddle, *questions(riddle))
    assert [clue.left for clue in view.game.clues] == [32, 16, 8, 4, 2, 1]
    view = await take(services, BOB, view, right(view))
    assert view.game.phase is Phase.WON
    assert query(db_path, RESULTS) == [("riddle", BOB.member, 1, 7, 1)]


async def test_luck_names_in_turn_and_a_small_deck_earn_nothing(services, riddle, db_path):
    await take(services, ALICE, riddle, right(riddle))
    view = await pose(services)
    await take(services, ALICE, view, *wrong(view)[:5], right(view))
    await add_numbers(services, bits=4, name="few")
    view = await pose(services, "few")
    await take(services, ALICE, view, *questions(view), right(view))
    assert query(db_path, "SELECT won, earned FROM results") == [(1, 0)] * 3


async def test_after_twenty_turns_there_is_only_one_last_guess(services, riddle, db_path):
    *first, last = wrong(riddle)[: limits.RIDDLE_TURNS + 1]
    view = await take(services, BOB, riddle, *first)
    assert view.game.phase is Phase.PLAYING and not view.game.suggested
    with pytest.raises(Refusal, match="riddle-only-a-guess"):
        await take(services, BOB, view, questions(view)[0])
    assert (await take(services, BOB, view, last)).game.phase is Phase.LOST
    assert query(db_path, RESULTS) == [("riddle", ALICE.member, 0, 21, 0)]


async def test_racing_members_lose_no_turn_and_repeat_none(services, riddle, db_path):
    def race(*actions):
        moves = (services.games.play(BOB, riddle.game.id, None, action) for action in actions)
        return asyncio.gather(*moves, return_exceptions=True)

    first, second = questions(riddle)[:2]
    outcomes = await race(first, first, second)
    assert isinstance(outcomes[1], Repeated)
    assert [clue.prompt for clue in outcomes[2].game.clues] == [first.prompt, second.prompt]
    await race(right(riddle), right(riddle), GiveUp())
    assert query(db_path, "SELECT won, turns FROM results") == [(1, 3)]


async def test_what_is_offered_depends_on_the_answers_and_not_on_the_secret(services, riddle):
    played = await take(services, ALICE, riddle, *questions(riddle)[:4], LineUp())
    shown = []
    for item in riddle.edition.deck.items:
        puzzle = riddle.game.puzzle._replace(item=item.id)
        rules = RiddleRules(replace(riddle.game, puzzle=puzzle, version=0), riddle.edition)
        for action in (*questions(riddle)[:4], LineUp()):
            rules.take(ALICE.member, action)
        if rules.game.clues == played.game.clues:
            shown.append((rules.game.offers, rules.game.suggested, rules.game.lined_up))
    assert shown == [(played.game.offers, played.game.suggested, played.game.lined_up)] * 4


async def test_a_line_up_waits_for_a_small_field_and_loses_only_wrong_guesses(services, riddle):
    with pytest.raises(Refusal, match="riddle-line-up-too-soon"):
        await take(services, ALICE, riddle, LineUp())
    view = await take(services, ALICE, riddle, *questions(riddle), LineUp())
    names = [Put(view.game.offers[place]) for place in view.game.lined_up]
    assert len(names) == 8 and right(view) in names
    miss = next(name for name in names if name != right(view))
    game = (await take(services, ALICE, view, miss)).game
    assert [Put(game.offers[place]) for place in game.lined_up] == [n for n in names if n != miss]


async def test_the_best_and_the_wasted_question_and_a_guesss_warmth(services, riddle):
    useless = await services.questions.add(ALICE, "numbers", "Is it odd-looking?", [], [])
    view = await pose(services)
    number = int(view.game.secret_name.split()[1])
    near, far = (view.edition.item_named(f"Number {number ^ bits}").id for bits in (32, 63))
    guesses = {put.prompt.id: put for put in wrong(view)}
    asked = questions(view)
    game = (
        await take(services, ALICE, view, asked[-1], asked[0], guesses[near], guesses[far])
    ).game
    assert judging.best_question(game).clue.prompt == asked[0].prompt
    assert judging.wasted_question(game).clue.prompt.id == useless
    hot, cold = (judging.warmth(game, clue) for clue in game.clues[2:])
    assert hot <= judging.Warmth.HOT and cold is judging.Warmth.COLD


async def test_a_clue_that_an_edit_reverses_does_not_lose_the_secret(
    services, riddle, db_path, clock
):
    first, *rest = questions(riddle)
    [clue] = (await take(services, ALICE, riddle, first)).game.clues
    reversed_ = Details(answers={first.prompt.id: -clue.answer})
    await services.items.edit(ALICE, "numbers", riddle.game.puzzle.item, reversed_)
    async with open_services(db_path, clock) as restarted:
        view = await restarted.riddles.look(ALICE, riddle.game.id)
        game = (await take(restarted, ALICE, view, *rest, LineUp())).game
    assert right(riddle).prompt in [game.offers[place] for place in game.lined_up]
    assert game.clues[0] == clue


async def test_a_riddle_whose_secret_is_removed_ends(services, riddle, db_path, clock):
    await services.editor.remove(ALICE, "numbers", Kind.ITEM, riddle.game.puzzle.item)
    async with open_services(db_path, clock) as restarted:
        assert (await restarted.riddles.look(ALICE, riddle.game.id)).game.phase is Phase.ABANDONED


async def test_a_forgotten_member_leaves_the_riddle_that_they_joined(services, riddle, db_path):
    await take(services, BOB, riddle, *questions(riddle)[:3], right(riddle))
    await services.retention.forget_member(BOB.member)
    assert b"bob" not in raw_bytes(db_path)
    assert (await services.riddles.finished(ALICE, riddle.game.id)).game.clues[-1].member == ""


async def test_secrets_are_well_known_fair_and_within_the_tags(services):
    edition = await services.catalogue.learned(ALICE.space, "pokemon")
    known = well_known(edition.deck, edition.among(["1"]))
    drawn = [puzzles.draw(edition, ["1"], []) for _ in range(20)]
    assert {edition.rows[puzzle.item] for puzzle in drawn} <= set(known.tolist())
    assert all(edition.item(puzzle.item).generation == 1 for puzzle in drawn)
    assert len({puzzle.item for puzzle in drawn}) > 5
    assert max(puzzle.par for puzzle in drawn) <= puzzles.FAIR_PAR
