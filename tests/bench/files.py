"""Processor time and memory while files are read and written.

Run as `python -m tests.bench.files [--ratings 25000000]`. Each reading is set against a bare pass
of the standard csv module over the same table, in the same run.
"""

import argparse
import csv
import io
import resource
import tempfile
import time
from collections import deque
from pathlib import Path

import numpy as np
import scipy.sparse  # noqa: F401  # loading it is no part of a reading

from bot.files import Sheet, read_ratings, read_sheet, write_sheet
from data import Item, Question


def timed(work):
    start = time.process_time()
    return work(), time.process_time() - start


def bare_pass(lines):
    return timed(lambda: deque(csv.reader(lines), maxlen=0))[1]


def report(label, baseline, work):
    result, seconds = timed(work)
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 2**10
    ratio = seconds / baseline
    print(f"{label:<28} {seconds:6.2f} s {ratio:6.1f}× bare csv   peak so far {peak:5.0f} MB")
    return result


def bench_sheets(items, questions, random):
    truth = random.choice(np.float32([-1, -0.5, 0, 0.5, 1, np.nan]), (items, questions))
    sheet = Sheet(
        tuple(Item(str(item), f"Item {item}") for item in range(items)),
        tuple(Question(str(asked), f"Question {asked}?") for asked in range(questions)),
        truth,
    )
    baseline = bare_pass(io.StringIO(write_sheet(sheet, "csv").decode()))
    for kind in ("csv", "xlsx"):
        label = f"{items:,} × {questions:,} {kind}"
        content = report(f"write {label}", baseline, lambda kind=kind: write_sheet(sheet, kind))
        reading = report(f"read {label}", baseline, lambda file=content: read_sheet(file, "deck"))
        assert np.array_equal(reading.sheet.truth, truth, equal_nan=True)


def bench_roster(items, random):
    """Thirty columns, of every kind."""

    def picks(stem, values):
        return [f"{stem} {value}" for value in random.integers(values, size=items)]

    def numbers(low, high, form="{:.0f}"):
        return [form.format(number) for number in random.uniform(low, high, items)]

    days = np.datetime64("1950-01-01") + random.integers(27_000, size=items)
    columns = {
        "id": range(items),
        "Name": [f"Item {item}" for item in range(items)],
        "Page": [f"https://example.com/{item}" for item in range(items)],
        "Story": picks("It has a long, long story that nobody will read, number", 10**6),
        "Born": days.astype(str),
        "Debut": numbers(1990, 2025),
        **{f"Type {n}": picks("Type", 18) for n in (1, 2)},
        **{f"Group {n}": picks(n, 4 * 2**power) for power, n in enumerate("ABCDEF")},
        **{
            f"Tags {n}": map(", ".join, zip(*[picks(n, 30) for _ in range(3)], strict=True))
            for n in "ABC"
        },
        **{f"Size {n}": numbers(0, 500, "{:.2f} kg") for n in "ABCDEF"},
        **{f"Count {n}": numbers(0, 8) for n in "AB"},
        **{f"Is it {n}?": random.choice(["yes", "no", ""], items) for n in "ABCDE"},
    }
    text = io.StringIO()
    csv.writer(text).writerows([columns, *zip(*columns.values(), strict=True)])
    content, baseline = text.getvalue().encode(), bare_pass(io.StringIO(text.getvalue()))
    label = f"read {items:,} × {len(columns)} roster"
    assert len(report(label, baseline, lambda: read_sheet(content, "deck")).sheet.items) == items


def bench_ratings(count, random, folder):
    """MovieLens's proportions, with a long tail of films."""
    films, people = (3_706, 6_040) if count <= 2_000_000 else (60_000, 162_000)
    shares = 1 / (np.arange(films) + 50)
    ratings, titles = folder / "ratings.csv", folder / "movies.csv"
    lines = (f'{film},"Film {film}, The (1999)",Drama\n' for film in range(films))
    titles.write_text("movieId,title,genres\n" + "".join(lines))
    with ratings.open("w") as file:
        file.write("userId,movieId,rating,timestamp\n")
        for user in range(people):
            seen = random.choice(films, count // people, p=shares / shares.sum()).tolist()
            stars = (random.binomial(9, 0.68, len(seen)) / 2 + 0.5).tolist()
            file.writelines(f"{user},{f},{s},964982703\n" for f, s in zip(seen, stars, strict=True))
    with ratings.open() as file:
        baseline = bare_pass(file)
    report(f"read {count:,} ratings", baseline, lambda: read_ratings(ratings, titles))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--ratings", type=int, default=1_000_000)
    parser.add_argument("--items", type=int, default=10_000, help="0 skips the sheets")
    arguments = parser.parse_args()
    random = np.random.default_rng(0)
    with tempfile.TemporaryDirectory() as folder:
        bench_ratings(arguments.ratings, random, Path(folder))
    if arguments.items:
        bench_roster(arguments.items, random)
        bench_sheets(arguments.items // 10, 1_000, random)
        bench_sheets(arguments.items, 1_000, random)


if __name__ == "__main__":
    main()
