"""What a finished guessing game counts for."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from bot import limits
from bot.model.games.base import Phase
from bot.model.games.guessing import GuessingGame
from bot.model.outcomes import Lesson, Outcome, Result, Suggestion
from bot.services.decks.edition import PlayableEdition
from data import Item, Question

CLEAR_TRUTH = 0.35
MOST_DISAGREEMENT = 0.25  # of the answers; people who answer honestly stay well under it
LEAST_AGREEMENT = 0.6  # for a stump, of the answers that the deck is clear on; a shrug is none
LEAST_BORNE_OUT = 2  # yeses: most items are a no to most questions, so noes prove little


class Disagreement(NamedTuple):
    question: Question
    answer: float
    truth: float


def outcome(
    game: GuessingGame, edition: PlayableEdition, among: NDArray[np.bool_] | None, member: str
) -> Outcome:
    result = lesson = suggestion = None
    won, answers = game.phase is Phase.WON, game.answers
    contested = _was_contested(game, len(edition.deck.items) if among is None else int(among.sum()))
    if any(answers.values()) if won else _hunch_had_its_chance(game):
        earned = contested and _is_earned(game, edition, among)
        result = Result(game.player, won, len(game.steps), game.item, earned)
    if game.item and answers:
        lesson = Lesson(member, game.player, game.item, answers)
    if game.phase is Phase.LOST and game.typed:
        deck, result_of = game.setup.deck, game.id if contested else None
        suggestion = Suggestion(deck, member, game.player, game.typed, answers, result_of)
    return Outcome(result, lesson, suggestion)


def forfeit(game: GuessingGame) -> Outcome:
    """A player who leaves once Hunch has given in has still beaten it, but earns nothing."""
    if game.phase is Phase.PLAYING or not _hunch_had_its_chance(game):
        return Outcome()
    return Outcome(Result(game.player, False, len(game.steps), None))


def disagreements(game: GuessingGame, edition: PlayableEdition) -> list[Disagreement]:
    """Where the player and the deck lean opposite ways about the item, widest gap first."""
    row = edition.rows.get(game.item or "")
    if row is None:
        return []
    [truth] = edition.deck.rows([row])
    found = [
        Disagreement(edition.deck.questions[column], answer, float(truth[column]))
        for column, answer in edition.by_column(game.answers).items()
        if answer * truth[column] < 0 and abs(truth[column]) > CLEAR_TRUTH
    ]
    return sorted(found, key=lambda gap: -abs(gap.answer - gap.truth))


def near_miss(game: GuessingGame, edition: PlayableEdition) -> Item | None:
    """A rejected guess that was the named item itself, or another form of its species."""
    item = edition.item(game.item)
    if item is None or game.phase is not Phase.LOST:
        return None
    species = {tag for tag in item.tags if tag.kind == "species"}
    guessed = filter(None, (edition.item(step.prompt.id) for step in game.guesses))
    return next((each for each in guessed if each == item or species & set(each.tags)), None)


def _hunch_had_its_chance(game: GuessingGame) -> bool:
    """It was not hurried out of its guesses, and was told something more often than not."""
    answers = list(game.answers.values())
    unhurried = sum(not step.hurried for step in game.guesses)
    was_hurried = unhurried < min(len(game.guesses), 2)
    return not was_hurried and 2 * sum(map(bool, answers)) > len(answers)


def _was_contested(game: GuessingGame, in_play: int) -> bool:
    """There was a real field, and the player gave Hunch its chance with answers of their own."""
    answers = game.answers
    return (
        in_play >= limits.EARNING_ITEMS
        and _hunch_had_its_chance(game)
        and 2 * len(game.own_answers) >= len(answers)
        and min(answers.values()) < 0 < max(answers.values())
    )


def _is_earned(
    game: GuessingGame, edition: PlayableEdition, among: NDArray[np.bool_] | None
) -> bool:
    """The player thought of an item in play, and played it through honestly."""
    row = edition.rows.get(game.item or "")
    if row is None:
        return False
    [truth], answers = edition.deck.rows([row]), edition.by_column(game.answers)
    cells = [(answer, float(truth[column])) for column, answer in answers.items()]
    borne_out = sum(answer > 0 and true > 0 for answer, true in cells)
    disputed = len(disagreements(game, edition))
    if borne_out < LEAST_BORNE_OUT or disputed > MOST_DISAGREEMENT * len(cells):
        return False
    if game.phase is Phase.WON:
        return not game.steps[-1].hurried
    was_offered = near_miss(game, edition) or game.item in game.nearest
    agreed = [answer * true > 0 for answer, true in cells if abs(true) > CLEAR_TRUTH]
    was_candid = sum(agreed) >= LEAST_AGREEMENT * len(agreed)
    return was_candid and not was_offered and (among is None or bool(among[row]))
