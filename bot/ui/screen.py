"""What to show, in no platform's terms.

All text here is plain. A front end escapes every character of it, and takes emphasis and
mentions from the structure alone, so nothing that a member typed can format or ping. It leaves
out empty sections and rows.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import Enum
from typing import Literal, NamedTuple

from bot.model.pictures import Picture


class Tone(Enum):
    NEUTRAL = "neutral"
    MAIN = "main"
    GOOD = "good"
    BAD = "bad"
    EVENT = "event"  # a moment that stands out, such as a guess


class Mood(Enum):
    """How the mascot looks. The value stands in for it where its picture cannot be shown."""

    CURIOUS = "🧐"
    WARM = "🤩"
    SMUG = "😏"
    PUZZLED = "🤔"
    BEATEN = "😵"


class Mention(NamedTuple):
    """Shown by name, or as a local time, and never as a ping."""

    kind: Literal["member", "channel", "role", "time", "countdown"]
    id: str


class Line(NamedTuple):
    """Shown in this order: the lead in bold, the text, the mentions."""

    lead: str = ""
    text: str = ""
    mentions: Sequence[Mention] = ()
    small: bool = False


class Button(NamedTuple):
    label: str
    action: str
    tone: Tone = Tone.NEUTRAL
    enabled: bool = True
    key: str = ""  # what presses it in a terminal
    emoji: str = ""


class Link(NamedTuple):
    label: str
    url: str


@dataclass(frozen=True, slots=True)
class Section:
    """A screen has room for five with a picture and a button, and one row of buttons."""

    heading: str
    lines: Sequence[Line | str] = ()
    picture: Picture | None = None  # small, beside the text
    button: Button | None = None
    mood: Mood | None = None  # the mascot, in place of a picture

    def __bool__(self) -> bool:
        return bool(self.lines or self.picture or self.button)


class Option(NamedTuple):
    label: str
    value: str


class Menu(NamedTuple):
    """Up to 25 options, of which any number can be chosen. The dialog gets them as `picked`."""

    prompt: str
    action: str
    options: Sequence[Option]
    single: bool = False  # only one can be, and choosing it is the press


@dataclass(frozen=True, slots=True)
class Screen:
    """Shown in this order: kicker, title, subtitle, remark, lines, picture, sections, footer."""

    title: str = ""
    lines: Sequence[Line | str] = ()
    sections: Sequence[Section] = ()
    kicker: str = ""  # small
    subtitle: str = ""
    mood: Mood | None = None  # brings the mascot on
    remark: str = ""  # what the mascot says, in that mood
    footer: str = ""  # small
    picture: Picture | None = None  # large
    thumbnail: Picture | None = None  # small, beside the title
    tone: Tone = Tone.MAIN
    menu: Menu | None = None
    rows: Sequence[Sequence[Button | Link]] = ()  # up to five of five

    @property
    def spoken(self) -> str:
        """The remark, for where the mascot's picture cannot be shown."""
        return f"{self.mood.value} {self.remark}" if self.mood and self.remark else ""

    @property
    def pictures(self) -> list[Picture]:
        in_sections = (section.picture for section in self.sections)
        return list(filter(None, (self.picture, self.thumbnail, *in_sections)))

    @property
    def controls(self) -> list[Button | Link]:
        in_sections = [section.button for section in self.sections if section.button]
        return [*in_sections, *(control for row in self.rows for control in row)]

    def without_pictures(self) -> "Screen":
        sections = [replace(section, picture=None) for section in self.sections]
        return replace(self, picture=None, thumbnail=None, sections=sections)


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


def gauge(share: float, width: int) -> str:
    filled = round(share * width)
    return "▰" * filled + "▱" * (width - filled)


def bar(share: float, width: int = 12) -> str:
    return f"{gauge(share, width)} {min(share, 0.99):.0%}"


def notice(text: str, *buttons: Button | Link, tone: Tone = Tone.MAIN) -> Screen:
    return Screen(lines=text.split("\n"), rows=[buttons] if buttons else (), tone=tone)
