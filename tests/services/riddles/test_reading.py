import random

import pytest

import data
from bot.model.games.guessing import Prompt
from bot.services.riddles import reading
from bot.wording import LANGUAGES
from tests.services.riddles.helpers import ALICE


@pytest.fixture
def read(services):
    """What is sure, as a name or a question's text, or else a list of those that are nearest."""

    async def read(deck, typed, secret=""):
        edition = await services.catalogue.learned(ALICE.space, deck)

        def text(prompt):
            return str(edition.item(prompt.id) if prompt.is_guess else edition.question(prompt.id))

        meaning = reading.read(edition, typed, secret and edition.item_named(secret).id)
        return text(meaning.sure) if meaning.sure else list(map(text, meaning.nearest))

    return read


@pytest.mark.parametrize(
    "typed",
    [
        "pikachu",
        "is it pikachu?",
        "Is it a Pikachu",
        "it's PIKACHU!",
        "pikahcu",
        "ピカチュウですか？",
    ],
)
async def test_a_name_is_a_guess_however_it_is_put(read, typed):
    assert await read("pokemon", typed) == "Pikachu"


async def test_a_common_word_that_is_also_an_alias_asks(read):
    assert await read("pokemon", "fire") != "Moltres"
    assert await read("pokemon", "is it a ghost") == "Is it a Ghost type?"
    assert await read("characters", "is he a doctor") != "The Doctor"


@pytest.mark.parametrize(
    "typed", ["is he from harry potter", "is it like goku", "is he from naruto"]
)
async def test_a_name_within_a_question_is_no_guess(read, typed):
    assert await read("characters", typed) not in ("Harry Potter", "Goku", "Naruto Uzumaki")


async def test_what_could_be_either_is_offered_as_both(read):
    assert await read("things", "is it orange") == ["Orange", "Is it usually orange in colour?"]
    assert "Naruto Uzumaki" in (nearest := await read("characters", "is it naruto?"))
    assert len(nearest) == 2


async def test_a_question_that_names_the_secret_wins(read):
    assert await read("animals", "is it a bear", secret="Bear") == "Bear"
    assert await read("animals", "is it a bear", secret="Panda") == "Is it a bear?"


@pytest.mark.parametrize("deck", data.names())
async def test_what_autocomplete_submits_reads_back_as_itself(services, deck):
    edition, rng = await services.catalogue.learned(ALICE.space, deck), random.Random(0)
    for item in rng.sample(edition.deck.items, 200):
        assert reading.read(edition, item.name, "").sure == Prompt(True, item.id)
    for question in rng.sample(edition.deck.questions, 100):
        for language in LANGUAGES:
            typed = question.in_language(language)[:100].strip()
            assert reading.read(edition, typed, "").sure == Prompt(False, question.id)
