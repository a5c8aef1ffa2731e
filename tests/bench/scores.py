"""Summaries of finished games."""

from dataclasses import dataclass

import numpy as np
from scipy.stats import binomtest

from engine import Answer, Guess

TURNS = 25


@dataclass
class Score:
    won: np.ndarray
    turns: np.ndarray  # a lost game counts as all of them
    stated: float  # the first guess's mean confidence
    right: float  # and how often it was right

    @classmethod
    def of(cls, games):
        rows = []
        for game in games:
            guess, answer = next(turn for turn in game.history if isinstance(turn[0], Guess))
            turns = len(game.history) if game.won else TURNS
            rows.append((game.won, turns, guess.confidence, answer is Answer.YES))
        won, turns, stated, right = np.array(rows, float).T
        return cls(won > 0, turns, stated.mean(), right.mean())

    def by_turn(self):
        """The share of games won within 1, 2, … turns."""
        return [(self.won & (self.turns <= turn)).mean() for turn in range(1, TURNS + 1)]

    def __str__(self):
        low, high = binomtest(int(self.won.sum()), len(self.won)).proportion_ci(method="wilson")
        return (
            f"won {self.won.mean():6.1%} ({low:5.1%} to {high:6.1%}) in {self.turns.mean():4.1f}"
            f" turns; first guess stated {self.stated:4.0%}, right {self.right:4.0%}"
        )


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
