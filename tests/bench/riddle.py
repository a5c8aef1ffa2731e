"""Riddles played with buttons alone, on each shipped deck: python -m tests.bench.riddle

The player knows nothing. They press a suggestion at random until none is left, and then names in
the line-up at random. A turn's time is set against one Bayesian Sets search of the same deck.
"""

import random
import time
from statistics import mean, median

import numpy as np

import data
from bot.model.decks import Listing
from bot.model.games.base import Phase, Setup
from bot.model.games.riddle import ChannelRiddle, LineUp, Put
from bot.services.decks.edition import indexed
from bot.services.riddles import puzzles
from bot.services.riddles.rules import RiddleRules
from engine import similar

RIDDLES = 100


def timed(times, work, *arguments):
    start = time.process_time()
    result = work(*arguments)
    times.append(1000 * (time.process_time() - start))
    return result


def played(edition, puzzle, rng, turns):
    where = dict.fromkeys(("id", "space", "channel", "player"), "")
    setup, seed = Setup(edition.name), rng.getrandbits(32)
    game = ChannelRiddle(**where, language="en", setup=setup, seed=seed, touched=0, puzzle=puzzle)
    rules = RiddleRules(game, edition)
    while (game := rules.game).phase.running:
        if places := game.suggested or game.lined_up:
            timed(turns, rules.take, "", Put(game.offers[rng.choice(places)]))
        else:
            rules.take("", LineUp())
    return game


def report(name):
    edition, rng = indexed(Listing(None, name), data.load(name)), random.Random(0)
    draws, turns, searches = [], [], []
    for item in range(20):
        timed(searches, similar, edition.deck, [item])
    drawn = [timed(draws, puzzles.draw, edition, (), ()) for _ in range(RIDDLES)]
    games = [played(edition, puzzle, rng, turns) for puzzle in drawn]
    solved = [len(game.clues) for game in games if game.phase is Phase.WON]
    turn, slow = np.percentile(turns, [50, 99])
    print(
        f"{name:11} {len(edition.deck.items):,} × {len(edition.deck.questions):,}:"
        f" par {mean(puzzle.par for puzzle in drawn):.1f},"
        f" {len(solved)} of {RIDDLES} solved in {mean(solved):.1f} turns;"
        f" a turn {turn:.1f} ms (p99 {slow:.1f}), {turn / median(searches):.1f}× a search;"
        f" a secret {median(draws):.0f} ms"
    )


if __name__ == "__main__":
    for deck in data.names():
        report(deck)
