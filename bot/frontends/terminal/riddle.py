"""`hunch riddle` and `hunch daily`, which are played in whole lines where other games take keys."""

from contextlib import suppress
from dataclasses import replace

import click

from bot.dialogs.daily.play import daily
from bot.dialogs.riddle import play, start
from bot.errors import Refusal
from bot.frontends.terminal.chat import InputEnded, TerminalChat, read_line
from bot.frontends.terminal.play import piped_deck, play_out
from bot.services import Services
from bot.text import clean
from bot.ui.routing import explain
from bot.ui.screen import Button, Screen
from bot.wording import Words


class RiddleChat(TerminalChat):
    """Scrolling back shows the earlier answers, so a board in play leaves them out."""

    async def tell(self, screen: Screen) -> None:
        keyed = [c for c in screen.controls if isinstance(c, Button) and c.key]
        self.buttons = [*keyed, *self.buttons]
        if not keyed:
            return await super().tell(screen)
        await super().tell(replace(screen, sections=[], footer=""))
        for section in screen.sections:
            if section.button:
                click.echo(f"  {_keyed(section.button, section.heading)}")
        for row in screen.rows:
            if keys := [_keyed(each, each.label) for each in row if each in keyed]:
                click.echo("  " + "  ".join(keys))
        return None

    async def show(self, screen: Screen) -> None:
        self.buttons = []
        await self.tell(screen)

    async def converse(self, services: Services, forgiving: bool = True) -> None:
        """A line is a key if it is just that, and otherwise a question or a guess."""
        while self.buttons:
            typed = read_line("\n" + Words(self.locale)("terminal-riddle-prompt"))
            try:
                if button := next((b for b in self.buttons if b.key == typed.lower()), None):
                    await self.press(services, button.action)
                elif typed:
                    await play.ask.run(services, self, typed)
            except Refusal as refusal:
                await explain(services, self, refusal)


async def play_riddle(
    services: Services, terminal: TerminalChat, deck: str | None, tags: str | None
) -> None:
    chat = RiddleChat(terminal.locale)
    await start.riddle.run(services, chat, deck or piped_deck(tags), tags)
    await play_out(services, chat)


async def play_daily(services: Services, terminal: TerminalChat) -> None:
    """Leaving does not give up: the game waits for the rest of the day."""
    chat = RiddleChat(terminal.locale)
    await daily.run(services, chat)
    with suppress(InputEnded):
        await chat.converse(services)


def _keyed(button: Button, text: str) -> str:
    return f"{click.style(f'[{button.key}]', bold=True)} {clean(text)}"
