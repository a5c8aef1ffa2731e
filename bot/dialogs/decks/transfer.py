"""Importing and exporting decks."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import NamedTuple

from bot.dialogs.decks.labelling import CHECK
from bot.dialogs.game.pieces import AGAIN
from bot.dialogs.parts import cancel, confirmation, deck_size, done
from bot.errors import Undelivered
from bot.files import AmbiguousScale, Scale
from bot.files.records import Progress
from bot.runtime.rates import LONG_JOB
from bot.services.decks.ownership import NeedsConsent
from bot.services.transfer.transfers import Imported
from bot.ui.chat import Rank
from bot.ui.routing import Request, action, dialog
from bot.ui.screen import Button, Screen, Tone, bar, notice
from bot.wording import Words
from engine import Deck

PROGRESS_SECONDS = 2.0


class Upload(NamedTuple):
    name: str
    filename: str
    agreed: int | None


@dialog("import", Rank.MODERATOR, cost=LONG_JOB)
async def import_sheet(
    request: Request,
    name: str,
    filename: str,
    fetch: Callable[[], Awaitable[bytes]],
    scale: str = "",
    agreed: int | None = None,
) -> None:
    """The file is fetched only here, once the member is known to be a moderator."""
    words, services, content = request.words, request.services, await fetch()

    async def keep(version: int | None) -> str:
        return await services.drafts.keep(request.actor, Upload(name, filename, version), content)

    def job(progress: Progress) -> Awaitable[Imported]:
        chosen = Scale(scale) if scale else None
        return services.transfers.import_sheet(
            request.actor, name, content, filename, progress, chosen, agreed
        )

    try:
        screen = summary(await _with_progress(request, job), words)
    except AmbiguousScale as doubt:
        draft = await keep(agreed)
        buttons = [
            Button(words.of(each.phrase), import_again.action(draft, each), Tone.MAIN, key=str(n))
            for n, each in enumerate(doubt.choices, start=1)
        ]
        stop = Button(words("button-cancel"), cancel.action(), key="n")
        screen = notice(words.of(doubt.phrase), *buttons, stop)
    except NeedsConsent as loss:
        retry = import_again.action(await keep(loss.version), scale)
        screen = confirmation(words, words.of(loss.phrase), words("button-replace"), retry)
    await request.chat.show(screen)


@dialog("import-again", Rank.MODERATOR, cost=LONG_JOB)
async def import_again(request: Request, draft: str, scale: str) -> None:
    kept = await request.services.drafts.open(request.actor, draft, Upload)
    name, filename, agreed = kept.content

    async def fetch() -> bytes:
        return kept.file or b""

    await import_sheet(request, name, filename, fetch, scale, agreed)


@dialog("export", Rank.MODERATOR, cost=LONG_JOB)
async def export(request: Request, deck: str, file_format: str | None) -> None:
    name, content = await request.services.transfers.export(request.actor, deck, file_format)
    await request.chat.send_file(name, content, done(request.words("deck-exported")))


def summary(imported: Imported, words: Words) -> Screen:
    deck, name = imported.deck, imported.name
    buttons = []
    if isinstance(deck, Deck):
        buttons = [
            Button(words("button-play"), action(AGAIN, name, ""), Tone.MAIN),
            Button(words("button-check-deck"), action(CHECK, name)),
        ]
    lines = [" · ".join(deck_size(deck, words)), *map(words.of, imported.notes)]
    shadows = imported.replaced is not None and imported.replaced.owner is None
    if shadows:
        lines.append(words("deck-shadows-shipped", deck=name))
    elif any(imported.loss):
        lines.append(words("deck-lost", **imported.loss._asdict()))
    title = words(
        "deck-updated" if imported.replaced and not shadows else "deck-imported", deck=name
    )
    return Screen(title=title, lines=lines, tone=Tone.GOOD, rows=[buttons])


async def _with_progress(
    request: Request, job: Callable[[Progress], Awaitable[Imported]]
) -> Imported:
    shares = [0.0]
    running = asyncio.ensure_future(job(shares.append))
    while not (await asyncio.wait([running], timeout=PROGRESS_SECONDS))[0]:
        with suppress(Undelivered):
            await request.chat.show(notice(request.words("deck-importing", bar=bar(shares[-1]))))
    return running.result()
