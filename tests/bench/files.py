"""Time, memory and the longest stall of other threads while files are read and written.

Run as `python -m tests.bench.files [--ratings 25000000]`. Each reading is set against a bare pass
of the standard csv module over the same table, in the same run.
"""

import argparse
import csv
import io
import tempfile
import threading
import time
from pathlib import Path

import numpy as np
import psutil

from bot.files import Sheet, read_ratings, read_sheet, write_sheet


def watched(work):
    """The result, seconds, another thread's longest pause in ms, and peak MB with children."""
    results = []
    worker = threading.Thread(target=lambda: results.append(work()))
    process = psutil.Process()
    pause = peak = ticks = 0
    start = time.perf_counter()
    worker.start()
    while worker.is_alive():
        before = time.perf_counter()
        time.sleep(0.001)
        pause = max(pause, time.perf_counter() - before)
        if (ticks := ticks + 1) % 20 == 0:
            peak = max(peak, memory(process))
    return results[0], time.perf_counter() - start, 1000 * pause, peak / 2**20


def memory(process):
    try:
        return sum(member.memory_info().rss for member in (process, *process.children()))
    except psutil.NoSuchProcess:
        return 0


def bare_pass(lines):
    start = time.perf_counter()
    for _ in csv.reader(lines):
        pass
    return time.perf_counter() - start


def report(label, baseline, work):
    result, seconds, pause, peak = watched(work)
    print(
        f"{label:<28} {seconds:6.2f} s {seconds / baseline:6.1f}× bare csv"
        f"   longest pause {pause:4.0f} ms   peak {peak:5.0f} MB",
        flush=True,
    )
    return result


def bench_sheets(items, questions, random):
    truth = random.choice(np.float32([-1, -0.5, 0, 0.5, 1, np.nan]), (items, questions))
    names = tuple(f"Item {item}" for item in range(items))
    texts = tuple(f"Question {question}?" for question in range(questions))
    sheet = Sheet(names, texts, truth, ((),) * items, (None,) * items)
    baseline = bare_pass(io.StringIO(write_sheet(sheet, "csv").decode()))
    for kind in ("csv", "xlsx"):
        label = f"{items:,} × {questions:,} {kind}"
        content = report(f"write {label}", baseline, lambda kind=kind: write_sheet(sheet, kind))
        reading = report(f"read {label}", baseline, lambda file=content: read_sheet(file, "deck"))
        assert np.array_equal(reading.sheet.truth, truth, equal_nan=True)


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
        bench_sheets(arguments.items // 10, 1_000, random)
        bench_sheets(arguments.items, 1_000, random)


if __name__ == "__main__":
    main()
