"""The one form in which names, questions and links are kept, whether typed or imported."""

import re
import unicodedata
from collections.abc import Iterable
from urllib.parse import quote

from bot import limits
from bot.errors import Refusal

# Joiners, variation selectors and tags are left alone: emoji and several scripts need them.
_UNWANTED = re.compile(
    r"[\x00-\x08\x0e-\x1f\x7f-\x84\x86-\x9f"  # controls other than white space
    r"\u061c\u200e\u200f\u202a-\u202e\u2066-\u206f"  # changes of writing direction
    r"\xad\u200b\u2060-\u2064\ufeff\ufff9-\ufffb"  # invisible formatting
    r"\ud800-\udfff\ufffe\uffff]"  # not characters at all
)
_BLANK_GLYPHS = "\u115f\u1160\u2800\u3164\uffa0"
_LINK = re.compile(
    r"(?P<scheme>https?)://"
    r"(?P<host>(?:[a-z0-9](?:[a-z0-9_-]*[a-z0-9])?\.)+[a-z][a-z0-9-]*[a-z0-9](?::[0-9]{1,5})?)"
    r"(?P<rest>[/?#](?u:\S)*)?",
    re.IGNORECASE | re.ASCII,
)
_LONE_PERCENT = re.compile(r"%(?![0-9A-Fa-f]{2})")


def clean(text: str) -> str:
    """One line in NFC with single spaces, and no control or direction-changing characters."""
    return unicodedata.normalize("NFC", " ".join(_UNWANTED.sub("", text).split()))


def excerpt(text: str, length: int = 40) -> str:
    """The text cleaned and cut to at most `length` characters."""
    text = clean(text)
    return text if len(text) <= length else text[: length - 1].rstrip() + "…"


def item_name(text: str) -> str:
    """A cleaned name. Refuses one that is empty or too long."""
    return _bounded(text, limits.NAME_LENGTH, "text-name-empty", "text-name-too-long")


def question_text(text: str) -> str:
    """A cleaned question. Refuses one that is empty or too long."""
    return _bounded(text, limits.QUESTION_LENGTH, "text-question-empty", "text-question-too-long")


def aliases(texts: Iterable[str]) -> tuple[str, ...]:
    """Cleaned aliases in order, without blanks or repeats. Refuses too many, or too long a one."""
    distinct: dict[str, str] = {}
    for text in filter(is_visible, map(clean, texts)):
        distinct.setdefault(text.casefold(), item_name(text))
        if len(distinct) > limits.ALIASES_PER_ITEM:
            raise Refusal("text-too-many-aliases", limit=limits.ALIASES_PER_ITEM)
    return tuple(distinct.values())


def image_link(text: str) -> str | None:
    """A percent-encoded http(s) link to a named host, or None for blank text. Never fetched.

    Chat services reject a whole message for one malformed link, so anything doubtful is refused.
    """
    text = clean(text)
    if text.startswith("<") and text.endswith(">"):  # how chat users suppress a preview
        text = text[1:-1]
    if not text:
        return None
    parts = _LINK.fullmatch(text) if len(text) <= limits.LINK_LENGTH else None
    if parts:
        rest = quote(_LONE_PERCENT.sub("%25", parts["rest"] or ""), safe="%/?#:@!$&'()*+,;=")
        text = f"{parts['scheme']}://{parts['host']}".lower() + rest
    if len(text) > limits.LINK_LENGTH:
        raise Refusal("text-link-too-long", limit=limits.LINK_LENGTH)
    if not parts:
        raise Refusal("text-link-malformed")
    return text


def _bounded(text: str, limit: int, if_empty: str, if_long: str) -> str:
    text = clean(text)
    if not is_visible(text):
        raise Refusal(if_empty)
    if len(text) > limit:
        raise Refusal(if_long, text=excerpt(text), length=len(text), limit=limit)
    return text


def is_visible(text: str) -> bool:
    return any(
        unicodedata.category(character) not in {"Cf", "Mn", "Zs"} and character not in _BLANK_GLYPHS
        for character in text
    )
