"""Screens as Block Kit messages, within its limits.

Slack's markup has no way to escape `*`, `_` or `~`, so none of it is used: all text goes into
plain_text objects or the text elements of rich_text, where nothing is parsed.
"""

import html
from collections.abc import Iterable, Iterator, Mapping, Sequence
from datetime import UTC, datetime
from itertools import groupby

from bot.frontends.slack.api import Json
from bot.model.pictures import Picture
from bot.text import excerpt
from bot.ui.screen import Button, Line, Link, Mention, Menu, Option, Screen, Section, Tone
from bot.wording import Words

# How an action_id starts.
PRESS, SAVE, TICK, PICK, LINK = "press", "save", "tick", "pick", "link"
HEADER_LENGTH = 150
TEXT_LENGTH = 3_000
LABEL_LENGTH = 75
CHECKBOXES = 10  # in one group

_STYLES = {Tone.MAIN: "primary", Tone.GOOD: "primary", Tone.BAD: "danger"}
_DATES = {"time": "{date_short} {time}", "countdown": "{time_secs}"}


def message(screen: Screen, words: Words, names: Mapping[str, str]) -> Json:
    """The arguments that send or replace a message. `names` has those of `members_in(screen)`."""
    texts = [screen.title, *(line for line in screen.lines if isinstance(line, str))]
    summary = excerpt(next(filter(None, texts), words("help-title")), 300)
    return {
        "blocks": [*_content(screen, names), *_controls(screen, words)],
        "text": html.escape(summary, quote=False).replace("@", "@\u200b"),  # for notifications
        "mrkdwn": False,
        "parse": "none",
        "unfurl_links": False,
        "unfurl_media": False,
    }


def members_in(screen: Screen) -> set[str]:
    lines = [*screen.lines, *(line for section in screen.sections for line in section.lines)]
    mentions = [each for line in lines if isinstance(line, Line) for each in line.mentions]
    return {mention.id for mention in mentions if mention.kind == "member"}


def plain(text: str, length: int) -> Json:
    return {"type": "plain_text", "text": excerpt(text, length), "emoji": False}


def option(choice: Option) -> Json:
    return {"text": plain(choice.label, LABEL_LENGTH), "value": choice.value}


def unescape(text: str) -> str:
    """Undo the three entities that Slack puts into what it sends, and no others."""
    return text.replace("&lt;", "<").replace("&gt;", ">").replace("&amp;", "&")


def _content(screen: Screen, names: Mapping[str, str]) -> Iterator[Json]:
    about = excerpt(screen.title, 200) or "…"
    if screen.kicker:
        yield _small(screen.kicker)
    if len(screen.title) > HEADER_LENGTH:  # a question must not be cut short
        yield _rich_text([Line(screen.title)], names)
    elif screen.title:
        yield {"type": "header", "text": plain(screen.title, HEADER_LENGTH)}
    lines = [screen.subtitle, screen.spoken, *screen.lines]
    yield from _body(lines, screen.thumbnail, about, names)
    if screen.picture:
        yield _image(screen.picture.url, about)
        yield from _credit(screen.picture)
    for section in filter(None, screen.sections):
        yield from _section(section, names)
    if screen.footer:
        yield _small(screen.footer)


def _section(section: Section, names: Mapping[str, str]) -> Iterator[Json]:
    lines = [Line(section.heading), *section.lines]
    button = _button(section.button, PRESS) if section.button and section.button.enabled else None
    if button and not section.picture:
        yield _beside(lines, button, names)
        return
    yield from _body(lines, section.picture, excerpt(section.heading, 200) or "…", names)
    if button:
        yield _actions([button])


def _body(
    lines: Sequence[Line | str], picture: Picture | None, about: str, names: Mapping[str, str]
) -> Iterator[Json]:
    if picture:
        yield _beside(list(_filled(lines)) or [about], _image(picture.url, about), names)
        yield from _credit(picture)
        return
    for is_small, run in groupby(_filled(lines), lambda line: line.small):
        if is_small:
            yield _small(*(_flat(line, names) for line in run))
        else:
            yield _rich_text(run, names)


def _beside(lines: Iterable[Line | str], accessory: Json, names: Mapping[str, str]) -> Json:
    """Rich text can have nothing beside it, so these lines lose their styles."""
    text = _plain_lines(*(_flat(line, names) for line in _filled(lines)))
    return {"type": "section", "text": text, "accessory": accessory}


