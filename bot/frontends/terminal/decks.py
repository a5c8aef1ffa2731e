"""The `hunch deck` verbs that need more than a dialog: files, progress and prompts."""

import asyncio
from functools import partial
from pathlib import Path

import click

from bot import limits
from bot.dialogs.parts import done
from bot.dialogs.transfer import importing
from bot.dialogs.transfer.results import loss_lines, ratings_result
from bot.errors import Refusal
from bot.frontends.terminal.chat import InputEnded, TerminalChat
from bot.services import Services
from bot.services.editing.ownership import ANY_VERSION
from bot.services.transfer.choices import Changes
from bot.ui.screen import Screen, notice
from bot.wording import Words


async def import_sheet(
    services: Services, chat: TerminalChat, name: str, path: Path, changes: Changes, yes: bool
) -> None:
    def read() -> bytes:
        with path.open("rb") as file:
            return file.read(limits.FILE_BYTES + 1)  # enough to be refused

    agreed = ANY_VERSION if yes else None
    await importing.import_sheet.run(
        services, chat, name, path.name, lambda: asyncio.to_thread(read), changes, agreed
    )
    await confirm(services, chat)


async def import_ratings(
    services: Services,
    chat: TerminalChat,
    name: str,
    paths: tuple[Path, Path],
    min_rating: float,
    yes: bool,
) -> None:
    words, transfers = Words(chat.locale), services.transfers
    job = partial(transfers.read_ratings, chat.actor, name, paths, min_rating)
    read = await chat.with_progress(words("import-importing"), job)
    if read.losses and not yes:
        question = words("import-would-lose", deck=read.name)
        await chat.tell(Screen(lines=[question, *loss_lines(read.losses, words)]))
        try:
            if not click.confirm(words("button-replace")):
                return await chat.tell(notice(words("cancelled")))
        except click.Abort:
            raise Refusal("terminal-no-answer") from None
    await transfers.store_ratings(chat.actor, read)
    return await chat.show(ratings_result(read, words))


async def share(services: Services, chat: TerminalChat, name: str, shared: bool) -> None:
    name = await services.decks.share(chat.actor, name, shared)
    key = "terminal-deck-shared" if shared else "terminal-deck-private"
    await chat.show(done(Words(chat.locale)(key, deck=name)))


async def confirm(services: Services, chat: TerminalChat) -> None:
    """Have the user settle whatever the dialog has asked."""
    try:
        await chat.converse(services)
    except InputEnded:
        raise Refusal("terminal-no-answer") from None
