"""A screen as one container of Discord's layout components, within their limits."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace

import discord
from discord import ui

from bot.frontends.discord.rendering import markdown
from bot.frontends.discord.rendering.attachments import lasting
from bot.frontends.discord.rendering.markdown import cut, escape
from bot.model.pictures import Picture
from bot.ui.screen import Button, Line, Link, Menu, Mood, Screen, Section, Tone

TEXT_LENGTH, COMPONENTS = 4_000, 40  # in a whole message

Faces = Mapping[Mood, discord.Emoji]
Part = ui.Item[ui.LayoutView]

_HOLDERS = (ui.Container, ui.Section, ui.ActionRow)
_COLOURS = {
    Tone.MAIN: 0x7C5CFF,
    Tone.GOOD: 0x2DB36B,
    Tone.BAD: 0xE5484D,
    Tone.NEUTRAL: 0x8B8D98,
    Tone.EVENT: 0xFFC933,
}
_STYLES = {
    Tone.MAIN: discord.ButtonStyle.primary,
    Tone.EVENT: discord.ButtonStyle.primary,
    Tone.GOOD: discord.ButtonStyle.success,
    Tone.BAD: discord.ButtonStyle.danger,
    Tone.NEUTRAL: discord.ButtonStyle.secondary,
}


def view(screen: Screen, faces: Faces) -> ui.LayoutView:
    """Where a message cannot hold everything, the rule goes first and then the pictures."""
    content, controls = list(_content(screen, faces)), _controls(screen)
    spare = COMPONENTS - 1 - sum(map(_size, (*content, *controls)))
    if spare < 0:
        content = list(_content(screen.without_pictures(), {}))
    elif spare and controls and screen.title:
        content.append(ui.Separator())
    parts = [*content, *controls] or [ui.TextDisplay("…")]
    container = ui.Container(*parts, accent_colour=_COLOURS[screen.tone])
    layout = ui.LayoutView(timeout=None).add_item(container)
    layout.stop()  # presses are routed by their ids, so discord.py need not keep it
    return layout


def take_apart(layout: ui.LayoutView) -> None:
    """Frees it now. Its parts point back at it, and would wait for a pause to collect garbage."""
    for part in list(layout.walk_children()):
        if isinstance(part, _HOLDERS):
            part.clear_items()
    layout.clear_items()


class _Allowance:
    """What is left of a message's text. Once it is spent, each further text is an ellipsis."""

    def __init__(self) -> None:
        self._left = TEXT_LENGTH - COMPONENTS

    def take(self, lines: Iterable[str]) -> str:
        text = "\n".join(lines).strip()
        if markdown.length(text) > self._left:
            text = cut(text, max(self._left, 1))
            whole_lines = text.rpartition("\n")[0]  # half a line may be half a link
            text = f"{whole_lines} …" if 2 * len(whole_lines) > len(text) else text
        self._left -= markdown.length(text)
        return text


def _size(part: Part) -> int:
    return 1 + (len(list(part.walk_children())) if isinstance(part, _HOLDERS) else 0)


def _content(screen: Screen, faces: Faces) -> Iterator[Part]:
    allowance = _Allowance()
    notes = (markdown.credit(screen.thumbnail), markdown.small(cut(screen.footer, 500)))
    foot = allowance.take(filter(None, notes))
    caption = allowance.take([markdown.credit(screen.picture)])
    face = faces.get(screen.mood) if screen.mood else None
    beside = screen.thumbnail or Picture.at(face.url if face else None)
    if head := allowance.take(_head(screen, face)):
        yield _with_accessory(head, _thumbnail(beside))
    if screen.picture:
        yield ui.MediaGallery(discord.MediaGalleryItem(lasting(screen.picture.url)))
    if caption:
        yield ui.TextDisplay(caption)
    yield from _sections([_with_face(each, faces) for each in screen.sections], allowance)
    if foot:
        yield ui.TextDisplay(foot)


def _head(screen: Screen, face: discord.Emoji | None) -> Iterator[str]:
    """The mascot stands beside the text, or in the line that it says if a picture is there."""
    if screen.kicker:
        yield markdown.small(screen.kicker)
    if screen.title:
        is_moment = screen.mood and screen.tone is not Tone.MAIN
        yield f"{'#' if is_moment else '##'} {escape(cut(screen.title, 256))}"
    if screen.subtitle:
        yield f"*{escape(screen.subtitle)}*"
    if screen.mood and screen.remark:
        said = markdown.line(screen.remark)
        yield said if face and not screen.thumbnail else f"{face or screen.mood.value} {said}"
    yield from map(markdown.line, screen.lines)


def _with_face(section: Section, faces: Faces) -> Section:
    face = faces.get(section.mood) if section.mood else None
    return replace(section, picture=Picture(face.url)) if face else section


def _sections(sections: Sequence[Section], allowance: _Allowance) -> Iterator[Part]:
    """Neighbours that are only text share a component."""
    plain: list[str] = []
    for section in filter(None, sections):
        heading = [Line(section.heading)] if section.heading else []
        lines = [markdown.line(each) for each in (*heading, *section.lines)]
        if not (section.picture or section.button):
            plain += ["", *lines]
            continue
        if plain:
            yield ui.TextDisplay(allowance.take(plain))
            plain = []
        text = allowance.take(filter(None, [*lines, markdown.credit(section.picture)])) or "…"
        button = _button(section.button) if section.button else None
        yield _with_accessory(text, _thumbnail(section.picture) or button)
        if section.picture and button:  # Discord has room for only one beside the text
            yield ui.ActionRow(button)
    if plain:
        yield ui.TextDisplay(allowance.take(plain))


def _with_accessory(text: str, accessory: Part | None) -> Part:
    return ui.Section(text, accessory=accessory) if accessory else ui.TextDisplay(text)


def _thumbnail(picture: Picture | None) -> Part | None:
    return ui.Thumbnail(lasting(picture.url)) if picture else None


def _controls(screen: Screen) -> list[Part]:
    """Buttons act on what is ticked above them, but a single choice is one more way on."""
    rows: list[Part] = [ui.ActionRow(*map(_button, row)) for row in screen.rows if row]
    if screen.menu:
        rows.insert(len(rows) if screen.menu.single else 0, ui.ActionRow(_menu(screen.menu)))
    return rows


def _menu(menu: Menu) -> Part:
    return ui.Select(
        custom_id=menu.action,
        placeholder=cut(menu.prompt, 150),
        options=[
            discord.SelectOption(label=cut(o.label, 100), value=o.value) for o in menu.options
        ],
        max_values=1 if menu.single else len(menu.options),
    )


def _button(control: Button | Link) -> Part:
    label = cut(control.label, 80)
    if isinstance(control, Link):
        return ui.Button(label=label, url=control.url)
    style = _STYLES[control.tone]
    return ui.Button(
        label=label,
        emoji=control.emoji or None,
        style=style,
        custom_id=control.action,
        disabled=not control.enabled,
    )