def _filled(shown: Iterable[Line | str]) -> Iterator[Line]:
    lines = (Line(text=line) if isinstance(line, str) else line for line in shown)
    return (line for line in lines if line.lead or line.text or line.mentions)


def _plain_lines(*texts: str) -> Json:
    return {"type": "plain_text", "text": "\n".join(texts)[:TEXT_LENGTH] or "…", "emoji": False}


def _flat(line: Line, names: Mapping[str, str]) -> str:
    return " ".join(part.get("text") or part["fallback"] for part in _parts(line, names))


def _credit(picture: Picture) -> Iterator[Json]:
    if picture.credit and picture.link:
        yield _rich([_text("📷 "), {"type": "link", "url": picture.link, "text": picture.credit}])
    elif picture.credit:
        yield _small(f"📷 {picture.credit}")


def _small(*texts: str) -> Json:
    return {"type": "context", "elements": [_plain_lines(*texts)]}


def _image(url: str, about: str) -> Json:
    return {"type": "image", "image_url": url, "alt_text": about}


def _rich_text(lines: Iterable[Line], names: Mapping[str, str]) -> Json:
    elements: list[Json] = []
    for line in lines:
        for number, part in enumerate(_parts(line, names)):
            elements += [_text(" " if number else "\n"), part]
    return _rich(elements[1:])


def _rich(elements: Sequence[Json]) -> Json:
    return {"type": "rich_text", "elements": [{"type": "rich_text_section", "elements": elements}]}


def _parts(line: Line, names: Mapping[str, str]) -> Iterator[Json]:
    lead, text, mentions, _ = line
    if lead:
        yield _text(lead) | {"style": {"bold": True}}
    if text:
        yield _text(text)
    yield from (_mention(mention, names) for mention in mentions)


def _text(text: str) -> Json:
    return {"type": "text", "text": text[:TEXT_LENGTH]}


def _mention(mention: Mention, names: Mapping[str, str]) -> Json:
    """A member is written out by name, because Slack's own mention always notifies."""
    if form := _DATES.get(mention.kind):
        at = int(mention.id)
        utc = f"{datetime.fromtimestamp(at, UTC):%Y-%m-%d %H:%M} UTC"
        return {"type": "date", "timestamp": at, "format": form, "fallback": utc}
    if mention.kind == "channel":
        return {"type": "channel", "channel_id": mention.id}
    return _text(names.get(mention.id, mention.id))


def _controls(screen: Screen, words: Words) -> Iterator[Json]:
    """Slack has no disabled buttons, so those are left out."""
    if screen.menu and not screen.menu.single:
        yield from _menu(screen.menu, words)
    for row in screen.rows:
        if usable := [each for each in row if isinstance(each, Link) or each.enabled]:
            yield _actions([_button(each, f"{PRESS}{n}") for n, each in enumerate(usable)])
    if screen.menu and screen.menu.single:
        yield _select(screen.menu)


def _select(menu: Menu) -> Json:
    """A select has no value of its own, so its block's id says where it leads."""
    select = {
        "type": "static_select",
        "action_id": PICK,
        "placeholder": plain(menu.prompt, HEADER_LENGTH),
        "options": [option(each) for each in menu.options],
    }
    return _actions([select]) | {"block_id": menu.action}


def _menu(menu: Menu, words: Words) -> Iterator[Json]:
    """Slack reports each tick as it is made, so a button says when they are all there."""
    yield _small(menu.prompt)
    for first in range(0, len(menu.options), CHECKBOXES):
        options = [option(each) for each in menu.options[first : first + CHECKBOXES]]
        boxes = {"type": "checkboxes", "action_id": TICK, "options": options}
        # A new id for a new menu, or the client would carry the old ticks over.
        yield _actions([boxes]) | {"block_id": f"{menu.action}:{first}"}
    yield _actions([_button(Button(words("button-save"), menu.action, Tone.MAIN), SAVE)])


def _actions(elements: Sequence[Json]) -> Json:
    return {"type": "actions", "elements": elements}


def _button(control: Button | Link, action_id: str) -> Json:
    label = control.label if isinstance(control, Link) else f"{control.emoji} {control.label}"
    button = {"type": "button", "text": plain(label, LABEL_LENGTH)}
    if isinstance(control, Link):
        return button | {"action_id": f"{LINK}-{action_id}", "url": control.url}
    style = {"style": _STYLES[control.tone]} if control.tone in _STYLES else {}
    return button | {"action_id": action_id, "value": control.action, **style}
