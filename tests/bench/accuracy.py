"""Standard games against the plain model: python -m tests.bench.accuracy --help"""

from functools import partial
from pathlib import Path

import click
import numpy as np

import data
from engine import Deck, Game, learn
from tests.bench import answerers
from tests.bench.answerers import play, transcript
from tests.bench.baseline import Table
from tests.bench.scores import Score, plot

DECKS = ("pokemon", "animals", "characters")
PLAYERS = (
    answerers.truthful,
    answerers.blunt,
    answerers.casual,
    answerers.casual_blunt,
    answerers.careless,
)
PLOTTED = ("real raters", "pokemon, truthful", "pokemon, casual")
ROUNDS = 10


def bare(truth):
    return Deck(range(len(truth)), range(truth.shape[1]), truth)


def games(new_game, answers, items=None, seed=0):
    for item in range(len(answers)) if items is None else items:
        yield play(new_game(seed=seed * len(answers) + int(item)), item, answers[item])


def compare(label, matches, beta, items=None):
    """Print and return both engines' scores over `matches`, each a deck and a player's answers."""
    ours = Score.of(
        game
        for seed, (deck, answers) in enumerate(matches)
        for game in games(partial(Game, deck), answers, items, seed)
    )
    theirs = Score.of(
        game
        for deck, answers in matches
        for game in games(Table(deck.truth, beta).game, answers, items)
    )
    print(f"{label}\n  Hunch  {ours}\n  plain  {theirs}", flush=True)
    return ours, theirs


def held_out(raters):
    """Each rater in turn plays the deck that the others make."""
    return [(bare(np.delete(raters, k, 0).mean(axis=0)), raters[k]) for k in range(len(raters))]


def taught(deck, teachers, lies, at_once, rng):
    """`deck` after ten games an item, learned after each round of them or only `at_once`."""
    learned = deck
    for number in range(ROUNDS):
        answers, played = teachers[number % len(teachers)], []
        for item in range(len(answers)):
            said = answerers.liar(answers, item, rng) if rng.random() < lies else answers[item]
            game = Game(deck if at_once else learned, seed=number * len(answers) + item)
            played.append((item, transcript(play(game, item, said))))
        learned = learn(learned, played)
    return learned


def report_learning(raters):
    """One rater makes the deck, all but one of the rest teach it, and that one plays."""
    pairs = [(a, b) for a in range(len(raters)) for b in range(len(raters)) if a != b]
    print("one rater's deck")
    for label, schooling in [
        ("unlearned", None),
        ("learning after each round", (0, False)),
        ("the same, 20% of games lied in", (0.2, False)),
        ("learning only at the end", (0, True)),
    ]:
        rng, finished = np.random.default_rng(0), []
        for seed, (maker, player) in enumerate(pairs):
            deck = bare(raters[maker])
            if schooling:
                deck = taught(deck, np.delete(raters, [maker, player], 0), *schooling, rng)
            finished += games(partial(Game, deck), raters[player], seed=seed)
        print(f"  {label:31} {Score.of(finished)}", flush=True)


def report_deck(name, beta, most):
    deck, rng, scores = data.load(name), np.random.default_rng(0), {}
    items = rng.permutation(len(deck.items))[:most]
    for player in PLAYERS:
        label = f"{name}, {player.__name__.replace('_', ' ')}"
        scores[label] = compare(label, [(deck, player(deck, rng))], beta, items)
    if name == "pokemon":
        # Nine times in ten, this fan thinks of one from the generations that they know.
        known = answerers.known_to_early_fan(deck)
        chances = np.where(known, 0.9 / known.sum(), 0.1 / (~known).sum())
        items = rng.choice(len(known), len(items), p=chances)
        compare("pokemon, early fan", [(deck, answerers.early_fan(deck, rng))], beta, items)
    return scores


@click.command(help=__doc__)
@click.option("--raters", type=Path, help="A folder with a CSV file of 0s and 1s for each rater.")
@click.option("--ratings", type=Path, help="A CSV file of graded ratings, to simulate raters from.")
@click.option("--deck", "decks", multiple=True, default=DECKS, show_default=True)
@click.option("--games", "most", type=int, help="At most this many a case; by default every item.")
@click.option("--beta", default=0.75, show_default=True, help="The plain model's.")
@click.option("--plot", "picture", type=Path, help="Where to draw wins by turn.")
def main(raters, ratings, decks, most, beta, picture):
    scores = {}
    if raters:
        sheets = answerers.read_raters(raters)
        scores["real raters"] = compare("real raters", held_out(sheets), beta)
        report_learning(sheets)
    if ratings:
        sheets = answerers.simulated_raters(
            answerers.read_ratings(ratings), np.random.default_rng(0)
        )
        compare("simulated raters", held_out(sheets), beta, range(sheets.shape[1])[::4][:most])
    for name in decks:
        scores |= report_deck(name, beta, most)
    if picture:
        titles = {label: label.replace("pokemon", "Pokémon") for label in PLOTTED}
        plot({titles[label]: scores[label] for label in PLOTTED if label in scores}, picture)


if __name__ == "__main__":
    main()
