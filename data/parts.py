"""Reads one part of a deck: its questions, and the passes that answer them for every item."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum

import numpy as np
from numpy.typing import NDArray

from data.source import Source

Cells = NDArray[np.float32]

MARKS = {"": 1.0, "~": 0.5, "?": 0.0, "-": -0.5}
"""The truth that each prefix of a tag stands for. An absent tag is -1."""

MODEL_LABELLED = "# Model-labelled."
MAX_QUESTION_LENGTH = 80

# How far an absent tag is drawn toward the strongest mark that another pass gives it.
_OMISSION_LEAN = 0.25


class Ease(StrEnum):
    """What a question is like for someone who knows the item."""

    EASY = "easy"
    RECALL = "recall"
    OPINION = "opinion"
    TRIVIA = "trivia"


@dataclass(frozen=True, slots=True)
class Entry:
    """A row of `questions.csv`."""

    id: str
    text: str
    ease: Ease
    implies: tuple[str, ...]
    trait: str
    line: int


@dataclass(frozen=True, slots=True)
class Part:
    entries: Sequence[Entry]
    truth: Cells  # items × entries
    passes: int
    model_labelled: bool


def read_parts(deck: Source, item_ids: Sequence[str]) -> list[Part]:
    """Every subfolder that holds a `questions.csv`, in alphabetical order."""
    rows = {item_id: row for row, item_id in enumerate(item_ids)}
    taken: set[str] = set()
    folders = [child for child in deck.children() if (child.path / "questions.csv").is_file()]
    if not folders:
        deck.fault("no subfolder holds a questions.csv")
    return [_read_part(folder, rows, taken) for folder in folders]


def merge(passes: Sequence[Cells]) -> Cells:
    """The mean of the passes, leaning to yes where one gives a tag and another omits it.

    A labeller forgets a tag more often than it invents one, so yes and absent make +0.25, not 0.
    """
    stacked = np.stack(passes)
    omitted = -1 + _OMISSION_LEAN * (stacked.max(axis=0) + 1)
    merged: Cells = np.where(stacked == -1, omitted, stacked).mean(axis=0)
    return merged


def _read_part(folder: Source, rows: Mapping[str, int], taken: set[str]) -> Part:
    entries = _read_entries(folder / "questions.csv", taken)
    implications = _implications(folder / "questions.csv", entries)
    files = [child for child in folder.children() if child.label.endswith(".txt")]
    if not files:
        folder.fault("this part has no pass file (such as pass-a.txt)")
        return Part(entries, np.empty((len(rows), 0), np.float32), passes=0, model_labelled=False)

    passes, model_labelled = [], False
    for file in files:
        lines = file.lines()
        model_labelled |= any(line.startswith(MODEL_LABELLED) for line in lines[:1])
        cells = _read_pass(file, lines, rows, entries)
        for narrow, broad in implications:
            cells[:, broad] = np.maximum(cells[:, broad], cells[:, narrow])
        passes.append(cells)
    return Part(entries, merge(passes), len(passes), model_labelled)


def _read_entries(file: Source, taken: set[str]) -> list[Entry]:
    entries = []
    for line, row in file.rows("text", "ease", "implies"):
        if row["id"] in taken:
            file.fault(f"the id {row['id']!r} is already used in another part", line)
        taken.add(row["id"])
        if not row["id"][0].isalpha() or row["id"].startswith(("deck-", "spelling-")):
            file.fault("an id starts with a letter, and not with deck- or spelling-", line)
        if not 0 < len(row["text"]) <= MAX_QUESTION_LENGTH:
            file.fault(f"the text must have 1 to {MAX_QUESTION_LENGTH} characters", line)
        try:
            ease = Ease(row["ease"])
        except ValueError:
            file.fault(f"ease {row['ease']!r} is not one of {', '.join(Ease)}", line)
            ease = Ease.EASY  # keeps the question, so that its tags are not reported as well
        implies, trait = tuple(row["implies"].split()), row.get("trait", "")
        entries.append(Entry(row["id"], row["text"], ease, implies, trait, line))
    return entries


def _implications(file: Source, entries: Sequence[Entry]) -> list[tuple[int, int]]:
    """Each pair of columns where the first implies the second, directly or through others."""
    columns = {entry.id: column for column, entry in enumerate(entries)}
    pairs = []
    for column, entry in enumerate(entries):
        for unknown in (name for name in entry.implies if name not in columns):
            file.fault(f"implies {unknown!r}, which is no question of this part", entry.line)
        reached = [column]
        for step in reached:
            onward = (columns[name] for name in entries[step].implies if name in columns)
            reached.extend(broad for broad in onward if broad not in reached)
        pairs += [(column, broad) for broad in reached[1:]]
    return pairs


def _read_pass(
    file: Source, lines: Sequence[str], rows: Mapping[str, int], entries: Sequence[Entry]
) -> Cells:
    meanings = {
        mark + entry.id: (column, truth)
        for column, entry in enumerate(entries)
        for mark, truth in MARKS.items()
    }
    cells = np.full((len(rows), len(entries)), -1, np.float32)
    unseen = dict(rows)
    for number, line in enumerate(lines, start=1):
        if not line.strip() or line.startswith("#"):
            continue
        item_id, _, tags = line.partition(":")
        if item_id not in unseen:
            problem = "already has a line" if item_id in rows else "is not in items.csv"
            file.fault(f"{item_id!r} {problem}", number)
            continue
        row = cells[unseen.pop(item_id)]
        for tag in tags.split():
            if meaning := meanings.get(tag):
                row[meaning[0]] = meaning[1]
            else:
                file.fault(f"the tag {tag!r} is not in questions.csv", number)
    if unseen:
        examples = ", ".join(list(unseen)[:5])
        file.fault(f"no line for {len(unseen)} of the items, starting with {examples}")
    return cells
