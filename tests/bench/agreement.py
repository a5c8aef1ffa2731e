"""Compare the animals and things decks with people's answers, where they overlap.

    python -m tests.bench.agreement RATER_FOLDER THINGS_CSV [COCO_CSV]

RATER_FOLDER has one CSV of 0 (no) and 1 (yes) for each rater of the Leuven animal norms
(De Deyne et al. 2008). THINGS_CSV has Dean Pomerleau's ratings of everyday things, from 1 (no)
to 5 (yes). Each file has a header of questions, then a row for each name. COCO_CSV has
the answers on photographed objects of Forbes et al. (2019), as item, question and value (0 or 1).

The questions in agreement.csv were paired by wording alone. Never change a pair, or a deck's cell,
because of what this prints: the figures would stop being a fair test.
"""

import csv
from collections import defaultdict
from itertools import combinations
from pathlib import Path

import click
import numpy as np

import data

WORST_SHOWN = 6


def paired(deck_name, source):
    """By the deck's question id, the column of `source` with the same meaning."""
    with Path(__file__).with_suffix(".csv").open(encoding="utf-8", newline="") as file:
        rows = [row for row in csv.DictReader(file) if row["deck"] == deck_name]
    return {row["question"]: row[source] for row in rows if row[source]}


def read_instances(path):
    """As `read_table`, from a row for each answer: a cell is the mean of its answers."""
    answers = defaultdict(lambda: defaultdict(list))
    with path.open(encoding="utf-8", newline="") as file:
        for row in csv.DictReader(file):
            answers[row["item"]][row["question"]].append(float(row["value"]))
    return {name: {q: np.mean(cell) for q, cell in row.items()} for name, row in answers.items()}


def read_table(path):
    """Numbers by lower-case name, then by lower-case question."""
    with path.open(encoding="utf-8", newline="") as file:
        header, *rows = csv.reader(file)
    questions = [text.lower() for text in header[1:]]
    return {
        name.lower(): dict(zip(questions, map(float, cells), strict=True)) for name, *cells in rows
    }


def shared_items(deck, names):
    """One of `names` for each deck row that has any: its own name, or else its first alias."""
    shared = {}
    for row, item in enumerate(deck.items):
        if known := [name.lower() for name in (item.name, *item.aliases) if name.lower() in names]:
            shared[row] = known[0]
    return shared


def overlap(deck, tables, pairs, midpoint):
    """The deck's answers (items × pairs) and the people's (tables × items × pairs), as signs."""
    items = shared_items(deck, tables[0])
    columns = {question.id: column for column, question in enumerate(deck.questions)}
    ours = deck.truth[np.ix_(list(items), [columns[question] for question in pairs])]
    theirs = [
        [[t[name][text] for text in pairs.values()] for name in items.values()] for t in tables
    ]
    return np.sign(np.nan_to_num(ours)), np.sign(np.array(theirs) - midpoint)


def agreement(first, second):
    """The share of like answers, and Cohen's kappa. An even split (0) counts as a coin toss."""
    observed = (1 + np.mean(first * second)) / 2
    chance = (1 + np.mean(first) * np.mean(second)) / 2
    return observed, (observed - chance) / (1 - chance)


def show_agreement(label, couples):
    observed, kappa = np.mean([agreement(*couple) for couple in couples], axis=0)
    click.echo(f"  {label}: {observed:.1%}, kappa {kappa:.2f}")


def report(title, deck, tables, pairs, midpoint):
    ours, people = overlap(deck, tables, pairs, midpoint)
    click.echo(f"{title}: {len(ours)} items × {len(pairs)} questions")
    show_agreement("deck and one rater", [(ours[one != 0], one[one != 0]) for one in people])
    if len(people) > 1:
        show_agreement("one rater and another", combinations(people, 2))
    else:
        click.echo("  one rater and another: unknown, since there is one rating a cell")

    majority = np.sign(people.sum(axis=0))
    for word, sign in (("yes", 1), ("no", -1)):
        said = ours[majority == sign]
        click.echo(
            f"  where people say {word} ({len(said)} cells), the deck agrees on "
            f"{np.mean(said == sign):.1%} and says the opposite on {np.mean(said == -sign):.1%}"
        )
    opposed = (ours * majority < 0).sum(axis=0) / (majority != 0).sum(axis=0)
    worst = sorted(zip(opposed, pairs, strict=True), reverse=True)[:WORST_SHOWN]
    click.echo("  most often opposed: " + ", ".join(f"{name} {rate:.0%}" for rate, name in worst))


@click.command(help=__doc__)
@click.argument("rater_folder", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.argument("things_csv", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.argument("coco_csv", required=False, type=click.Path(exists=True, path_type=Path))
def main(rater_folder, things_csv, coco_csv):
    animals, things = data.load("animals"), data.load("things")
    raters = [read_table(path) for path in sorted(rater_folder.glob("*.csv"))]
    if not raters:
        raise click.UsageError(f"{rater_folder} holds no CSV file.")
    report("Leuven", animals, raters, paired("animals", "leuven"), midpoint=0.5)

    # A sponge, a mouse or a bat was rated either as the animal or as the thing.
    creatures, others = {}, {}
    for name, ratings in read_table(things_csv).items():
        is_animal = max(ratings["is it an animal?"], ratings["is it an insect?"]) > 3
        (creatures if is_animal else others)[name] = ratings
    report("Pomerleau's animals", animals, [creatures], paired("animals", "pomerleau"), midpoint=3)
    report("Pomerleau's things", things, [others], paired("things", "pomerleau"), midpoint=3)
    if coco_csv:
        objects = {n: r for n, r in read_instances(coco_csv).items() if r["is an animal"] < 0.5}
        report("COCO's objects", things, [objects], paired("things", "coco"), midpoint=0.5)


if __name__ == "__main__":
    main()
