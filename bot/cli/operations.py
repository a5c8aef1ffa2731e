"""The verbs that run the bot and look after it."""

import click

from bot.cli.running import run


@click.command()
def discord() -> None:
    """Run the Discord bot with the token in DISCORD_TOKEN."""
    from bot.frontends.discord import process

    run(process.run)


COMMANDS = (discord,)
