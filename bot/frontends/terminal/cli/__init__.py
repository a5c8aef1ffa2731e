"""The `hunch` command. Each verb imports what it needs when it runs, so that others start fast."""

import io
import sys

import click

from bot.frontends.terminal.cli import decks, games, operations


@click.group(commands=[*games.COMMANDS, decks.deck, *operations.COMMANDS])
@click.version_option(package_name="hunch-bot")
def hunch() -> None:
    """Guesses what you are thinking of, and finds things like the ones you name."""
    for stream in (sys.stdin, sys.stdout):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")  # not every console has every character
