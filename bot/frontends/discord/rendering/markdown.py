"""Plain text as Discord's markdown, so that it reads as it was written."""

import re
from urllib.parse import quote

from bot.frontends.discord.ids import snowflake
from bot.model.pictures import Picture
from bot.ui.screen import Line

SMALL = "-# "

_MENTIONS = {
    "member": "<@{}>",
    "channel": "<#{}>",
    "role": "<@&{}>",
    "time": "<t:{}:R>",
    "countdown": "<t:{}:R>",
}
# discord.py's own escaping leaves channel mentions, timestamps, lists and links alive.
_MARKUP = re.compile(r"[\\*_~`|<>\[\]]|:(?=//|\w+:)")
_LINE_START = re.compile(r"^(\d*)([#+-]|\.(?= ))", re.MULTILINE)  # headings and lists


def escape(text: str) -> str:
    return _MARKUP.sub(r"\\\g<0>", text).replace("@", "@\u200b")


def length(text: str) -> int:
    """Discord counts UTF-16 units in some places, so an emoji is counted as two."""
    return len(text.encode("utf-16-le")) // 2


def cut(text: str, most: int) -> str:
    if 2 * len(text) <= most or length(text) <= most:
        return text
    kept = text.encode("utf-16-le")[: 2 * (most - 1)].decode("utf-16-le", "ignore")
    return kept.rstrip("\\") + "…"


def line(shown: Line | str) -> str:
    lead, text, mentions, is_small = Line(text=shown) if isinstance(shown, str) else shown
    named = [_MENTIONS[mention.kind].format(snowflake(mention.id)) for mention in mentions]
    parts = (lead and f"**{escape(lead)}**", escape(text), *named)
    marked = _LINE_START.sub(r"\1\\\2", " ".join(filter(None, parts)))
    return SMALL + marked if is_small and marked else marked


def small(text: str) -> str:
    return text and line(Line(text=text, small=True))


def credit(picture: Picture | None) -> str:
    if not (picture and picture.credit):
        return ""
    source = escape(picture.credit)
    if picture.link:  # a bracket in it would end the link
        source = f"[{source}](<{quote(picture.link, safe='%/:?#&=+,;@')}>)"
    return f"{SMALL}📷 {source}"
