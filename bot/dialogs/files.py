"""Importing and exporting decks."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress

from bot.dialogs.board import AGAIN
from bot.dialogs.labelling import CHECK
from bot.dialogs.parts import cancel, confirmation, done
from bot.files import AmbiguousScale, Scale
from bot.files.records import Progress
from bot.services.decks import Imported, WouldDrop
from bot.services.throttle import LONG_JOB
from bot.ui.chat import Rank, Undelivered
from bot.ui.routing import Request, action, dialog
from bot.ui.screen import Button, Screen, Tone, bar, notice
from bot.wording import Words
from engine import Deck

PROGRESS_SECONDS = 2.0


@dialog("import", Rank.MODERATOR, cost=LONG_JOB)
async def import_sheet(
    request: Request,
    name: str,
    filename: str,
    fetch: Callable[[], Awaitable[bytes]],
    scale: str = "",
    may_drop: bool = False,
) -> None:
    """The file is fetched only here, once the member is known to be a moderator."""
    words, services, content = request.words, request.services, await fetch()

    async def retry_with(*choices: tuple[str, bool]) -> list[str]:
        draft = await services.drafts.keep(request.actor, (name, filename), content)
        return [import_again.action(draft, chosen, int(drop)) for chosen, drop in choices]

    def job(progress: Progress) -> Awaitable[Imported]:
        chosen = Scale(scale) if scale else None
        return services.decks.import_sheet(
            request.actor, name, content, filename, progress, chosen, may_drop
        )

    try:
        screen = summary(await _with_progress(request, job), words)
    except AmbiguousScale as doubt:
        actions = await retry_with(*((choice, may_drop) for choice in doubt.choices))
        buttons = [
            Button(words.of(choice.phrase), retry, Tone.MAIN, key=str(number))
            for number, (choice, retry) in enumerate(zip(doubt.choices, actions, strict=True), 1)
        ]
        stop = Button(words("button-cancel"), cancel.action(), key="n")
        screen = notice(words.of(doubt.phrase), *buttons, stop)
    except WouldDrop as loss:
        [retry] = await retry_with((scale, True))
        screen = confirmation(words, words.of(loss.phrase), words("button-replace"), retry)
    await request.chat.show(screen)


@dialog("import-again", Rank.MODERATOR, cost=LONG_JOB)
async def import_again(request: Request, draft: str, scale: str, may_drop: str) -> None:
    kept = await request.services.drafts.open(request.actor, draft)
    name, filename = kept.content

    async def fetch() -> bytes:
        return kept.file or b""

    await import_sheet(request, name, filename, fetch, scale, may_drop == "1")


@dialog("export", Rank.MODERATOR, cost=LONG_JOB)
async def export(request: Request, deck: str, file_format: str) -> None:
    name = (await request.services.library.listing(request.space, deck)).name
    content = await request.services.decks.export(request.actor, name, file_format)
    screen = done(request.words("deck-exported", deck=name))
    await request.chat.send_file(f"{name}.{file_format}", content, screen)


def summary(imported: Imported, words: Words) -> Screen:
    deck, name = imported.deck, imported.name
    facts = [words("deck-items", count=len(deck.items))]
    buttons = []
    if isinstance(deck, Deck):
        facts.append(words("deck-questions", count=len(deck.questions)))
        buttons = [
            Button(words("button-play"), action(AGAIN, name, ""), Tone.MAIN),
            Button(words("button-check-deck"), action(CHECK, name)),
        ]
    lines = [" · ".join(facts), *map(words.of, imported.notes)]
    shadows = imported.replaced is not None and imported.replaced.owner is None
    if shadows:
        lines.append(words("deck-shadows-shipped", deck=name))
    elif any(imported.dropped):
        items, questions = imported.dropped
        lines.append(words("deck-dropped", items=items, questions=questions))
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
