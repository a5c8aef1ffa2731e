"""Importing a file, and the questions on the way."""

from collections.abc import Awaitable, Callable
from dataclasses import replace
from functools import partial

from bot import limits
from bot.dialogs.parts import cancel, confirmation
from bot.dialogs.transfer.results import loss_lines, sheet_result
from bot.dialogs.transfer.uploads import Upload
from bot.files import AmbiguousScale, Scale
from bot.runtime.rates import LONG_JOB, PRESS
from bot.services.transfer.choices import Changes
from bot.services.transfer.losses import WouldLose
from bot.ui.chat import Rank
from bot.ui.routing import Request, dialog
from bot.ui.screen import Button, Field, Form, Tone, notice

_LONGEST_PASTE = 4_000


@dialog("import", Rank.MODERATOR, cost=LONG_JOB)
async def import_sheet(
    request: Request,
    name: str,
    filename: str,
    fetch: Callable[[], Awaitable[bytes]],
    changes: Changes | None = None,
    agreed: int | None = None,
) -> None:
    """The file is fetched only here, once the member is known to be a moderator."""
    upload = Upload(name, filename, agreed, changes or Changes())
    await import_upload(request, upload, await fetch())


@dialog("import-again", Rank.MODERATOR, cost=LONG_JOB)
async def import_again(request: Request, draft: str, scale: str = "") -> None:
    kept = await request.services.drafts.open(request.actor, draft, Upload)
    upload = kept.content
    if scale:
        upload = upload._replace(changes=upload.changes._replace(scale=Scale(scale)))
    await import_upload(request, upload, kept.file or b"")


@dialog("import-paste", Rank.MODERATOR, cost=PRESS)
async def paste(request: Request) -> None:
    """For a platform whose files are out of reach."""
    words = request.words
    name = Field("name", words("field-deck-name"), limits.DECK_NAME_LENGTH, required=True)
    table = Field("table", words("field-table"), _LONGEST_PASTE, required=True, long=True)
    fields = [name, table._replace(hint=words("hint-table"))]
    await request.chat.ask(Form(words("form-paste-table"), pasted.action(), fields))


@dialog("import-pasted", Rank.MODERATOR, cost=LONG_JOB)
async def pasted(request: Request, name: str, table: str) -> None:
    await import_upload(request, Upload(name, "", None), table.encode("utf-8-sig"))


async def import_upload(request: Request, upload: Upload, content: bytes) -> None:
    words, services, actor = request.words, request.services, request.actor
    name, filename, agreed, changes, _ = upload
    job = partial(
        services.transfers.import_sheet,
        actor,
        name,
        content,
        filename,
        changes=changes,
        agreed=agreed,
    )
    try:
        imported = await request.chat.with_progress(words("import-importing"), job)
    except AmbiguousScale as doubt:
        draft = await services.drafts.keep(actor, upload, content)
        buttons = [
            Button(words.of(each.phrase), import_again.action(draft, each), Tone.MAIN, key=str(n))
            for n, each in enumerate(doubt.scales, start=1)
        ]
        stop = Button(words("button-cancel"), cancel.action(), key="n")
        screen = notice(words.of(doubt.phrase), *buttons, stop)
    except WouldLose as refusal:
        draft = await services.drafts.keep(actor, upload._replace(agreed=refusal.version), content)
        question, retry = words.of(refusal.phrase), import_again.action(draft)
        screen = confirmation(words, question, words("button-replace"), retry)
        screen = replace(screen, lines=[question, *loss_lines(refusal.losses, words)])
    else:
        done = Upload.after(imported, filename)
        is_kept = request.chat.has_menus and len(content) <= limits.KEPT_FILE_BYTES
        draft = await services.drafts.keep(actor, done, content) if is_kept else ""
        screen = sheet_result(imported, words, draft)
        if not request.chat.has_menus:
            screen = replace(screen, footer=words("import-options"))
    await request.chat.show(screen)
