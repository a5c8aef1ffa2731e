"""How well and how fast names are matched: python -m tests.bench.names

names.csv holds model-labelled names, written as people would type them.
"""

import asyncio
import csv
import random
import tempfile
from collections import Counter, defaultdict
from pathlib import Path
from string import ascii_lowercase
from time import process_time

import numpy as np
from rapidfuzz import process, utils

import data
from bot.model.actor import OPERATOR
from bot.names import NameIndex, fold
from bot.services import open_services
from bot.services.decks.names import DeckNames, spellings

SAMPLE = 1_000
OUTCOMES = ("taken", "offered first", "offered", "others offered", "nothing", "WRONG")


def mistyped(name, rng):
    """The name with one inner letter dropped, doubled, swapped or replaced."""
    at = rng.randrange(1, len(name) - 1)
    one, two = name[at : at + 2]
    slip = rng.choice([two, one + one + two, two + one, rng.choice(ascii_lowercase) + two])
    return name[:at] + slip + name[at + 2 :]


def outcome(lookup, row):
    if lookup.index is not None:
        return "taken" if lookup.index == row else "WRONG"
    if row in lookup.suggestions:
        return "offered first" if lookup.suggestions[0] == row else "offered"
    return "others offered" if lookup.suggestions else "nothing"


def show(label, outcomes):
    counts = Counter(outcomes)
    print(f"{label}, {counts.total()}: " + ", ".join(f"{counts[o]} {o}" for o in OUTCOMES))


def report_written():
    """The baseline is RapidFuzz's best guess among all names and aliases."""
    cases, outcomes, baseline = defaultdict(list), [], 0
    with Path(__file__).with_name("names.csv").open(encoding="utf-8") as file:
        for case in csv.DictReader(file):
            cases[case["deck"]].append((case["typed"], case["meant"]))
    for name, pairs in cases.items():
        deck = data.load(name)
        names, rows = DeckNames(deck), {item.name: row for row, item in enumerate(deck.items)}
        famous = [deck.items[row] for row in np.argsort(-deck.popularity, kind="stable")]
        texts, owners = zip(*((s, i.name) for i in famous for s in spellings(i)), strict=True)
        for typed, meant in pairs:
            outcomes.append(outcome(names.find(typed), rows[meant]))
            if outcomes[-1] not in OUTCOMES[:2]:
                print(f"  {typed} for {meant}: {outcomes[-1]}")
            best = process.extractOne(typed, texts, processor=utils.default_process)
            baseline += owners[best[2]] == meant
    show("written names", outcomes)
    print(f"  a fuzzy scan puts {baseline} first")


def report_generated(name, rng):
    deck = data.load(name)
    names, entries = DeckNames(deck), list(map(spellings, deck.items))
    sample = rng.sample(list(enumerate(deck.items)), SAMPLE)
    kinds = defaultdict(list)
    for row, item in sample:
        words = item.name.partition(" (")[0].split()
        series = [tag.name for tag in item.tags if tag.kind == data.SERIES]
        if len(said := " ".join(words)) > 3:
            kinds["one typo"].append((mistyped(said, rng), row))
        if len(words) == 2:
            kinds["the other order"].append((" ".join(words[::-1]), row))
        if series and words[0] != "The":
            kinds["a first name from a series"].append((f"{words[0]} from {series[0]}", row))
    for kind, pairs in kinds.items():
        show(f"{name}, {kind}", (outcome(names.find(typed), row) for typed, row in pairs))
    half = NameIndex(entries[::2], deck.popularity[::2])
    kept = {fold(text.partition(" (")[0]) for entry in entries[::2] for text in entry}
    absent = [entry[0] for entry in entries[1::2] if fold(entry[0]) not in kept]
    taken = [text for text in absent if half.find(text).index is not None]
    print(f"{name}, absent names taken for another: {len(taken)} of {len(absent)} {taken}")


def keystrokes(entries, rng):
    """Starts of names, of names in the other order and of mistyped ones, and gibberish."""
    for name, *_ in rng.sample(entries, 150):
        typo = mistyped(name, rng) if len(name) > 3 else name
        for text in (name, " ".join(name.split()[::-1]), typo):
            yield text[: rng.randint(1, len(text))]
        yield "".join(rng.choices(ascii_lowercase + "  ", k=rng.randint(3, 20)))


def show_times(label, seconds):
    middle, slow, worst = 1000 * np.percentile(seconds, [50, 99, 100])
    print(f"  {label}: median {middle:.2f} ms, p99 {slow:.2f} ms, worst {worst:.2f} ms")


def report_speed(label, entries, rng):
    start = process_time()
    index = NameIndex(entries)
    exact = process_time()
    index.prepare()
    print(
        f"{label}: built in {exact - start:.2f} s, and {process_time() - exact:.2f} s for the rest"
    )
    texts = list(keystrokes(entries, rng))
    for job, function in (("complete", index.complete), ("find", index.find)):
        times = []
        for text in texts:
            start = process_time()
            function(text)
            times.append(process_time() - start)
        show_times(job, times)


async def report_service(entries, rng):
    """With the database's reads and the hop to a thread; each text's best of three."""
    with tempfile.TemporaryDirectory() as folder:
        async with open_services(Path(folder) / "hunch.db") as services:
            for deck in ("characters", None):
                times = defaultdict(list)
                for text in list(keystrokes(entries, rng)) * 3:
                    start = process_time()
                    await services.search.complete_item(OPERATOR.space, text, deck)
                    times[text].append(process_time() - start)
                show_times(
                    f"autocomplete in {deck or 'every deck'}", list(map(min, times.values()))
                )


if __name__ == "__main__":
    rng = random.Random(0)
    report_written()
    for deck in ("pokemon", "characters"):
        report_generated(deck, rng)
    entries = list(map(spellings, data.load("characters").items))
    report_speed("characters", entries, rng)
    asyncio.run(report_service(entries, rng))
    words = [word for name, *_ in entries for word in name.split() if word.isalpha()]
    titles = [
        [f"{rng.choice(['The ', '', '', ''])}{' '.join(rng.choices(words, k=1 + n % 3))} (1999)"]
        for n in range(60_000)
    ]
    report_speed("60,000 titles", titles, rng)
