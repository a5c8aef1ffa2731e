"""Turns the labels on rosters' lines into a deck's cells."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import chain

import numpy as np
from numpy.typing import NDArray

from data.reading.questions import Definition, Threshold
from data.reading.rosters import SERIES, Member, Roster

Truth = NDArray[np.float32]

MARKS = {"": 1.0, "~": 0.5, "?": 0.0, "-": -0.5, "!": -1.0}
"""The truth that each prefix of a question's id stands for."""

_ABSENT = -np.inf  # in the end a no, unless its group is unknown
_NEAR = 2  # this many years on each side of a threshold are only probably there
_NUMBER = re.compile(r"([a-z]+=)(-?\d+)")


def read_truth(roster: Roster, definitions: Mapping[str, Definition]) -> Truth:
    """Items × questions, from -1 to 1, or NaN where unknown."""
    groups, numbers = defaultdict(list), set()
    for column, definition in enumerate(definitions.values()):
        if definition.group:
            groups[f"?{definition.group}"].append(column)
        if definition.threshold:
            numbers.add(f"{definition.threshold.number}=")

    # Numbers and unknown groups get columns too, so that every label is one write to one cell.
    columns = {key: column for column, key in enumerate([*definitions, *groups, *numbers])}
    cells = _labelled(roster, columns)
    truth = cells[:, : len(definitions)]

    for column, definition in enumerate(definitions.values()):
        if rule := definition.threshold:
            truth[:, column] = _compared(cells[:, columns[f"{rule.number}="]], rule)
    for narrow, broad in _implications(definitions):
        rows = np.flatnonzero(truth[:, columns[narrow]] > -1)
        truth[rows, columns[broad]] = truth[rows[:, None], [columns[narrow], columns[broad]]].max(1)
    for label, members in groups.items():
        block = truth[:, members]
        unknown = (cells[:, columns[label]] != _ABSENT) & (block.max(axis=1) <= 0)
        truth[:, members] = np.where(unknown[:, None] & (block == _ABSENT), np.nan, block)
    return np.maximum(truth, -1, out=truth)


def _labelled(roster: Roster, columns: Mapping[str, int]) -> Truth:
    """Items × columns as the lines give them. Where labels disagree, the last holds."""
    lines = [_labels(member, columns) for member in roster.members]
    labels = list(chain.from_iterable(lines))
    codes = {label: code for code, label in enumerate(dict.fromkeys(labels))}
    spare = len(columns)  # takes the labels that answer nothing
    targets, values = np.full(len(codes), spare), np.zeros(len(codes), np.float32)
    for label, code in codes.items():
        key, value = _meaning(label, columns)
        if key in columns:
            targets[code], values[code] = columns[key], value
        elif not (":" in label and label in roster.headings):
            _report(label, roster.members)

    rows = np.repeat(np.arange(len(lines)), [len(line) for line in lines])
    written = np.fromiter(map(codes.__getitem__, labels), np.intp, len(labels))
    cells = np.full((len(lines), spare + 1), _ABSENT, np.float32)
    cells[rows, targets[written]] = values[written]
    return cells


def _labels(member: Member, columns: Mapping[str, int]) -> list[str]:
    heading = member.heading
    if heading is None:
        return member.labels
    asked = heading.tag.kind == SERIES and heading.id in columns
    return [heading.id] * asked + heading.labels + member.labels


def _meaning(label: str, columns: Mapping[str, int]) -> tuple[str, float]:
    """The key of the column that a label writes to, and the value."""
    if number := _NUMBER.fullmatch(label):
        return number[1], int(number[2])
    if label[0] in MARKS and label not in columns:
        return label[1:], MARKS[label[0]]
    return label, MARKS[""]


def _report(label: str, members: Sequence[Member]) -> None:
    lines = (line for member in members for line in (member.heading, member) if line)
    place = next(line.place for line in lines if label in line.labels)
    place.fault(f"the label {label!r} names no question")


def _compared(numbers: Truth, rule: Threshold) -> Truth:
    beyond = numbers - (rule.limit - 0.5)
    truth = np.sign(-beyond if rule.below else beyond) * np.where(abs(beyond) < _NEAR, 0.5, 1)
    return np.where(numbers == _ABSENT, -1, truth).astype(np.float32)


def _implications(definitions: Mapping[str, Definition]) -> Iterator[tuple[str, str]]:
    """Each pair of questions where the first implies the second, directly or through others."""
    for narrow, definition in definitions.items():
        for unknown in (name for name in definition.implies if name not in definitions):
            definition.place.fault(f"implies {unknown!r}, which is no question")
        reached = [narrow]
        for step in reached:
            onward = (name for name in definitions[step].implies if name in definitions)
            reached.extend(broad for broad in onward if broad not in reached)
        yield from ((narrow, broad) for broad in reached[1:])
