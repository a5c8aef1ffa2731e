"""Who is asking, and in which space."""

from collections.abc import Callable
from typing import NamedTuple

Clock = Callable[[], float]


class Actor(NamedTuple):
    """Front ends prefix both ids with their platform, so each is unique in the database."""

    space: str
    member: str


OPERATOR = Actor("operator", "operator")
NOBODY = ""  # the member of a request that the scheduler makes


def server_space(platform: str, server: object) -> str:
    return f"{platform}-server:{server}"


class Person(NamedTuple):
    """A member as others see them."""

    id: str
    name: str
    avatar: str | None = None
