"""What the benchmarks play: decks, each with the answer sheets of people who did not make it."""

import csv
from collections import defaultdict
from dataclasses import dataclass

import numpy as np

import data
from engine import Deck
from tests.bench import answerers

FOLDS = 4


@dataclass(frozen=True)
class Round:
    """One deck, and a game for each of `items`, answered by the same row of `sheets`."""

    truth: np.ndarray
    items: np.ndarray
    sheets: np.ndarray
    details: dict

    def deck(self, tuning):
        height, width = self.truth.shape
        return Deck(range(height), range(width), self.truth, tuning=tuning, **self.details)


@dataclass(frozen=True)
class Case:
    """Games of one kind. The cases of a `domain` share their items, and are left out together."""

    domain: str
    name: str
    real: bool
    rounds: list[Round]

    def __str__(self):
        return f"{self.domain}, {self.name}"


def real_cases(folder, games):
    """About `games` games a case, for each set of people in the subfolders of `folder`."""
    cases = []
    for path in sorted(folder.iterdir()):
        rng = np.random.default_rng(0)
        if len(raters := read_raters(path)):
            cases += _rater_cases(path.name, raters, games, rng)
        elif (path / "answers.csv").exists():
            cases.append(Case(path.name, "a crowd", True, _crowd_rounds(path, games, rng)))
    return cases


def shipped_cases(name, games, seed=0, players=(answerers.truthful, answerers.casual)):
    """A truthful player thinks of any item, and the others of items by their popularity."""
    deck, cases = data.load(name), []
    fields = "popularity", "dont_know", "slip", "support", "last_resort"
    details = {field: getattr(deck, field) for field in fields}
    for player in players:
        rng = np.random.default_rng(seed)
        chances = None if player is answerers.truthful else deck.popularity / deck.popularity.sum()
        items = rng.choice(len(deck.items), games, p=chances)
        played = Round(deck.truth, items, player(deck, items, rng), details)
        cases.append(Case(name, player.__name__, False, [played]))
    return cases


def read_raters(folder):
    """(raters, items, questions) of ±1, from one file of 0s and 1s for each rater."""
    paths = sorted(folder.glob("rater*.csv"))
    return np.array([np.where(read_table(path)[2] > 0, 1.0, -1.0) for path in paths])


def read_table(path):
    """The items, questions and numbers of a file with a header row and a first column of names."""
    with path.open(encoding="utf-8", newline="") as file:
        header, *rows = csv.reader(file)
    return [row[0] for row in rows], header[1:], np.array([row[1:] for row in rows], float)


def _rater_cases(domain, raters, games, rng):
    """Each rater plays the deck that all the others make, and the deck that each other makes."""

    def rounds(pairs):
        for makers, player in pairs:
            items = np.resize(rng.permutation(raters.shape[1]), games // len(pairs))
            yield Round(raters[makers].mean(axis=0), items, raters[player, items], {})

    everyone = range(len(raters))
    together = [([maker for maker in everyone if maker != k], k) for k in everyone]
    alone = [([maker], k) for maker in everyone for k in everyone if maker != k]
    return [
        Case(domain, "the other raters", True, list(rounds(together))),
        Case(domain, "one author", True, list(rounds(alone))),
    ]


def _crowd_rounds(folder, games, rng):
    """Sheets play `mean.csv` if there is one, or else the deck that the other folds make."""
    answers = defaultdict(lambda: defaultdict(dict))
    with (folder / "answers.csv").open(encoding="utf-8", newline="") as file:
        for row in csv.DictReader(file):
            answers[row["item"]][row["person"]][row["question"]] = 2 * float(row["value"]) - 1
    if (folder / "mean.csv").exists():
        names, questions, shares = read_table(folder / "mean.csv")
    else:
        names, shares = list(answers), None
        questions = sorted({q for own in answers.values() for sheet in own.values() for q in sheet})
    sheets = [
        np.array([[sheet.get(q, 0) for q in questions] for sheet in answers[name].values()])
        for name in names
    ]

    def round_of(truth, own, count):
        items = np.resize(rng.permutation([i for i in range(len(own)) if len(own[i])]), count)
        chosen = np.array([rng.choice(own[item]) for item in items])
        return Round(truth, items, np.rint(2 * chosen) / 2, {})

    if shares is not None:
        return [round_of(2 * shares - 1, sheets, games)]
    rounds = []
    for fold in range(FOLDS):
        held = [np.arange(len(own))[fold::FOLDS] if len(own) > 1 else [] for own in sheets]
        truth = [np.delete(own, out, 0).mean(axis=0) for own, out in zip(sheets, held, strict=True)]
        playing = [own[out] for own, out in zip(sheets, held, strict=True)]
        rounds.append(round_of(np.array(truth), playing, games // FOLDS))
    return rounds
