"""Telling whether what a member typed is a question or a guess, and which. Not for the loop."""

import re
import unicodedata
from itertools import chain, zip_longest
from typing import NamedTuple

from bot.model.games.guessing import Prompt
from bot.names import fold
from bot.services.decks.edition import PlayableEdition
from bot.text import clean
from bot.wording import LANGUAGES
from data import Item, Question

NEAREST = 4
_CUT_LENGTH = 99
_KIND = re.compile(r"^an?(?: |$)", re.IGNORECASE)
_RELATIONS = {"from", "in", "like", "with", "by", "of"}
_GUESS = re.compile(
    r"(?P<lead>(?:is (?:it|this|that|(?P<person>he|she))|are (?:they|you)(?: thinking of)?"
    r"|it['’]?s|it is|(?:my |i )?guess(?: is)?:?|could it be|maybe|(?:how|what) about) "
    r"|(?:それ|答え|正解)は、?)?"
    r"(?P<name>.*?)(?P<tail>(?:ですか|でしょうか|かな|です|だ)?[?!.。 ]*)",
    re.IGNORECASE,
)


class Intent(NamedTuple):
    """What was meant if that is sure; otherwise a few things that might be, likeliest first."""

    sure: Prompt | None
    nearest: tuple[Prompt, ...] = ()


class _Phrasing(NamedTuple):
    """Typed words, read as if they were a guess."""

    name: str  # empty if they cannot be one
    is_bare: bool  # the name stood alone
    is_a_kind: bool  # "a ghost"


def read(edition: PlayableEdition, typed: str, secret: str) -> Intent:
    """A turn is spent only on a sure reading: "is it orange?" may guess, or ask of a colour.

    Where a question's very words also name an item, as in "Is it a bear?", they win the riddle if
    that is the secret, and otherwise ask.
    """
    phrasing = _phrasing(typed)
    found = edition.names.find(phrasing.name)
    item = None if found.index is None else edition.deck.items[found.index]
    understood = edition.questions.matcher.match(typed)
    column = _cut_short(edition, typed) if understood.column is None else understood.column
    questions = [_question(edition, each) for each in understood.nearest]
    if item is None:
        near = [edition.deck.items[row] for row in found.suggestions]
        if column is None:
            return _unsure(phrasing, questions, [Prompt(True, each.id) for each in near])
        question, asked = _question(edition, column), edition.deck.questions[column]
        if near and phrasing.is_bare and _names(asked, near[0]):
            return Intent(None, (Prompt(True, near[0].id), question))
        return Intent(question)

    guess, is_named = Prompt(True, item.id), _is_its_name(item, phrasing)
    if typed == item.name or (is_named and phrasing.is_bare):
        return Intent(guess)
    if column is None:
        is_sure = is_named or (_is_only_a_name(item, phrasing) and not phrasing.is_a_kind)
        return Intent(guess) if is_sure else _unsure(phrasing, questions, [guess])
    question, asked = _question(edition, column), edition.deck.questions[column]
    if fold(typed) in map(fold, (asked.text, *asked.translations.values())):
        return Intent(guess if is_named and item.id == secret else question)
    if _names(asked, item) and (is_named or _is_only_a_name(item, phrasing)):
        return Intent(guess)
    if is_named or (_is_part_of_name(item, phrasing) and not phrasing.is_a_kind):
        return Intent(None, (guess, question))
    return Intent(question)


def complete(edition: PlayableEdition, typed: str, limit: int) -> list[Prompt]:
    """Questions and guesses for half-typed words, in turn."""
    columns = edition.questions.matcher.complete(typed, limit)
    name = _phrasing(typed).name
    rows = edition.names.complete(name, limit) if name else []
    questions = [_question(edition, column) for column in columns]
    return _in_turn(questions, [_guess(edition, row) for row in rows])[:limit]


def _phrasing(typed: str) -> _Phrasing:
    parts = _GUESS.fullmatch(clean(unicodedata.normalize("NFKC", typed)))
    assert parts
    is_a_kind = bool(_KIND.match(parts["name"]))
    describes_a_person = is_a_kind and parts["person"]  # "is he a doctor?" is never The Doctor
    name = "" if describes_a_person else parts["name"]
    return _Phrasing(name, not (parts["lead"] or parts["tail"]), is_a_kind)


def _is_its_name(item: Item, phrasing: _Phrasing) -> bool:
    """Aliases do not count: in a dozen languages, they cover many a common word."""
    meant = {fold(phrasing.name), fold(_KIND.sub("", phrasing.name))}
    return not meant.isdisjoint(map(fold, (item.name, *map(item.in_language, LANGUAGES))))


def _names(question: Question, item: Item) -> bool:
    """By a proper name, as one about its family or series does."""
    return f" {item.name}" in question.text


def _is_only_a_name(item: Item, phrasing: _Phrasing) -> bool:
    """An alias or a misspelling, with no such words beside it as in "from Naruto"."""
    words = phrasing.name.split()
    return fold(phrasing.name) in map(fold, item.aliases) or (
        len(words) <= len(item.name.split()) and words[0].casefold() not in _RELATIONS
    )


def _is_part_of_name(item: Item, phrasing: _Phrasing) -> bool:
    return fold(phrasing.name) in map(fold, item.name.split())


def _cut_short(edition: PlayableEdition, typed: str) -> int | None:
    """A long question that was picked from a list, which submits only its start."""
    if len(typed) < _CUT_LENGTH:
        return None
    wordings = enumerate((q.text, *q.translations.values()) for q in edition.deck.questions)
    return next((c for c, texts in wordings if any(t.startswith(typed) for t in texts)), None)


def _unsure(phrasing: _Phrasing, questions: list[Prompt], guesses: list[Prompt]) -> Intent:
    if phrasing.is_a_kind:
        nearest = [*questions, *guesses]
    else:
        nearest = _in_turn(guesses, questions) if phrasing.is_bare else _in_turn(questions, guesses)
    return Intent(None, tuple(nearest[:NEAREST]))


def _in_turn(first: list[Prompt], second: list[Prompt]) -> list[Prompt]:
    return [prompt for prompt in chain(*zip_longest(first, second)) if prompt]


def _question(edition: PlayableEdition, column: int) -> Prompt:
    return Prompt(False, edition.deck.questions[column].id)


def _guess(edition: PlayableEdition, row: int) -> Prompt:
    return Prompt(True, edition.deck.items[row].id)
