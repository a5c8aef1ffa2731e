"""What to show, in no platform's terms.

All text here is plain. A front end escapes every character of it, and takes emphasis and
mentions from the structure alone, so nothing that a member typed can format or ping. It leaves
out empty sections and rows.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum
from typing import Literal, NamedTuple


class Tone(Enum):
    NEUTRAL = "neutral"
    MAIN = "main"
    GOOD = "good"
    BAD = "bad"


class Mention(NamedTuple):
    """Shown by name, or as a local time, and never as a ping."""

    kind: Literal["member", "channel", "role", "time"]
    id: str


class Line(NamedTuple):
    """Shown in this order: the lead in bold, the text, the mentions."""

    lead: str = ""
    text: str = ""
    mentions: Sequence[Mention] = ()


class Section(NamedTuple):
    heading: str
    lines: Sequence[Line | str]


class Button(NamedTuple):
    label: str
    action: str
    tone: Tone = Tone.NEUTRAL
    enabled: bool = True
    key: str = ""  # what presses it in a terminal


class Link(NamedTuple):
    label: str
    url: str


class Option(NamedTuple):
    label: str
    value: str


class Menu(NamedTuple):
    """Up to 25 options, of which any number can be chosen. The dialog gets them as `picked`."""

    prompt: str
    action: str
    options: Sequence[Option]


@dataclass(frozen=True, slots=True)
class Screen:
    title: str = ""
    lines: Sequence[Line | str] = ()
    sections: Sequence[Section] = ()
    kicker: str = ""  # small, above the title
    footer: str = ""
    image: str | None = None
    thumbnail: str | None = None
    tone: Tone = Tone.MAIN
    menu: Menu | None = None
    rows: Sequence[Sequence[Button | Link]] = ()  # up to five of five; four beside a menu


class Picker(NamedTuple):
    """Makes a field a list to search and pick from, where a platform's forms have those."""

    among: Literal["items", "tags", "questions", "members"]
    deck: str = ""  # none means every deck
    most: int = 1  # above one, the dialog receives a list


class Field(NamedTuple):
    name: str  # the dialog's keyword argument that receives it
    label: str
    limit: int
    value: str = ""
    hint: str = ""
    required: bool = False
    long: bool = False
    picker: Picker | None = None


class Form(NamedTuple):
    title: str
    action: str
    fields: Sequence[Field]  # up to five


def bar(share: float, width: int = 12) -> str:
    filled = round(share * width)
    return f"{'▰' * filled}{'▱' * (width - filled)} {min(share, 0.99):.0%}"


def notice(text: str, *buttons: Button | Link, tone: Tone = Tone.MAIN) -> Screen:
    return Screen(lines=text.split("\n"), rows=[buttons] if buttons else (), tone=tone)
