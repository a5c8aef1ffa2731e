"""How well and how fast names are matched: python -m tests.bench.names"""

import random
from string import ascii_lowercase
from time import process_time

import numpy as np
from rapidfuzz import process

import data
from bot.names import NameIndex


def mistyped(name, rng):
    """The name with one inner letter dropped, doubled, swapped or replaced."""
    at = rng.randrange(1, len(name) - 1)
    one, two = name[at : at + 2]
    slip = rng.choice([two, one + one + two, two + one, rng.choice(ascii_lowercase) + two])
    return name[:at] + slip + name[at + 2 :]


def milliseconds(function, texts):
    start = process_time()
    for text in texts:
        function(text)
    return 1000 * (process_time() - start) / len(texts)


def report_speed(label, entries, rng):
    start = process_time()
    index = NameIndex(entries)
    print(f"{label}: built in {process_time() - start:.2f} s")
    names = [entry[0] for entry in rng.sample(entries, 500)]
    prefixes = [name[: rng.randint(1, len(name))] for name in names]
    everything = [name for entry in entries for name in entry]
    scan = milliseconds(lambda text: process.extract(text, everything, limit=25), prefixes[:20])
    for job, function, texts in [
        ("complete a prefix", index.complete, prefixes),
        ("complete gibberish", index.complete, ["cqzx jjk wvv"] * 50),
        ("find a typo", index.find, [mistyped(name, rng) for name in names]),
    ]:
        taken = milliseconds(function, texts)
        print(f"  {job:20} {taken:.2f} ms, {scan / taken:.0f}× faster than a fuzzy scan")


if __name__ == "__main__":
    rng = random.Random(0)
    entries = [[item.name, *item.aliases] for item in data.load("pokemon").items]
    index, half = NameIndex(entries), NameIndex(entries[::2])
    found = [index.find(mistyped(entry[0], rng)) for entry in entries]
    sure = sum(lookup.index == item for item, lookup in enumerate(found))
    wrong = sum(lookup.index is not None for lookup in found) - sure
    offered = sum(item in lookup.suggestions for item, lookup in enumerate(found))
    print(f"one typo in each of {len(entries)}: {sure} found, {offered} suggested, {wrong} wrong")
    absent = [half.find(entry[0]).index is not None for entry in entries[1::2]]
    print(f"absent names taken for another: {np.sum(absent)} of {len(absent)}")
    report_speed("Pokémon", entries, rng)
    words = [name for entry in entries for name in entry if name.isascii()]
    titles = [
        [f"{rng.choice(['The ', '', '', ''])}{' '.join(rng.choices(words, k=1 + n % 3))} (1999)"]
        for n in range(60_000)
    ]
    report_speed("60,000 titles", titles, rng)
