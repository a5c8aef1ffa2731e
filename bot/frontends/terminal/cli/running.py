"""What every verb needs: the settings, the services, and refusals turned into exit codes."""

import asyncio
from collections.abc import Awaitable, Callable, Coroutine
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from bot.errors import Refusal

if TYPE_CHECKING:
    from bot.config import Config
    from bot.frontends.terminal.chat import TerminalChat
    from bot.services import Services


def run(job: Callable[["Config"], Coroutine[Any, Any, None]]) -> None:
    from pydantic import ValidationError

    from bot.config import Config
    from bot.text import clean
    from bot.wording import Words

    try:
        config = Config()
    except ValidationError as error:  # its own text would quote the values, tokens included
        faults = [f"{str(fault['loc'][0]).upper()}: {fault['msg']}" for fault in error.errors()]
        raise click.ClickException("\n".join(faults)) from None
    try:
        asyncio.run(job(config))
    except Refusal as refusal:
        lines = Words(config.hunch_language).of(refusal.phrase).splitlines()
        raise click.ClickException("\n".join(map(clean, lines))) from None


def in_terminal(
    job: Callable[["Services", "TerminalChat"], Awaitable[None]],
    server: str | None = None,
    save_as: Path | None = None,
) -> None:
    from bot.frontends.terminal.chat import TerminalChat
    from bot.services import open_services

    async def with_services(config: "Config") -> None:
        async with open_services(config.database) as services:
            await job(services, TerminalChat(config.hunch_language, server, save_as))

    run(with_services)
