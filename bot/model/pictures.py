"""A picture, as a link: Hunch never holds the image."""

from typing import NamedTuple


class Picture(NamedTuple):
    url: str
    credit: str = ""  # its source's name, such as "Wikipedia"
    link: str | None = None  # the page that it came from

    @classmethod
    def at(cls, url: str | None) -> "Picture | None":
        return cls(url) if url else None


class Finding(NamedTuple):
    """What a look-up came to, and when to stop believing it."""

    picture: Picture | None
    expires: float
