"""Finds each item's tags: from its heading, its labels and the answers to certain questions."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any

import numpy as np

from data.reading.labels import Truth
from data.reading.rosters import Roster
from data.reading.source import Source, translations
from data.records import SERIES, Tag

Rule = tuple[Tag, Sequence[str]]  # a tag, and the questions of which any yes gives it


def declared_tags(
    tables: Iterable[Mapping[str, Any]], questions: Sequence[str], file: Source
) -> Iterator[Rule]:
    """The `[[tags]]` of a `deck.toml`."""
    for table in tables:
        aliases = tuple(table.get("aliases", ()))
        tag = Tag(table["kind"], table["name"], aliases, translations(table, "name"))
        if unknown := [name for name in table["questions"] if name not in questions]:
            file.fault(f"the tag {tag} needs the question {unknown[0]!r}")
        else:
            yield tag, table["questions"]


def item_tags(
    roster: Roster, declared: Iterable[Rule], questions: Sequence[str], truth: Truth
) -> list[tuple[Tag, ...]]:
    """Each item's tags, from the one with the fewest items to the one with the most."""
    by_heading = defaultdict(list)
    for row, member in enumerate(roster.members):
        if member.heading:
            by_heading[member.heading.id].append(row)
        if ":" in member.labels:  # spares splitting the lines of most decks
            for label in (label for label in member.labels.split() if ":" in label):
                by_heading[label].append(row)

    rows: defaultdict[Tag, set[int]] = defaultdict(set)
    columns = {question: column for column, question in enumerate(questions)}
    rules = []
    for heading in roster.headings.values():
        rows[heading.tag].update(by_heading[heading.id])
        if heading.tag.kind == SERIES and heading.id in columns:
            rules.append((heading.tag, [heading.id]))
    for tag, names in [*rules, *declared]:
        for name in names:
            rows[tag].update(np.flatnonzero(truth[:, columns[name]] > 0).tolist())

    tags: list[list[Tag]] = [[] for _ in roster.members]
    for tag, members in sorted(rows.items(), key=lambda pair: len(pair[1])):
        for row in members:
            tags[row].append(tag)
    alike: dict[tuple[Tag, ...], tuple[Tag, ...]] = {}  # a whole cast shares one tuple
    return [alike.setdefault(own, own) for own in map(tuple, tags)]
