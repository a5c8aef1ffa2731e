"""What earns a place on the leaderboard or in a collection, and the ways to cheat that do not."""

from dataclasses import replace

import numpy as np
import pytest

from bot.model.games.base import Phase, Setup
from bot.model.games.guessing import Prompt, Step
from bot.services.decks.tags import tag_key
from bot.services.games import judging
from tests.storage.helpers import a_game


@pytest.fixture
async def edition(services):
    return await services.catalogue.learned("here", "animals")


def ended(edition, phase, yeses=5, noes=10):
    """A game about a lion, answered truly, with Hunch's guesses."""
    lion, deck = edition.item_named("Lion"), edition.deck
    order = np.argsort(np.nan_to_num(deck.rows([edition.rows[lion.id]])[0]))
    answers = [(q, 1.0) for q in order[::-1][:yeses]] + [(q, -1.0) for q in order[:noes]]
    steps = [Step(Prompt(False, deck.questions[q].id), value, "who") for q, value in answers]
    guesses = {"Lion": 1.0} if phase is Phase.WON else {"Tiger": -1.0, "Leopard": -1.0}
    steps += [Step(Prompt(True, edition.item_named(n).id), v, "who") for n, v in guesses.items()]
    return replace(a_game("1"), phase=phase, item=lion.id, steps=tuple(steps))


def outcome(game, edition):
    return judging.outcome(game, edition, edition.among(game.setup.tags), "who")


def earns(game, edition):
    result = outcome(game, edition).result
    return bool(result and result.earned)


def changed(game, span, **fields):
    steps = list(game.steps)
    steps[span] = [step._replace(**fields) for step in steps[span]]
    return replace(game, steps=tuple(steps))


def among(game, edition, name):
    return replace(game, setup=Setup("animals", tags=(tag_key(edition.tags.named(name)),)))


@pytest.mark.parametrize("phase", [Phase.WON, Phase.LOST])
async def test_only_an_honest_game_of_ones_own_on_a_real_field_is_earned(edition, phase):
    game = ended(edition, phase)
    assert earns(game, edition) and earns(among(game, edition, "Mammals"), edition)
    shared = replace(game, setup=Setup("animals", anyone=True))
    assert earns(changed(shared, slice(5), member="friend"), edition)

    cheats = {
        "a handful in play": among(game, edition, "Cats"),
        "no to everything": ended(edition, phase, yeses=0),
        "yes to everything": ended(edition, phase, noes=0),
        "mostly lies": changed(game, slice(5, 11), answer=1.0),
        "hurried": changed(game, slice(15, None), hurried=True),
        "played by others": changed(shared, slice(10), member="friend"),
        "not named": replace(game, item=None),
    }
    assert [how for how, cheat in cheats.items() if earns(cheat, edition)] == []


async def test_a_stump_must_be_something_that_hunch_could_have_found(edition):
    game = ended(edition, Phase.LOST)
    cheats = {
        "outside the tags": among(game, edition, "Birds"),
        "offered, and passed over": replace(game, nearest=(game.item,)),
        "shrugged at": changed(game, slice(3, 10), answer=0.0),
    }
    assert [how for how, cheat in cheats.items() if earns(cheat, edition)] == []


async def test_a_new_name_can_be_awarded_later_only_if_the_game_was_contested(edition):
    game = replace(ended(edition, Phase.LOST), item=None, typed="Liger")
    assert outcome(game, edition).suggestion.game == game.id
    assert outcome(among(game, edition, "Cats"), edition).suggestion.game is None
