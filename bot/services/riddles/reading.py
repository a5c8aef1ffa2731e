"""Telling whether what a member typed is a question or a guess, and which. Not for the loop."""

import re
import unicodedata
from itertools import chain, zip_longest
from typing import NamedTuple

from bot.model.games.guessing import Prompt
from bot.names import fold
from bot.services.decks.edition import PlayableEdition
from bot.services.decks.names import is_called
from bot.text import clean

NEAREST = 4
_GUESS = re.compile(
    r"(?P<lead>(?:is (?:it|he|she|this|that)|are (?:they|you)(?: thinking of)?|it['’]?s|it is"
    r"|(?:my |i )?guess(?: is)?:?|could it be|maybe|(?:how|what) about) |(?:それ|答え|正解)は、?)?"
    r"(?P<name>.*?)(?P<tail>(?:ですか|でしょうか|かな|です|だ)?[?!.。 ]*)",
    re.IGNORECASE,
)


class Meaning(NamedTuple):
    """What was meant if that is sure; otherwise a few things that might be, likeliest first."""

    sure: Prompt | None
    nearest: tuple[Prompt, ...] = ()


def read(edition: PlayableEdition, typed: str, language: str) -> Meaning:
    """A turn is spent only on a sure reading: "is it a cat?" may ask about a family, or guess."""
    if (column := _quoted(edition, typed)) is not None:
        return Meaning(_question(edition, column))
    name, is_bare = _name_in(typed)
    found, understood = edition.names.find(name), edition.questions.matcher.match(typed)
    question = None if understood.column is None else _question(edition, understood.column)
    questions = [_question(edition, column) for column in understood.nearest]
    if found.index is None:
        guesses = [_guess(edition, row) for row in found.suggestions]
        return Meaning(question) if question else _unsure(questions, guesses)
    item, guess = edition.deck.items[found.index], _guess(edition, found.index)
    is_its_name = _plain(name) in (_plain(item.name), _plain(item.in_language(language)))
    if question is None:
        is_sure = is_bare or is_its_name or is_called(item, name)
        return Meaning(guess) if is_sure else _unsure([guess], questions)
    if is_its_name:
        return Meaning(guess) if is_bare else _unsure([guess], [question])
    return _unsure([question], [guess]) if is_bare else Meaning(question)


def complete(edition: PlayableEdition, typed: str, limit: int) -> list[Prompt]:
    """Questions and guesses for half-typed words, in turn."""
    columns = edition.questions.matcher.complete(typed, limit)
    name, _ = _name_in(typed)
    rows = edition.names.complete(name, limit) if name else []
    questions = [_question(edition, column) for column in columns]
    return _in_turn(questions, [_guess(edition, row) for row in rows])[:limit]


def _quoted(edition: PlayableEdition, typed: str) -> int | None:
    """The question whose very words these are, as when it was picked from a list."""
    wordings = ((q.text, *q.translations.values()) for q in edition.deck.questions)
    return next((column for column, texts in enumerate(wordings) if typed in texts), None)


def _name_in(typed: str) -> tuple[str, bool]:
    """The words that would be a name if this were a guess, and whether they stood alone."""
    parts = _GUESS.fullmatch(clean(unicodedata.normalize("NFKC", typed)))
    assert parts
    return parts["name"], not (parts["lead"] or parts["tail"])


def _plain(name: str) -> str:
    return fold(re.sub(r"^(?:the|an?) ", "", name, flags=re.IGNORECASE))


def _unsure(first: list[Prompt], second: list[Prompt]) -> Meaning:
    return Meaning(None, tuple(_in_turn(first, second)[:NEAREST]))


def _in_turn(first: list[Prompt], second: list[Prompt]) -> list[Prompt]:
    return [prompt for prompt in chain(*zip_longest(first, second)) if prompt]


def _question(edition: PlayableEdition, column: int) -> Prompt:
    return Prompt(False, edition.deck.questions[column].id)


def _guess(edition: PlayableEdition, row: int) -> Prompt:
    return Prompt(True, edition.deck.items[row].id)
