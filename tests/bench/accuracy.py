"""Games against the plain model: python -m tests.bench.accuracy [FOLDER]

FOLDER holds a subfolder for each set of people; without it, only the shipped decks are played.
Every domain is scored with the tuning that was fitted without it.
"""

from functools import partial
from pathlib import Path

import click
import numpy as np

import data
from engine import SHORTLIST, Game, turn_limit
from tests.bench import learning
from tests.bench.answerers import casual, hasty, play, truthful
from tests.bench.cases import read_raters, real_cases, shipped_cases
from tests.bench.fit import fitted
from tests.bench.scores import Score, finished_games, hunch, paired, plain, plot

PARTS = "standard", "chat", "learning"
PLOTTED = "leuven-animals, the other raters", "characters, truthful", "characters, casual"


def row(*cells):
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def header(*cells):
    print()
    row(*cells)
    row(*["---"] * len(cells))


def report_standard(cases, beta):
    header(
        "Case", "Hunch", "Plain", "Points won", "Turns", "Stated", "Right", "Plain: stated, right"
    )
    scores = {}
    for case in cases:
        engines = hunch(fitted(case.domain)), plain(beta)
        ours, theirs = scores[str(case)] = [Score.of(finished_games(case, e)) for e in engines]
        items = np.concatenate([played.items for played in case.rounds])
        row(
            case,
            ours,
            theirs,
            "{:+.1f} ± {:.1f}".format(*paired(100 * ours.won, 100 * theirs.won, items)),
            "{:+.1f} ± {:.1f}".format(*paired(ours.turns, theirs.turns, items)),
            f"{ours.stated.mean():.0%}",
            f"{ours.right.mean():.0%}",
            f"{theirs.stated.mean():.0%}, {theirs.right.mean():.0%}",
        )
    for name, engine in zip(["Hunch", "Plain"], zip(*scores.values(), strict=True), strict=True):
        means = [(s.won.mean(), s.turns.mean(), abs(np.mean(s.stated - s.right))) for s in engine]
        won, turns, error = np.mean(means, axis=0)
        print(
            f"{name}, over the cases: {won:.1%} in {turns:.2f}, stated {100 * error:.1f} points off"
        )
    return scores


def report_chat(names, games):
    """Games at the chat's length, and what comes of stopping when the item may be absent."""
    header("Deck", "Limit", "Player", "To the end", "Absent: extra turns", "Stopped", "Lost by it")
    for name in names:
        for case in shipped_cases(name, games, seed=1, players=(truthful, casual, hasty)):
            (played,) = case.rounds
            deck = played.deck(fitted(name))
            limit, everything = turn_limit(len(deck.items)), np.arange(len(deck.items))
            finished, absent, stopped, lost = [], [], 0, 0
            for seed, (item, sheet) in enumerate(zip(played.items, played.sheets, strict=True)):
                without = Game(deck, limit, seed=seed, among=everything != item)
                absent.append(play(without, item, sheet, gives_up).turns)
                game = play(Game(deck, limit, seed=seed), item, sheet, gives_up)
                stops = game.move is not None
                offered = item in [guess.item for guess in game.nearest(SHORTLIST)]
                finished.append(play(game, item, sheet))
                stopped += stops and game.won
                lost += stops and game.won and not offered
            ordinary = Score.of(finished)
            extra = f"{np.mean(absent) - ordinary.turns.mean():.1f}"
            shares = (f"{count / games:.1%}" for count in (stopped, lost))
            row(name, limit, case.name, ordinary, extra, *shares)


def gives_up(game):
    return game.may_not_know


def report_learning(folder, lies):
    header("Domain", "Unlearned", "Learned", "Plain counting")
    for path in sorted(folder.iterdir()):
        if len(raters := read_raters(path)):
            ours = partial(learning.Hunch, tuning=fitted(path.name))
            learned = (learning.score(new, raters, lies=lies) for new in (ours, learning.Counting))
            row(path.name, learning.score(ours, raters, rounds=0), *learned)


@click.command(help=__doc__)
@click.argument("folder", type=Path, required=False)
@click.option("--part", "parts", type=click.Choice(PARTS), multiple=True, default=PARTS)
@click.option("--deck", "decks", multiple=True, default=data.names(), show_default=True)
@click.option("--games", default=480, show_default=True, help="For each case.")
@click.option("--beta", default=0.75, show_default=True, help="The plain model's.")
@click.option("--lies", default=0.0, help="The share of teaching games that are lies.")
@click.option("--plot", "picture", type=Path, help="Where to draw wins by turn.")
def main(folder, parts, decks, games, beta, lies, picture):
    if "standard" in parts:
        cases = real_cases(folder, games) if folder else []
        cases += [case for name in decks for case in shipped_cases(name, games, seed=1)]
        scores = report_standard(cases, beta)
        if picture:
            plot({title: scores[title] for title in PLOTTED if title in scores}, picture)
    if "chat" in parts:
        report_chat(decks, games)
    if folder and "learning" in parts:
        report_learning(folder, lies)


if __name__ == "__main__":
    main()
