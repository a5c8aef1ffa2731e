"""What a space has apart from its decks and games."""

from dataclasses import dataclass
from typing import Generic, NamedTuple, TypeVar

Content = TypeVar("Content")


@dataclass(frozen=True, slots=True)
class Settings:
    default_deck: str | None = None
    channels: tuple[str, ...] = ()  # none means all
    moderator_role: str | None = None
    language: str | None = None  # None follows each player's own
    learning: bool = True
    daily_deck: str | None = None
    daily_channel: str | None = None  # for the morning post
    time_zone: str = "UTC"


class Change(NamedTuple):
    member: str | None  # None once the member has asked to be forgotten
    at: float
    action: str
    deck: str
    subject: str


class Draft(NamedTuple, Generic[Content]):
    """What a button needs to remember that does not fit in its id."""

    member: str
    content: Content
    file: bytes | None = None


class Job(NamedTuple):
    """A press that the clock will make. A space has one job with each key."""

    space: str
    key: str
    due: float
    action: str
    channel: str = ""
    language: str = ""
