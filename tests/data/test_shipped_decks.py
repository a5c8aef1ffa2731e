from collections import Counter, defaultdict
from importlib.resources import files

import pytest

import data
from data.parts import MAX_QUESTION_LENGTH, read_parts
from data.source import Source

# The least items, questions and model-labelled questions.
SIZES = {"pokemon": (1025, 200, 60), "animals": (400, 150, 150), "characters": (1000, 250, 250)}


def size_faults(name, deck):
    parts = read_parts(Source(files("data") / name, name), [item.id for item in deck.items])
    labelled = [part for part in parts if part.model_labelled]
    counts = {
        "items": len(deck.items),
        "questions": sum(~deck.last_resort),
        "model-labelled questions": sum(len(part.entries) for part in labelled),
    }
    for (what, count), least in zip(counts.items(), SIZES[name], strict=True):
        if count < least:
            yield f"{count} {what}, not {least}"
    for part in labelled:
        if part.passes < 2:
            yield f"the part that starts with {part.entries[0].id} has only one pass"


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
        if not spelling and not cells.min() < 0 < cells.max():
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


def test_the_expected_decks_ship_with_pokemon_first():
    assert data.names() == ("pokemon", "animals", "characters")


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
