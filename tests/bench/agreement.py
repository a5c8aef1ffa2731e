"""Compare the animals deck with people's answers, where items and questions overlap.

    python -m tests.bench.agreement RATER_FOLDER THINGS_CSV

RATER_FOLDER has one CSV of 0 (no) and 1 (yes) for each rater of the Leuven animal norms
(De Deyne et al. 2008). THINGS_CSV has Dean Pomerleau's ratings of everyday things, from 1 (no)
to 5 (yes). Each file has a header of questions, then a row for each name.

The questions below were paired by wording alone. Never change a pair, or a cell of the deck,
because of what this prints: the figures would stop being a fair test.
"""

import csv
from itertools import combinations
from pathlib import Path

import click
import numpy as np

import data

WORST_SHOWN = 6

# The deck's question id, then the column with the same meaning in the Leuven and things files.
PAIRS = [
    ("mammal", "mammal", "is it a mammal?"),
    ("bird", "is a bird", None),
    ("reptile", "is a reptile", None),
    ("amphibian", "is an amphibian", None),
    ("fish", "is a fish", None),
    ("insect", "is an insect", "is it an insect?"),
    ("rodent", "rodent", None),
    ("raptor", "is a bird of prey", None),
    ("backbone", None, "does it have a backbone?"),
    ("over-car", None, "is it bigger than a car?"),
    ("tall", None, "is it taller than a person?"),
    ("in-hand", None, "can you hold it in one hand?"),
    ("legs", "has legs (poten)", "does it have legs?"),
    ("two-legs", "has two paws", "does it stand on two legs?"),
    ("four-legs", "has four paws", "does it have four legs?"),
    ("six-legs", "has six paws", None),
    ("hooves", "has hoofs", "does it have hooves?"),
    ("claws", "has sharp claws (klauwen)", "does it have claws?"),
    ("fins", "has fins", None),
    ("wings", "has wings", "does it have wings?"),
    ("fur", "has a fur (vacht)", "is it hairy?"),
    ("feathers", "has feathers", "does it have feathers?"),
    ("scales", "has scales", None),
    ("shell", None, "does it have a hard outer shell?"),
    ("tail", "has a tail", "does it have a tail?"),
    ("long-tail", "has a long tail", None),
    ("long-neck", "has a long neck", None),
    ("big-ears", "big ears", None),
    ("whiskers", "has whiskers", None),
    ("antennae", "has feelers", None),
    ("horns", "has horns", None),
    ("sharp-teeth", "has sharp teeth", None),
    ("beak", "has a bill", "does it have a hard nose/beak?"),
    ("brown", "is brown", "is it brown?"),
    ("grey", "is grey", None),
    ("black", "is black", "is it black?"),
    ("white", "is white", "is it white?"),
    ("green", "is green", "is it green?"),
    ("colourful", "has bright colours", "is it colorful?"),
    ("stripes", "striped", None),
    ("water", "lives in water", "does it live in water?"),
    ("land", "lives on land", None),
    ("trees", "lives in trees", None),
    ("forest", "lives in the woods", "would you find it in the forest?"),
    ("africa", "lives in africa", None),
    ("farm", "lives on a farm", "would you find it on a farm?"),
    ("indoors", "you can find them in homes", "would you find it in a house?"),
    ("pet", "is a pet", None),
    ("zoo", "lives in the zoo", "would you find it in a zoo?"),
    ("wild", "wild animal", "is it wild?"),
    ("plants", None, "is it a herbivore?"),
    ("eats-fish", "eats fish", None),
    ("grass", "eats grass", None),
    ("flies", "can fly", "can it fly?"),
    ("swims", "can swim", "can it swim?"),
    ("climbs", "can climb well", None),
    ("fast", "is fast", "is it fast?"),
    ("slow", "is slow", None),
    ("night", "nocturnal animal", "is it nocturnal?"),
    ("groups", None, "does it live in groups?"),
    ("eggs", "lays eggs", "does it lay eggs?"),
    ("venom", "is poisonous", None),
    ("stings", "stings", None),
    ("dangerous", "is dangerous to people", "is it dangerous?"),
    ("scary", "frightens people", "is it scary?"),
    ("cute", "is cute", None),
    ("clever", "is intelligent", "is it smart?"),
    ("ridden", "you can ride on it", "can you ride on/in it?"),
]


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
    return np.sign(ours), np.sign(np.array(theirs) - midpoint)


def agreement(first, second):
    """The share of like answers, and Cohen's kappa. An even split (0) counts as a coin toss."""
    observed = (1 + np.mean(first * second)) / 2
    chance = (1 + np.mean(first) * np.mean(second)) / 2
    return observed, (observed - chance) / (1 - chance)


def show_agreement(label, couples):
    observed, kappa = np.mean([agreement(*couple) for couple in couples], axis=0)
    click.echo(f"  {label}: {observed:.1%}, kappa {kappa:.2f}")


def report(title, pairs, ours, people):
    click.echo(f"{title}: {len(ours)} animals × {len(pairs)} questions")
    show_agreement("deck and one rater", [(ours[one != 0], one[one != 0]) for one in people])
    if len(people) > 1:
        show_agreement("one rater and another", combinations(people, 2))
    else:
        click.echo("  one rater and another: unknown, since the file has one rating a cell")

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
def main(rater_folder, things_csv):
    deck = data.load("animals")
    raters = [read_table(path) for path in sorted(rater_folder.glob("*.csv"))]
    if not raters:
        raise click.UsageError(f"{rater_folder} holds no CSV file.")
    pairs = {question: text for question, text, _ in PAIRS if text}
    report(f"Leuven, {len(raters)} raters", pairs, *overlap(deck, raters, pairs, midpoint=0.5))

    # A sponge, a skate or a jelly may have been rated as the household thing.
    animals = {
        name: ratings
        for name, ratings in read_table(things_csv).items()
        if max(ratings["is it an animal?"], ratings["is it an insect?"]) > 3
    }
    pairs = {question: text for question, _, text in PAIRS if text}
    report("Things, without ratings of 3", pairs, *overlap(deck, [animals], pairs, midpoint=3))


if __name__ == "__main__":
    main()
