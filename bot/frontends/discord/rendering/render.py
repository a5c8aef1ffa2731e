"""Screens and forms as the arguments of discord.py's calls.

Every screen is sent as layout components (Components V2). A message cannot leave that form, so
with only one form any screen can replace any other.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import discord
from discord import ui

from bot.frontends.discord.rendering import layout, markdown
from bot.frontends.discord.rendering.markdown import cut
from bot.ui.screen import Field, Form, Screen

_NO_PINGS = discord.AllowedMentions.none()


@contextmanager
def message(screen: Screen, faces: layout.Faces) -> Iterator[dict[str, Any]]:
    """To be sent within the block."""
    view = layout.view(screen, faces)
    try:
        yield {"view": view, "allowed_mentions": _NO_PINGS}
    finally:
        layout.take_apart(view)


@contextmanager
def edit(screen: Screen, faces: layout.Faces) -> Iterator[dict[str, Any]]:
    """The message may be an older release's embed, which Discord wants cleared in the same edit."""
    with message(screen, faces) as content:
        yield {**content, "content": None, "embed": None}


def caption(screen: Screen) -> dict[str, Any]:
    """A screen's lines as plain content, to go with a file: layout components would hide it."""
    content = cut("\n".join(map(markdown.line, screen.lines)), 2_000)
    return {"content": content, "allowed_mentions": _NO_PINGS}


def modal(form: Form) -> ui.Modal:
    window = ui.Modal(title=cut(form.title, 45), custom_id=form.action, timeout=None)
    for field in form.fields:
        window.add_item(ui.Label(text=cut(field.label, 45), component=_entry(field)))
    window.stop()
    return window


def _entry(field: Field) -> ui.Item[ui.Modal]:
    if field.picker and field.picker.among == "members" and field.picker.most > 1:
        most = field.picker.most
        return ui.UserSelect(custom_id=field.name, max_values=most, required=field.required)
    return ui.TextInput(
        custom_id=field.name,
        style=discord.TextStyle.long if field.long else discord.TextStyle.short,
        default=field.value[: field.limit] or None,
        placeholder=cut(field.hint, 100) or None,
        required=field.required,
        max_length=field.limit,
    )
