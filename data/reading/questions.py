"""Reads a deck's questions, and makes one for each series that is large enough."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from enum import StrEnum

from data.reading.rosters import Roster
from data.reading.source import Place, Source, translations
from data.records import SERIES, Question

MAX_QUESTION_LENGTH = 80
MIN_SERIES_SIZE = 5  # for a question of its own

_FACTS = "facts.csv"
_GROUPING = "-"  # in place of a trait
_ID = re.compile(r"(?!spelling-)[a-z0-9][a-z0-9_-]*")
_RULE = re.compile(r"([a-z]+)(<|>=)(-?\d+)")


class Ease(StrEnum):
    """What a question is like for someone who knows the item."""

    EASY = "easy"
    RECALL = "recall"
    OPINION = "opinion"
    TRIVIA = "trivia"


@dataclass(frozen=True, slots=True)
class Threshold:
    """A rule such as `y<2000`, which answers a question from one of an item's numbers."""

    number: str
    below: bool
    limit: int


@dataclass(frozen=True, slots=True)
class Definition:
    """A question, with what it takes to fill its column."""

    question: Question
    place: Place
    ease: Ease = Ease.EASY
    implies: tuple[str, ...] = ()
    group: str = ""
    threshold: Threshold | None = None
    is_fact: bool = False


def read_questions(folder: Source) -> dict[str, Definition]:
    """The questions of every CSV file in the folder, by id."""
    found: dict[str, Definition] = {}
    for file in folder.files(".csv"):
        for place, row in file.rows("id", "text", "ease"):
            if not _ID.fullmatch(row["id"]):
                place.fault(f"the id {row['id']!r} is no lower-case slug, or starts with spelling-")
            elif row["id"] in found:
                place.fault(f"the id {row['id']!r} is already used at {found[row['id']].place}")
            else:
                found[row["id"]] = _definition(row, place)
    if not found:
        folder.fault("there are no questions")
    return found


def series_questions(roster: Roster, wording: Mapping[str, str]) -> Iterator[Definition]:
    """A question for each large series. `wording` has texts and traits with `{}` for the title."""
    sizes = Counter(member.heading.id for member in roster.members if member.heading)
    for series, heading in roster.headings.items():
        if wording and heading.tag.kind == SERIES and sizes[series] >= MIN_SERIES_SIZE:
            row = {
                key: text.format(heading.tag.in_language(key.partition(":")[2]))
                for key, text in wording.items()
            }
            yield _definition({"id": series, "ease": Ease.EASY, **row}, heading.place)


def _definition(row: Mapping[str, str], place: Place) -> Definition:
    if not 0 < len(row["text"]) <= MAX_QUESTION_LENGTH:
        place.fault(f"the question must have 1 to {MAX_QUESTION_LENGTH} characters")
    trait = row.get("trait", "")
    traits = {} if trait in {"", _GROUPING} else {"en": trait, **translations(row, "trait")}
    return Definition(
        Question(row["id"], row["text"], translations(row, "text"), traits, trait == _GROUPING),
        place,
        ease=_ease(row["ease"], place),
        implies=tuple(row.get("implies", "").split()),
        group=row.get("group", ""),
        threshold=_threshold(row.get("rule", ""), place),
        is_fact=place.file.path.name == _FACTS,
    )


def _ease(text: str, place: Place) -> Ease:
    try:
        return Ease(text)
    except ValueError:
        place.fault(f"ease {text!r} is not one of {', '.join(Ease)}")
        return Ease.EASY  # keeps the question, so that its labels are not reported as well


def _threshold(rule: str, place: Place) -> Threshold | None:
    if match := _RULE.fullmatch(rule):
        return Threshold(match[1], match[2] == "<", int(match[3]))
    if rule:
        place.fault(f"the rule {rule!r} is not like y<2000 or y>=2000")
    return None
