"""Games to read, in the chat's manner: python -m tests.bench.transcripts DECK [COUNT]"""

import sys

import numpy as np

import data
from engine import SHORTLIST, Ask, Game, turn_limit
from tests.bench.answerers import casual, play, truthful


def show(name, count):
    """A third of the players are truthful, a third casual, and a third think of an absent item."""
    deck, rng = data.load(name), np.random.default_rng(0)
    items = rng.choice(len(deck.items), count, p=deck.popularity / deck.popularity.sum())
    for seed, item in enumerate(items):
        player, absent = casual if seed % 3 == 1 else truthful, seed % 3 == 2
        among = np.arange(len(deck.items)) != (item if absent else -1)
        game = Game(deck, turn_limit(len(deck.items)), seed=seed, among=among)
        play(game, item, player(deck, [item], rng)[0], lambda game: game.may_not_know)
        print(f"\n{deck.items[item]} ({'absent' if absent else player.__name__})")
        for move, answer in game.history:
            if isinstance(move, Ask):
                text = "Just checking: " * move.rechecking + str(deck.questions[move.question])
            else:
                text = f"Is it {deck.items[move.item]}? ({move.confidence:.0%})"
            print(f"  {text} {answer.name.lower()}")
        if not game.won:
            print("  Nearest:", ", ".join(str(deck.items[g.item]) for g in game.nearest(SHORTLIST)))


if __name__ == "__main__":
    show(sys.argv[1], int(sys.argv[2]) if len(sys.argv) > 2 else 30)
