"""Reads a deck's rosters: a line for each item, under headings that say what members share."""

import math
import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass, field

from data.reading.source import Place, Source
from data.records import SERIES, Tag

FIELD = "field"

_HEADING = re.compile(r"(?:\[(?P<series>[a-z0-9-]+)\]|\{(?P<other>[a-z0-9:-]+)\}) (?P<title>.+)")
_ID = re.compile(r"[a-z0-9][a-z0-9_-]*")
_NOT_IN_ID = re.compile(r"[^a-z0-9]+")


@dataclass(slots=True)
class Heading:
    id: str
    tag: Tag
    labels: str
    place: Place


@dataclass(slots=True)
class Member:
    """An item's line. `labels` are its own, separated by spaces; they override its heading's."""

    id: str
    name: str
    popularity: float
    aliases: tuple[str, ...]
    translations: dict[str, str]
    description: str
    article: str
    image: str
    labels: str
    heading: Heading | None
    place: Place


@dataclass(slots=True)
class Roster:
    """All of a deck's rosters. Of a repeated heading, `headings` has the first."""

    members: list[Member] = field(default_factory=list)
    headings: dict[str, Heading] = field(default_factory=dict)


def read_rosters(folder: Source, languages: Sequence[str]) -> Roster:
    """Every text file in the folder. A line gives translations in the order of `languages`."""
    reader = _Reader(languages)
    for file in folder.files(".txt"):
        reader.read(file)
    roster = reader.finish()
    if not roster.members:
        folder.fault("there are no items")
    return roster


def slug(name: str) -> str:
    """The id of an item whose line gives none."""
    plain = unicodedata.normalize("NFKD", name).encode("ascii", "ignore").decode()
    return _NOT_IN_ID.sub("-", plain.lower().replace("'", "")).strip("-")


class _Reader:
    def __init__(self, languages: Sequence[str]) -> None:
        self._languages = languages
        self._headings: dict[str, Heading] = {}
        self._members: dict[str, Member] = {}
        self._names: dict[str, Place] = {}
        self._additions: list[tuple[str, str, Place]] = []

    def read(self, file: Source) -> None:
        heading = None
        for number, line in enumerate(file.lines(), start=1):
            if not line.strip() or line.startswith("#"):
                continue
            fields, place = [text.strip() for text in line.split("|")], Place(file, number)
            if len(fields) in {7, 8}:
                self._add_member(fields, heading, place)
            elif len(fields) == 4 and (match := _HEADING.fullmatch(fields[0])):
                heading = self._add_heading(match, fields, place)
            elif len(fields) == 2 and line.startswith("@"):
                self._additions.append((fields[0][1:], fields[1], place))
            else:
                place.fault("expected an item (7 or 8 fields), a heading (4) or an @id line (2)")

    def finish(self) -> Roster:
        for item_id, labels, place in self._additions:
            if item_id in self._members:
                self._members[item_id].labels += f" {labels}"
            else:
                place.fault(f"no item has the id {item_id!r}")
        return Roster(list(self._members.values()), self._headings)

    def _add_heading(self, match: re.Match[str], fields: list[str], place: Place) -> Heading:
        _, titles, aliases, labels = fields
        heading_id = match["series"] or match["other"]
        kind = SERIES if match["series"] else heading_id.rpartition(":")[0] or FIELD
        tag = Tag(kind, match["title"], _split(aliases), self._translations(titles))
        heading = Heading(heading_id, tag, labels, place)
        first = self._headings.setdefault(heading_id, heading)
        if first.tag != tag:
            place.fault(f"{heading_id!r} is the {first.tag.kind} {first.tag} at {first.place}")
        return heading

    def _add_member(self, fields: list[str], heading: Heading | None, place: Place) -> None:
        title, popularity, aliases, names, description, article, labels, *image = fields
        name, _, item_id = title.partition(" @")
        item_id = item_id or slug(name)
        if not _ID.fullmatch(item_id):
            place.fault(f"{name!r} needs a lower-case id, written as Name @id")
        elif item_id in self._members:
            place.fault(f"the id {item_id!r} is already used at {self._members[item_id].place}")
        elif (first := self._names.setdefault(name.casefold(), place)) is not place:
            place.fault(f"the name {name!r} is already used at {first}")
        else:
            self._members[item_id] = Member(
                id=item_id,
                name=name,
                popularity=_popularity(popularity, place),
                aliases=_split(aliases),
                translations=self._translations(names),
                description=description,
                article=name if article == "=" else article,
                image="".join(image),
                labels=labels,
                heading=heading,
                place=place,
            )

    def _translations(self, text: str) -> dict[str, str]:
        pairs = zip(self._languages, _split(text), strict=False)
        return {language: name for language, name in pairs if name}


def _split(text: str) -> tuple[str, ...]:
    return tuple(text.split("; ")) if text else ()


def _popularity(text: str, place: Place) -> float:
    try:
        popularity = float(text)
    except ValueError:
        popularity = math.nan
    if not 0 < popularity < math.inf:
        place.fault(f"popularity {text!r} is not a positive number")
    return popularity
