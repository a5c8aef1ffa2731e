"""Plays cases, and sums up the finished games."""

from dataclasses import dataclass
from functools import partial

import numpy as np

from engine import Answer, Game, Guess
from engine.tuning import TUNING
from tests.bench.answerers import play
from tests.bench.baseline import PlainTable

TURNS = 25


@dataclass
class Score:
    """One entry for each game."""

    won: np.ndarray
    turns: np.ndarray  # a lost game counts as all of them
    stated: np.ndarray  # the first guess's confidence
    right: np.ndarray  # and whether it was right

    @classmethod
    def of(cls, games):
        rows = []
        for game in games:
            guess, answer = next(turn for turn in game.history if isinstance(turn[0], Guess))
            turns = len(game.history) if game.won else game.max_turns
            rows.append((game.won, turns, guess.confidence, answer is Answer.YES))
        return cls(*np.array(rows, float).T)

    def by_turn(self):
        """The share of games won within 1, 2, … turns."""
        return [(self.won * (self.turns <= turn)).mean() for turn in range(1, TURNS + 1)]

    def __str__(self):
        return f"{self.won.mean():.1%}, {self.turns.mean():.1f}"


def finished_games(case, new_games, max_turns=TURNS):
    """Every game of a case. `new_games` takes one of its rounds, and gives a maker of games."""
    seed = 0
    for played in case.rounds:
        new_game = new_games(played)
        for item, sheet in zip(played.items, played.sheets, strict=True):
            yield play(new_game(max_turns=max_turns, seed=(seed := seed + 1)), item, sheet)


def hunch(tuning=TUNING):
    return lambda played: partial(Game, played.deck(tuning))


def plain(beta=0.75):
    return lambda played: PlainTable(played.deck(TUNING), beta).game


def paired(ours, theirs, units):
    """The mean difference, and half its 95% interval. Games of the same unit may be alike."""
    _, unit = np.unique(units, return_inverse=True)
    mean = np.mean(ours - theirs)
    return mean, 1.96 * np.linalg.norm(np.bincount(unit, ours - theirs - mean)) / len(unit)


def plot(cases, path):
    """Draw wins by turn: `cases` maps a title to Hunch's score and the baseline's."""
    from matplotlib.figure import Figure
    from matplotlib.ticker import PercentFormatter

    figure = Figure(figsize=(3.6 * len(cases), 3.3), layout="constrained")
    panels = figure.subplots(1, len(cases), sharey=True, squeeze=False)[0]
    for panel, (title, scores) in zip(panels, cases.items(), strict=True):
        looks = [("Hunch", "#4752c4", "-"), ("plain model", "#777777", "--")]
        for score, (label, colour, line) in zip(scores, looks, strict=True):
            panel.plot(range(1, TURNS + 1), score.by_turn(), line, color=colour, label=label, lw=2)
        panel.set(title=title, xlabel="turn", xlim=(1, TURNS), ylim=(0, 1.02))
        panel.yaxis.set_major_formatter(PercentFormatter(1))
        panel.spines[["top", "right"]].set_visible(False)
        panel.grid(alpha=0.25)
    panels[0].set_ylabel("games won so far")
    panels[0].legend(frameon=False, loc="upper left")
    figure.savefig(path, dpi=130)
