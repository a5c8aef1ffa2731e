"""Screens and forms as Discord's embeds, components and modals, within its limits."""

import re
from collections.abc import Iterable, Sequence
from typing import Any

import discord
from discord import ui

from bot.frontends.discord.ids import snowflake
from bot.ui.screen import Button, Form, Line, Link, Menu, Screen, Tone

EMBED_LENGTH, EMBED_FIELDS = 6_000, 25

_BLANK = "\u200b"  # Discord refuses a field with an empty name or value
_COLOURS = {Tone.MAIN: 0x7C5CFF, Tone.GOOD: 0x2DB36B, Tone.BAD: 0xE5484D, Tone.NEUTRAL: 0x8B8D98}
_STYLES = {
    Tone.MAIN: discord.ButtonStyle.primary,
    Tone.GOOD: discord.ButtonStyle.success,
    Tone.BAD: discord.ButtonStyle.danger,
    Tone.NEUTRAL: discord.ButtonStyle.secondary,
}
_MENTIONS = {"member": "<@{}>", "channel": "<#{}>", "role": "<@&{}>", "time": "<t:{}:R>"}
# discord.py's own escaping leaves channel mentions, timestamps, lists and links alive.
_MARKUP = re.compile(r"[\\*_~`|<>\[\]]|:(?=//|\w+:)")
_LINE_START = re.compile(r"^(\d*)([#+-]|\.(?= ))")  # headings and lists


def escape(text: str) -> str:
    return _MARKUP.sub(r"\\\g<0>", text).replace("@", "@\u200b")


def cut(text: str, length: int) -> str:
    """Discord counts UTF-16 units in some places, so an emoji is counted as two."""
    if 2 * len(text) <= length or len(text.encode("utf-16-le")) <= 2 * length:
        return text
    kept = text.encode("utf-16-le")[: 2 * (length - 1)].decode("utf-16-le", "ignore")
    return kept.rstrip("\\") + "…"


def message(screen: Screen) -> dict[str, Any]:
    """The keyword arguments with which discord.py sends or edits a message."""
    return {"embed": _embed(screen), "view": _controls(screen)}


def modal(form: Form) -> ui.Modal:
    window = ui.Modal(title=cut(form.title, 45), custom_id=form.action, timeout=None)
    for field in form.fields:
        entry: ui.TextInput[ui.Modal] = ui.TextInput(
            custom_id=field.name,
            style=discord.TextStyle.long if field.long else discord.TextStyle.short,
            default=field.value[: field.limit] or None,
            placeholder=cut(field.hint, 100) or None,
            required=field.required,
            max_length=field.limit,
        )
        window.add_item(ui.Label(text=cut(field.label, 45), component=entry))
    window.stop()
    return window


def _embed(screen: Screen) -> discord.Embed:
    embed = discord.Embed(
        title=cut(escape(screen.title), 256) or None,
        description=_lines(screen.lines, 4_096) or None,
        colour=_COLOURS[screen.tone],
    )
    if screen.kicker:
        embed.set_author(name=cut(screen.kicker, 256))
    if screen.footer:
        embed.set_footer(text=cut(screen.footer, 1_000))
    embed.set_image(url=screen.image).set_thumbnail(url=screen.thumbnail)
    for section in screen.sections:
        heading = cut(escape(section.heading), 256) or _BLANK
        for block in _blocks(map(_line, section.lines), 1_024):
            length = len(embed) + len(heading) + len(block)
            if length > EMBED_LENGTH or len(embed.fields) == EMBED_FIELDS:
                return embed
            embed.add_field(name=heading, value=block or _BLANK, inline=False)
            heading = _BLANK  # a section that runs on
    return embed


def _line(line: Line | str) -> str:
    if isinstance(line, str):
        line = Line(text=line)
    mentions = [_MENTIONS[mention.kind].format(snowflake(mention.id)) for mention in line.mentions]
    lead = f"**{escape(line.lead)}**" if line.lead else ""
    text = " ".join(filter(None, (lead, escape(line.text), *mentions)))
    return _LINE_START.sub(r"\1\\\2", text)


def _lines(lines: Iterable[Line | str], length: int) -> str:
    return cut("\n".join(map(_line, lines)), length)


def _blocks(lines: Iterable[str], length: int) -> list[str]:
    blocks: list[str] = []
    for line in lines:
        if blocks and len(blocks[-1]) + len(line) < length - 50:  # room for emoji counted twice
            blocks[-1] += "\n" + line
        else:
            blocks.append(cut(line, length))
    return blocks


def _controls(screen: Screen) -> ui.View:
    view = ui.View(timeout=None)
    rows: list[Sequence[ui.Item[ui.View]]] = [[_menu(screen.menu)]] if screen.menu else []
    rows += [list(map(_button, row)) for row in screen.rows if row]
    for number, row in enumerate(rows):
        for control in row:
            control.row = number
            view.add_item(control)
    view.stop()  # presses are routed by their ids, so discord.py need not keep it
    return view


def _menu(menu: Menu) -> ui.Select[ui.View]:
    return ui.Select(
        custom_id=menu.action,
        placeholder=cut(menu.prompt, 150),
        options=[
            discord.SelectOption(label=cut(o.label, 100), value=o.value) for o in menu.options
        ],
        max_values=len(menu.options),
    )


def _button(control: Button | Link) -> ui.Button[ui.View]:
    label = cut(control.label, 80)
    if isinstance(control, Link):
        return ui.Button(label=label, url=control.url)
    style = _STYLES[control.tone]
    return ui.Button(
        label=label, style=style, custom_id=control.action, disabled=not control.enabled
    )
