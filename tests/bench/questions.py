"""How well and how fast typed questions are understood: python -m tests.bench.questions [SET]

Naming a set lists its misses. The questions and their labels, in `questions.csv`, are
model-written. A label lists the deck's questions that may stand for what was typed, with `!`
before one that is its opposite.
"""

import csv
import sys
import tracemalloc
from collections import Counter, defaultdict
from pathlib import Path
from time import process_time

import numpy as np
from rapidfuzz import fuzz, process, utils

import data
from bot.services.questions.matching import QuestionMatcher, Understood
from data.language import phrasings

FUZZY_CUTOFF = 85  # of 50, 55 ... 95, the lowest with at most 2% wrong on the development set


class Fuzzy:
    """The baseline: the most similar of the deck's texts and traits."""

    def __init__(self, questions):
        self.columns, self.texts = zip(
            *(
                (column, text)
                for column, q in enumerate(questions)
                for text in (q.text, *q.translations.values(), *q.traits.values())
            ),
            strict=True,
        )

    def match(self, text):
        found = process.extract(
            text, self.texts, scorer=fuzz.token_sort_ratio, processor=utils.default_process
        )
        columns = list(dict.fromkeys(self.columns[place] for _, _, place in found))
        return Understood(columns[0] if found[0][1] >= FUZZY_CUTOFF else None, False, columns[:3])


MATCHERS = {
    "Hunch": lambda deck: QuestionMatcher.of(data.load(deck).questions, phrasings(deck)),
    "without phrasings": lambda deck: QuestionMatcher.of(data.load(deck).questions),
    "fuzzy search": lambda deck: Fuzzy(data.load(deck).questions),
}


def outcome(case, understood):
    questions, accepted = data.load(case["deck"]).questions, case["accepted"].split()
    if understood.column is not None:
        given = "!" * understood.negated + questions[understood.column].id
        return ("right" if given in accepted else "wrong"), given
    near = [questions[column].id for column in understood.nearest]
    if accepted == ["none"]:
        return "refused", near
    return ("offered" if {a.lstrip("!") for a in accepted} & set(near) else "missed"), near


def report_accuracy(label, cases, listed):
    matchers = {deck: MATCHERS[label](deck) for deck in data.names()}
    tallies = defaultdict(Counter)
    for case in cases:
        result, given = outcome(case, matchers[case["deck"]].match(case["typed"]))
        tallies[case["set"]].update(["all", result, *["answerable"] * (case["accepted"] != "none")])
        if case["set"] == listed and result not in {"right", "refused"}:
            print(f"  {result:8}{case['deck']:11}{case['typed']} → {given}, not {case['accepted']}")
    for name, n in tallies.items():
        print(
            f"{label:18}{name:12} matched {n['right']}/{n['answerable']}"
            f" ({n['right'] / n['answerable']:.1%}), offered {n['offered']} more,"
            f" wrong {n['wrong']}/{n['all']} ({n['wrong'] / n['all']:.1%})"
        )


def seconds(function, *arguments):
    start = process_time()
    function(*arguments)
    return process_time() - start


def traced(function, *arguments):
    tracemalloc.start()
    made = function(*arguments)
    size, _ = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return made, size


def report_cost(texts):
    deck = max(data.names(), key=lambda name: len(data.load(name).questions))
    questions = data.load(deck).questions
    print(f"{deck}, {len(questions)} questions: built in {seconds(MATCHERS['Hunch'], deck):.2f} s")
    matcher, size = traced(MATCHERS["Hunch"], deck)
    edited = [*questions, data.Question("added", "Does your character juggle?")]
    _, added = traced(matcher.edited, edited, {q.id: column for column, q in enumerate(edited)})
    print(f"  index {size / 1e6:.1f} MB; with a question added, {added / 1e3:.0f} kB more")
    gibberish = [" ".join(f"sq{letter}zrtx" for letter in "abcdefghijklmnopqrstuvw")] * 20
    for job, function, typed in [
        ("match", matcher.match, texts),
        ("match gibberish", matcher.match, gibberish),
        ("complete", lambda text: matcher.complete(text, 25), [text[:-2] for text in texts]),
        ("fuzzy search", Fuzzy(questions).match, texts),
    ]:
        taken = [1000 * seconds(function, text) for text in typed]
        print(f"  {job:16} median {np.median(taken):.2f} ms, slowest {max(taken):.2f} ms")


if __name__ == "__main__":
    with Path(__file__).with_suffix(".csv").open(encoding="utf-8", newline="") as file:
        cases = list(csv.DictReader(file))
    if listed := sys.argv[1:]:
        report_accuracy("Hunch", [case for case in cases if case["set"] in listed], listed[0])
    else:
        for label in MATCHERS:
            report_accuracy(label, cases, None)
        report_cost([case["typed"] for case in cases])
