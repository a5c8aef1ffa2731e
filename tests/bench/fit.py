"""Fit the leaning and the confidence: python -m tests.bench.fit FOLDER

It fits once on everything, which gives the values in engine/tuning.py, and once without each
domain, which `tests.bench.accuracy` then scores on that domain. Results go to fitted.json.
"""

import json
from dataclasses import replace
from pathlib import Path

import click
import numpy as np
from scipy.optimize import minimize
from scipy.special import expit, log_softmax, logit

import data
from engine import Game, Guess
from engine.deck.smoothing import Smoother
from engine.guessing.model import confidence_terms
from engine.tuning import TUNING
from tests.bench.answerers import play, transcript
from tests.bench.cases import real_cases, shipped_cases
from tests.bench.scores import Score, finished_games, hunch, plain

FITTED = Path(__file__).with_name("fitted.json")
EVERYTHING = "everything"

LEANING = (
    "bias",
    "bias_per_agreement",
    "trend",
    "trend_per_agreement",
    "trend_per_doubt",
    "exception_per_rarity",
)
CONFIDENCE = "confidence_if_careful", "confidence_per_doubt", "confidence_if_one_author"
# These have a flat optimum, where a fit would follow the noise. A sweep shows how flat.
ALTERNATIVES = {
    "independent_share": (0.15, 0.45),
    "careful_share": (0.2, 0.5),
    "casual_slip": (0.06, 0.11),
    "breadth": (0.7, 1),
    "sure": (0.6, 0.76),
    "sure_if_independent": (0.3, 0.5),
    "patience": (0, 0.03),
}
TURNS_A_WIN, TURNS_A_RIGHT_FIRST_GUESS = 20, 3  # what each is worth
ANSWERS, SLIP, RIDGE = 14, 0.02, 1e-3


def fitted(domain):
    """The tuning that was fitted without this domain."""
    settings = json.loads(FITTED.read_text())
    return replace(TUNING, **settings.get(domain, settings[EVERYTHING]))


def leaning_loss(case):
    """How badly given coefficients pick out the item, from the answers to the plain model's first
    questions. Unlike a fit to single cells, this allows for errors that go together."""
    terms, answers, items = [], [], []
    for played in case.rounds:
        deck, new_game = played.deck(TUNING), plain()(played)
        all_terms = Smoother(deck.truth, deck.support, TUNING).terms().astype(np.float32)
        for item, sheet in zip(played.items[::2], played.sheets[::2], strict=True):
            asked = [question for question, _ in transcript(play(new_game(), None, sheet))][
                :ANSWERS
            ]
            terms.append(all_terms[:, :, np.resize(asked, ANSWERS)])
            answers.append(np.pad(sheet[asked], (0, ANSWERS - len(asked))))
            items.append(item)
    terms, answers = np.stack(terms, axis=1), np.array(answers, np.float32)[:, None]
    games = np.arange(len(items))

    def loss(coefficients):
        agrees = expit(np.sign(answers) * np.tensordot(coefficients.astype(np.float32), terms, 1))
        chances = SLIP + (1 - 2 * SLIP) * agrees
        posterior = log_softmax((abs(answers) * np.log(chances)).sum(axis=2), axis=1)
        errors = np.exp(posterior)
        errors[games, items] -= 1
        slopes = errors[..., None] * answers * (1 - 2 * SLIP) * agrees * (1 - agrees) / chances
        return np.append(-posterior[games, items].sum(), np.tensordot(terms, slopes, 3)) / len(
            games
        )

    return loss


def confidence_loss(case, tuning):
    """The log loss of the first guess's stated confidence, for given coefficients."""
    rows = []
    for played in case.rounds:
        deck = played.deck(tuning)
        for item, sheet in zip(played.items, played.sheets, strict=True):
            game = Game(deck, seed=len(rows))
            play(game, item, sheet, lambda game: isinstance(game.move, Guess))
            odds = logit(np.clip(game.posterior.max(), 1e-4, 1 - 1e-4))
            terms = confidence_terms(deck, game.belief, game.turns)
            rows.append([game.move.item == item, odds, *terms])
    right, odds, *terms = np.array(rows).T

    def loss(coefficients):
        stated = odds + coefficients @ terms
        mean = np.mean(np.logaddexp(0, stated) - right * stated)
        return np.append(mean, terms @ (expit(stated) - right) / len(right))

    return loss


def minimum(names, losses):
    """The coefficients with the least mean loss. Each loss gives its value, then its gradient."""

    def total(coefficients):
        value, *gradient = np.mean([loss(coefficients) for loss in losses], axis=0, dtype=float)
        return value + RIDGE * coefficients @ coefficients, gradient + 2 * RIDGE * coefficients

    best = minimize(total, np.zeros(len(names)), jac=True, method="L-BFGS-B").x
    return dict(zip(names, best.round(3).tolist(), strict=True))


def cost(cases, tuning):
    scores = [Score.of(finished_games(case, hunch(tuning))) for case in cases]
    worth = [TURNS_A_WIN * s.won + TURNS_A_RIGHT_FIRST_GUESS * s.right - s.turns for s in scores]
    return -np.mean([games.mean() for games in worth])


def report_sweep(cases):
    usual = cost(cases, TUNING)
    for name, values in ALTERNATIVES.items():
        for value in values:
            extra = cost(cases, replace(TUNING, **{name: value})) - usual
            print(f"{name} = {value}: {extra:+.2f} turns", flush=True)


@click.command(help=__doc__)
@click.argument("folder", type=Path)
@click.option("--games", default=480, show_default=True, help="For each real case.")
@click.option("--sweep", is_flag=True, help="Then try other values of the settings of play.")
def main(folder, games, sweep):
    cases = real_cases(folder, games)
    cases += [case for name in data.names() for case in shipped_cases(name, games // 2)]
    used = {
        left_out: np.flatnonzero([case.domain != left_out for case in cases])
        for left_out in [EVERYTHING, *dict.fromkeys(case.domain for case in cases)]
    }
    losses = {k: leaning_loss(case) for k, case in enumerate(cases) if case.real}
    settings = {
        left_out: minimum(LEANING, [losses[k] for k in kept if k in losses])
        for left_out, kept in used.items()
    }

    losses = [confidence_loss(case, replace(TUNING, **settings[EVERYTHING])) for case in cases]
    for left_out, kept in used.items():
        settings[left_out] |= minimum(CONFIDENCE, [losses[k] for k in kept])
    FITTED.write_text(json.dumps(settings, indent=1) + "\n")
    print(settings[EVERYTHING])
    if sweep:
        report_sweep(cases)


if __name__ == "__main__":
    main()
