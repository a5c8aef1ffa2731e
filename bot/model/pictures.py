"""A picture, as a link to the web or to one of the space's uploads."""

from typing import NamedTuple

_UPLOAD = "attachment://"


class Picture(NamedTuple):
    url: str
    credit: str = ""  # its source's name, such as "Wikipedia"
    link: str | None = None  # the page that it came from

    @classmethod
    def at(cls, url: str | None) -> "Picture | None":
        return cls(url) if url else None

    @classmethod
    def uploaded(cls, name: str) -> "Picture":
        return cls(_UPLOAD + name)

    @property
    def upload(self) -> str | None:
        """The name of the upload, which a front end must send along with the screen."""
        return self.url.removeprefix(_UPLOAD) if self.url.startswith(_UPLOAD) else None


class Finding(NamedTuple):
    """What a look-up came to, and when to stop believing it."""

    picture: Picture | None
    expires: float
