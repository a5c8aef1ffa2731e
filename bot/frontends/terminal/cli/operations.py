"""The verbs that run the bot and look after it."""

import asyncio
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING

import click

from bot.errors import Refusal
from bot.frontends.terminal.cli.running import run

if TYPE_CHECKING:
    from bot.config import Config

_FILE = click.Path(dir_okay=False, path_type=Path)


@click.command()
def discord() -> None:
    """Run the Discord bot with the token in DISCORD_TOKEN."""
    from bot.frontends.discord import process

    run(process.run)


@click.command()
def slack() -> None:
    """Run the Slack bot with SLACK_BOT_TOKEN and SLACK_APP_TOKEN."""

    async def job(config: "Config") -> None:
        if find_spec("slack_bolt") is None:
            raise Refusal("extra-slack-missing")
        from bot.frontends.slack import process

        await process.run(config)

    run(job)


@click.command()
@click.argument("file", type=_FILE)
def backup(file: Path) -> None:
    """Copy the database to a new FILE. The bot may be running."""
    from bot.services.operations.database import back_up

    async def job(config: "Config") -> None:
        await asyncio.to_thread(back_up, config.database, file)
        _say(config, "backup-done", file)

    run(job)


@click.command()
@click.argument("file", type=_FILE)
def restore(file: Path) -> None:
    """Replace the database with the backup in FILE, keeping the old one."""
    from bot.services.operations.database import restore

    async def job(config: "Config") -> None:
        kept = await asyncio.to_thread(restore, config.database, file)
        _say(config, "restore-done", config.database)
        if kept:
            _say(config, "restore-kept", kept)

    run(job)


@click.command()
def doctor() -> None:
    """Check the settings, the database and the decks."""
    from bot.frontends.terminal.doctor import report

    run(lambda config: asyncio.to_thread(report, config))


def _say(config: "Config", key: str, path: Path) -> None:
    from bot.wording import Words

    click.echo(Words(config.hunch_language)(key, path=click.format_filename(path)))


COMMANDS = (discord, slack, backup, restore, doctor)
