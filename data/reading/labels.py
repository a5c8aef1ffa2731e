"""Turns the labels on rosters' lines into a deck's cells."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import count

import numpy as np
from numpy.typing import NDArray

from data.reading.questions import Definition, Threshold
from data.reading.rosters import Member, Roster
from data.records import SERIES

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
    for narrow, broader in _implications(definitions):
        given = truth[:, columns[narrow], None]
        rows = np.flatnonzero(given > -1)
        implied = rows[:, None], [columns[broad] for broad in broader]
        truth[implied] = np.maximum(truth[implied], given[rows])
    for label, members in groups.items():
        block = truth[:, members]
        unknown = (cells[:, columns[label]] != _ABSENT) & (block.max(axis=1) <= 0)
        truth[:, members] = np.where(unknown[:, None] & (block == _ABSENT), np.nan, block)
    return np.maximum(truth, -1, out=truth)


def _labelled(roster: Roster, columns: Mapping[str, int]) -> Truth:
    """Items × columns as the lines give them. Where labels disagree, the last holds."""
    # Each distinct label is numbered as it is met, and then interpreted once.
    codes: defaultdict[str, int] = defaultdict(count().__next__)
    written: list[int] = []
    lengths = []
    for member in roster.members:
        labels = _labels(member, columns).split()
        written += map(codes.__getitem__, labels)
        lengths.append(len(labels))

    spare = len(columns)  # takes the labels that answer nothing
    targets, values = np.full(len(codes), spare), np.zeros(len(codes), np.float32)
    for label, code in codes.items():
        key, value = _meaning(label, columns)
        if key in columns:
            targets[code], values[code] = columns[key], value
        elif not (":" in label and label in roster.headings):
            _report(label, roster.members)

    rows, order = np.repeat(np.arange(len(lengths)), lengths), np.array(written, np.intp)
    cells = np.full((len(lengths), spare + 1), _ABSENT, np.float32)
    cells[rows, targets[order]] = values[order]
    return cells


def _labels(member: Member, columns: Mapping[str, int]) -> str:
    heading = member.heading
    if heading is None:
        return member.labels
    asked = heading.tag.kind == SERIES and heading.id in columns
    return f"{heading.id if asked else ''} {heading.labels} {member.labels}"


def _meaning(label: str, columns: Mapping[str, int]) -> tuple[str, float]:
    """The key of the column that a label writes to, and the value."""
    if number := _NUMBER.fullmatch(label):
        return number[1], int(number[2])
    if label[0] in MARKS and label not in columns:
        return label[1:], MARKS[label[0]]
    return label, MARKS[""]


def _report(label: str, members: Sequence[Member]) -> None:
    lines = (line for member in members for line in (member.heading, member) if line)
    place = next(line.place for line in lines if label in line.labels.split())
    place.fault(f"the label {label!r} names no question")


def _compared(numbers: Truth, rule: Threshold) -> Truth:
    beyond = numbers - (rule.limit - 0.5)
    truth = np.sign(-beyond if rule.below else beyond) * np.where(abs(beyond) < _NEAR, 0.5, 1)
    return np.where(numbers == _ABSENT, -1, truth).astype(np.float32)


def _implications(definitions: Mapping[str, Definition]) -> Iterator[tuple[str, list[str]]]:
    """Each question that implies others, with all that it does, directly or not."""
    for narrow, definition in definitions.items():
        for unknown in (name for name in definition.implies if name not in definitions):
            definition.place.fault(f"implies {unknown!r}, which is no question")
        reached = [narrow]
        for step in reached:
            onward = (name for name in definitions[step].implies if name in definitions)
            reached.extend(broad for broad in onward if broad not in reached)
        if reached[1:]:
            yield narrow, reached[1:]
