"""Screens as text, and keys as presses."""

import os
import secrets
import shutil
import sys
import unicodedata
from collections.abc import Awaitable, Callable, Iterator
from pathlib import Path

import click

from bot.errors import Refusal
from bot.model.actor import OPERATOR, Actor
from bot.names import fold
from bot.runtime.workers import Progress
from bot.services import Services
from bot.text import clean
from bot.ui.chat import Chat, Rank, T
from bot.ui.routing import explain, route
from bot.ui.screen import Button, Form, Line, Screen, Tone
from bot.wording import Words

_COLOURS = {
    Tone.MAIN: "magenta",
    Tone.GOOD: "green",
    Tone.BAD: "red",
    Tone.NEUTRAL: None,
    Tone.EVENT: "yellow",
}
_SYNONYMS = {
    "?": "d",
    "idk": "d",
    "dunno": "d",
    "undo": "b",
    "guess": "g",
    "exit": "q",
    "\x7f": "b",
}
_ANSWERS_BY_NUMBER = dict(zip("12345", "ypdun", strict=True))


class InputEnded(Exception):
    """Ctrl-C, Ctrl-D, or the end of piped input."""


class TerminalChat(Chat):
    has_menus = False

    def __init__(self, locale: str, space: str | None = None, save_as: Path | None = None) -> None:
        self.actor = Actor(space or OPERATOR.space, OPERATOR.member)
        self.channel = secrets.token_hex(8)  # each terminal has a game of its own
        self.locale = locale
        self.buttons: list[Button] = []
        self._save_as = save_as
        self._form: Form | None = None
        self._unread: list[str] = []

    async def rank(self, moderator_role: str | None) -> Rank:
        return Rank.ADMIN

    async def tell(self, screen: Screen) -> None:
        click.echo("\n".join(_text(screen)))

    async def show(self, screen: Screen) -> None:
        self.buttons = [c for c in screen.controls if isinstance(c, Button) and c.key and c.enabled]
        await self.tell(screen)

    async def post(self, screen: Screen) -> str:
        await self.show(screen)
        return self.channel

    async def repaint(self, message: str, screen: Screen) -> bool:
        return False

    async def ask(self, form: Form) -> None:
        self._form = form

    async def send_file(self, name: str, content: bytes, screen: Screen) -> None:
        path = self._save_as or Path(name)
        try:
            _write_whole(path, content)
        except OSError as error:
            raise Refusal(
                "terminal-cannot-write", path=str(path), why=str(error.strerror)
            ) from None
        await self.tell(screen)

    async def with_progress(self, label: str, job: Callable[[Progress], Awaitable[T]]) -> T:
        if not sys.stderr.isatty():  # a log gets a line now and then
            return await super().with_progress(label, job)
        from rich.console import Console  # slow to import, and games need none of it
        from rich.progress import Progress as Bar

        with Bar(console=Console(stderr=True), transient=True) as bar:
            task = bar.add_task(label, total=1)
            return await job(lambda share: bar.update(task, completed=share))

    async def converse(self, services: Services, forgiving: bool = False) -> None:
        """Press keys for as long as screens offer any. Raises InputEnded.

        A refusal ends the conversation, unless `forgiving` has it explained and asked again.
        """
        while self.buttons:
            try:
                await self.press(services, self._choose().action)
                if form := self._form:
                    self._form = None
                    inputs = {field.name: read_line(field.label) for field in form.fields}
                    await self.press(services, form.action, **inputs)
            except Refusal as refusal:
                if not forgiving:
                    raise
                await explain(services, self, refusal)

    async def press(self, services: Services, action: str, **inputs: str) -> None:
        target, arguments = route(action)
        await target.run(services, self, *arguments, **inputs)

    def button(self, typed: str) -> Button | None:
        """The button with this key or label."""
        typed = unicodedata.normalize("NFKC", typed).lower()
        for key in (typed, _SYNONYMS.get(typed), _ANSWERS_BY_NUMBER.get(typed)):
            for button in self.buttons:
                if key == button.key or fold(typed) == fold(button.label):
                    return button
        return None

    def _choose(self) -> Button:
        keys = [f"{click.style(f'[{b.key}]', bold=True)} {clean(b.label)}" for b in self.buttons]
        click.echo("  ".join(keys))
        while not (button := self.button(typed := self._key())):
            if typed.lower() == "q":
                raise InputEnded
            if typed.strip() and not sys.stdin.isatty():
                click.echo(Words(self.locale)("terminal-unknown-key", key=clean(typed)), err=True)
        click.secho(f"> {clean(button.label)}\n", dim=True)
        return button

    def _key(self) -> str:
        """One key from a terminal. From a pipe, a line: a word, a key, or a run of answers."""
        if sys.stdin.isatty():
            try:
                return click.getchar()
            except (KeyboardInterrupt, EOFError):
                raise InputEnded from None
        if not self._unread:
            line = read_line()
            is_run = not self.button(line) and set(line.lower()) <= set("ypdunbgq?12345 ")
            self._unread = list(line.replace(" ", "")) if is_run and line else [line]
        return self._unread.pop(0)


def read_line(prompt: str = "") -> str:
    try:
        return input(f"{prompt} " if prompt else "").strip()
    except (KeyboardInterrupt, EOFError):
        raise InputEnded from None


def _write_whole(path: Path, content: bytes) -> None:
    """Any earlier file stays until the new one is all on disk.

    Not `click.open_file(atomic=True)`, which puts the file in place even after a failed write.
    """
    if path.exists() and not path.is_file():  # such as a pipe
        path.write_bytes(content)
        return
    path = path.resolve()
    part = path.with_name(f".hunch-{secrets.token_hex(4)}.part")
    try:
        with part.open("xb") as file:
            if path.exists():
                shutil.copymode(path, part)
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        part.replace(path)
    finally:
        part.unlink(missing_ok=True)


def _text(screen: Screen) -> Iterator[str]:
    if screen.kicker:
        yield click.style(clean(screen.kicker), dim=True)
    if screen.title:
        yield click.style(clean(screen.title), bold=True, fg=_COLOURS[screen.tone])
    if screen.subtitle:
        yield click.style(clean(screen.subtitle), italic=True)
    yield from filter(None, map(_line, (screen.spoken, *screen.lines)))
    for section in filter(None, screen.sections):
        lines = filter(None, map(_line, section.lines))
        if section.button:  # one of a list to choose from
            yield "  " + "  ".join((_line(Line(section.heading)), *lines))
        elif section.heading:
            yield "\n" + _line(Line(section.heading))
            yield from (f"  {line}" for line in lines)
        else:
            yield from lines
    if screen.footer:
        yield "\n" + click.style(clean(screen.footer), dim=True)


def _line(line: Line | str) -> str:
    if isinstance(line, str):
        return clean(line)
    if any(mention.id == OPERATOR.member for mention in line.mentions):
        return ""  # who is answering goes without saying here
    lead = click.style(clean(line.lead), bold=True) if line.lead else ""
    text = " ".join(filter(None, (lead, clean(line.text))))
    return click.style(text, dim=True) if line.small and text else text
