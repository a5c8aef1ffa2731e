"""How well `similar` finds the rest of a hidden group: python -m tests.bench.expansion

Each tag is hidden in turn, with every question that states it. Three of its members are the query,
and the score is how many of the first ten matches are members too.
"""

from collections import defaultdict

import numpy as np

import data
from engine import Deck, similar

GIVEN, LISTED = 3, 10
QUERIES, MOST_TAGS = 5, 100
SAME_GROUP = 0.8  # Jaccard index of a question's yeses and the tag's members
WITHIN_GROUP = 0.9  # share of a question's yeses that are members, such as "a Straw Hat pirate"
TRIALS = [  # deck, kind of tag, fewest members
    ("pokemon", data.FAMILY, GIVEN + 1),
    ("characters", data.SERIES, GIVEN + LISTED),
    ("characters", "field", GIVEN + LISTED),
    ("animals", "field", GIVEN + LISTED),
    ("things", "field", GIVEN + LISTED),
]
METHODS = ("Bayesian Sets", "cosine", "centred cosine", "IDF cosine")


def groups(deck, kind, fewest, rng):
    members = defaultdict(list)
    for row, item in enumerate(deck.items):
        for tag in item.tags:
            if tag.kind == kind:
                members[tag].append(row)
    large = [(tag, rows) for tag, rows in members.items() if len(rows) >= fewest]
    return [large[n] for n in rng.permutation(len(large))[:MOST_TAGS]]


def stating(deck, holds, tag, rows):
    """(questions,) those that name the tag, have nearly its members, or have nearly no others."""
    inside, size = holds[rows].sum(axis=0), np.maximum(holds.sum(axis=0), 1)
    named = [tag.name.casefold() in question.text.casefold() for question in deck.questions]
    same = inside / (size + len(rows) - inside) >= SAME_GROUP
    return np.array(named) | same | (inside / size >= WITHIN_GROUP)


def unit_rows(truth):
    """The deck as each cosine sees it. An unknown cell is its question's mean."""
    shares = (1 + truth) / 2
    mean = np.nanmean(shares, axis=0)
    shares = np.where(np.isnan(shares), mean, shares)
    for matrix in (shares, shares - mean, shares * -np.log(np.maximum(mean, 1e-6))):
        yield matrix / np.maximum(np.linalg.norm(matrix, axis=1, keepdims=True), 1e-9)


def nearest(unit, query):
    scores = unit @ unit[query].mean(axis=0)
    scores[query] = -np.inf
    return np.argsort(-scores, kind="stable")[:LISTED]


def precisions(truth, rows, rng):
    """(methods,) the mean precision over several queries."""
    hidden = Deck(range(truth.shape[0]), range(truth.shape[1]), truth)
    units, found = list(unit_rows(truth)), []
    for _ in range(QUERIES):
        query = rng.choice(rows, GIVEN, replace=False).tolist()
        ours = [match.item for match in similar(hidden, query, LISTED)]
        lists = (ours, *(nearest(unit, query) for unit in units))
        found.append([np.isin(each, rows).mean() for each in lists])
    return np.mean(found, axis=0)


def report(name, kind, fewest):
    rng, deck = np.random.default_rng(0), data.load(name)
    truth = deck.truth.astype(np.float32)
    holds, usable = truth > 0, ~deck.last_resort & ~np.isnan(truth).all(axis=0)
    scores, ceilings = [], []
    for tag, rows in groups(deck, kind, fewest, rng):
        scores.append(precisions(truth[:, usable & ~stating(deck, holds, tag, rows)], rows, rng))
        ceilings.append(min(len(rows) - GIVEN, LISTED) / LISTED)
    means = np.mean(scores, axis=0)
    rival = 1 + means[1:].argmax()
    lead = np.array([each[0] - each[rival] for each in scores]).round(9)
    error = lead.std(ddof=1) / len(lead) ** 0.5
    print(f"{name}, {len(scores)} tags of kind {kind}; at best {np.mean(ceilings):.3f}")
    print("  " + ", ".join(f"{m} {mean:.3f}" for m, mean in zip(METHODS, means, strict=True)))
    print(
        f"  against {METHODS[rival]}: {lead.mean():+.3f} ± {error:.3f},"
        f" {(lead > 0).sum()} tags won, {(lead == 0).sum()} tied, {(lead < 0).sum()} lost"
    )


if __name__ == "__main__":
    for trial in TRIALS:
        report(*trial)
