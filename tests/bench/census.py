"""Runs Hunch against the fake Discord, and at SIGUSR1 prints what its memory holds."""

import gc
import json
import os
import signal
import sys
from types import FunctionType, MethodType, ModuleType

import numpy as np

from bot.frontends.terminal.cli import hunch
from bot.services.games.rules import Rules
from engine import Deck
from engine.similarity.features import Features
from tests.fakes.discord import until
from tests.fakes.discord_launcher import confine

MARK = "census: "
LEARNED, GAMES, REST = "learned decks", "games in play", "all else"
_LEADING_EVERYWHERE = (type, ModuleType, FunctionType, MethodType)


async def taken(bot):
    """By kind, how many there are and their megabytes."""
    before = bot.output.count(MARK)
    bot.process.send_signal(signal.SIGUSR1)
    await until(lambda: bot.output.count(MARK) > before, 60)
    return json.loads(bot.output.rpartition(MARK)[2].partition("\n")[0])


def _count():
    """Whatever several kinds share is counted with the first."""
    everything, seen = gc.get_objects(), set()
    kinds = {
        kind: [each for each in everything if issubclass(type(each), kind)]
        for kind in (Deck, Features, Rules)
    }
    learned = [deck for deck in kinds[Deck] if deck is not deck.base]
    shared = [deck.base for deck in kinds[Deck]]
    editions = [rules.edition for rules in kinds[Rules]]
    shared += [(each.rows, each.names, each.tags, each.questions) for each in editions]
    rest = _megabytes(shared, seen)
    return {
        LEARNED: (len(learned), _megabytes([*learned, *kinds[Features]], seen)),
        GAMES: (len(kinds[Rules]), _megabytes(kinds[Rules], seen)),
        REST: (len(everything), rest + _megabytes(everything, seen)),
    }


def _megabytes(roots, seen):
    total, waiting = 0, list(roots)
    while waiting:
        if id(each := waiting.pop()) in seen:
            continue
        seen.add(id(each))
        total += sys.getsizeof(each)
        if type(each) is np.ndarray:
            waiting.append(each.base)
        elif not issubclass(type(each), _LEADING_EVERYWHERE):
            waiting += gc.get_referents(each)
    return total / 2**20


def _report(number, frame):
    """In a copy of the process, so that counting adds nothing to what is counted."""
    if os.fork() == 0:
        try:
            os.write(sys.stdout.fileno(), f"{MARK}{json.dumps(_count())}\n".encode())
        finally:
            os._exit(0)


if __name__ == "__main__":
    confine(int(sys.argv[1]))
    signal.signal(signal.SIGUSR1, _report)
    hunch(["discord"])
