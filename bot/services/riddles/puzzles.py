"""Choosing a riddle's secret."""

from collections.abc import Sequence
from random import SystemRandom

import numpy as np

from bot import limits
from bot.model.games.guessing import Prompt, Step
from bot.model.games.riddle import Puzzle
from bot.services.decks.edition import PlayableEdition
from engine import Ask, Move, solve, well_known

FAIR_PAR = 15
TRIES = 6


def draw(edition: PlayableEdition, tags: Sequence[str], used: Sequence[str]) -> Puzzle:
    """A well-known item that Hunch could find with turns to spare, or the easiest of a few.

    `used` has earlier secrets, latest first. None repeats until the deck has nothing else.
    The draw owes nothing to a game's seed, which its suggestions could give away.
    """
    deck, among = edition.deck, edition.among(tags)
    in_play = np.ones(len(deck.items), bool) if among is None else among
    rows = dict.fromkeys(edition.rows[item] for item in used if item in edition.rows)
    spent = [row for row in rows if in_play[row]]
    fresh = in_play.copy()
    fresh[spent[: in_play.sum() // 2] if len(spent) == in_play.sum() else spent] = False
    pool = well_known(deck, fresh).tolist()
    tried = []
    for row in SystemRandom().sample(pool, min(TRIES, len(pool))):
        route = solve(deck, row, limits.RIDDLE_TURNS, among)
        steps = tuple(Step(_prompt(edition, move), answer.value) for move, answer in route)
        tried.append(Puzzle(deck.items[row].id, steps))
        if len(steps) <= FAIR_PAR:
            break
    return min(tried, key=lambda puzzle: puzzle.par)


def _prompt(edition: PlayableEdition, move: Move) -> Prompt:
    if isinstance(move, Ask):
        return Prompt(False, edition.deck.questions[move.question].id)
    return Prompt(True, edition.deck.items[move.item].id)
