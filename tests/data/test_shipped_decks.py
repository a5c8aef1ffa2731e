from collections import Counter, defaultdict

import pytest

import data
from data.reading.questions import MAX_QUESTION_LENGTH

# The least items and questions.
SIZES = {
    "pokemon": (1170, 200),
    "animals": (400, 150),
    "characters": (8000, 1000),
    "things": (1600, 250),
}


def size_faults(name, deck):
    counts = {"items": len(deck.items), "questions": sum(~deck.last_resort)}
    for (what, count), least in zip(counts.items(), SIZES[name], strict=True):
        if count < least:
            yield f"{count} {what}, not {least}"


def question_faults(deck):
    for text, count in Counter(question.text for question in deck.questions).items():
        if count > 1:
            yield f"asked twice: {text}"
    for question, cells, spelling in zip(
        deck.questions, deck.truth.T, deck.last_resort, strict=True
    ):
        for text in (question.text, *question.translations.values()):
            if len(text) > MAX_QUESTION_LENGTH or not text.endswith(("?", "？")):
                yield f"{question.id} is too long or is no question: {text}"
        if not spelling and not ((cells < 0).any() and (cells > 0).any()):
            yield f"{question.id} lacks a yes or a no"


def alike_faults(deck):
    profiles = defaultdict(list)
    for item, row in zip(deck.items, deck.truth[:, ~deck.last_resort], strict=True):
        profiles[row.tobytes()].append(item.id)
    yield from (f"alike: {', '.join(ids)}" for ids in profiles.values() if len(ids) > 1)


def translation_faults(deck):
    """A language that a deck has begun must be finished."""
    own = [q for q, spelling in zip(deck.questions, deck.last_resort, strict=True) if not spelling]
    for language in {language for question in own for language in question.translations}:
        for question in deck.questions:
            if language not in question.translations:
                yield f"{question.id} has no {language} text"
            if question.traits and language not in question.traits:
                yield f"{question.id} has no {language} trait"


def test_the_expected_decks_ship_with_pokemon_first():
    assert data.names() == ("pokemon", "animals", "characters", "things")


@pytest.mark.parametrize("name", data.names())
def test_a_shipped_deck_has_no_faults(name):
    deck = data.load(name)
    faults = [
        *size_faults(name, deck),
        *question_faults(deck),
        *alike_faults(deck),
        *translation_faults(deck),
    ]
    assert not faults, "\n".join(faults)
    assert "model-labelled" in data.about(name).credits().lower()


def test_an_unknown_deck_lists_the_known_ones():
    with pytest.raises(data.UnknownDeck, match=r"no deck called '\.\./bot'\. Choose from: pokemon"):
        data.load("../bot")
