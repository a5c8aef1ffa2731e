"""The `hunch deck` verbs that need more than a dialog: files, progress and prompts."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from rich.console import Console
from rich.progress import Progress as Bar

from bot import limits
from bot.dialogs.decks import transfer
from bot.dialogs.parts import done
from bot.errors import Refusal
from bot.frontends.terminal.chat import InputEnded, TerminalChat
from bot.runtime.workers import Progress
from bot.services import Services
from bot.services.decks.ownership import ANY_VERSION
from bot.wording import Words


async def import_sheet(
    services: Services, chat: TerminalChat, name: str, path: Path, scale: str, yes: bool
) -> None:
    def read() -> bytes:
        with path.open("rb") as file:
            return file.read(limits.FILE_BYTES + 1)  # enough to be refused

    agreed = ANY_VERSION if yes else None
    await transfer.import_sheet.run(
        services, chat, name, path.name, lambda: asyncio.to_thread(read), scale, agreed
    )
    await confirm(services, chat)


async def import_ratings(
    services: Services, chat: TerminalChat, name: str, paths: tuple[Path, Path], min_rating: float
) -> None:
    words = Words(chat.locale)
    with _progress_bar(words("terminal-importing")) as progress:
        imported = await services.transfers.import_ratings(
            chat.actor, name, paths, min_rating, progress
        )
    await chat.show(transfer.summary(imported, words))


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


@contextmanager
def _progress_bar(label: str) -> Iterator[Progress]:
    with Bar(console=Console(stderr=True), transient=True) as bar:
        task = bar.add_task(label, total=1)
        yield lambda share: bar.update(task, completed=share)
