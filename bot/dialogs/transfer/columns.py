"""Changing how an imported file is read: pick columns, then a kind or a wording."""

from collections.abc import Sequence
from typing import NamedTuple

from bot import limits
from bot.dialogs.parts import Page, in_rows, some
from bot.dialogs.transfer.importing import import_upload
from bot.dialogs.transfer.uploads import COLUMNS, SWAP, KeptColumn, Upload
from bot.errors import Refusal
from bot.files import ColumnKind
from bot.runtime.rates import LONG_JOB, PRESS
from bot.services.transfer.choices import Changes
from bot.text import excerpt
from bot.ui.chat import Rank
from bot.ui.routing import Request, dialog
from bot.ui.screen import Button, Field, Form, Menu, Option, Screen, Tone

_PAGE = 25
_SHOWN = 10


class PickedColumns(NamedTuple):
    upload: str  # its draft
    columns: tuple[KeptColumn, ...]


@dialog(COLUMNS, Rank.MODERATOR, cost=PRESS)
async def list_columns(request: Request, draft: str, number: str) -> None:
    words = request.words
    upload = await request.services.drafts.content(request.actor, draft, Upload)
    page = Page.of(len(upload.columns), _PAGE, number)
    options = [
        Option(f"{excerpt(column.heading, 35)} — {words.of(column.phrase)}", str(place))
        for place, column in list(enumerate(upload.columns))[page.span]
    ]
    screen = Screen(
        title=words("import-columns-title", deck=upload.name),
        lines=[words("import-columns-intro")],
        footer=page.caption(words),
        menu=Menu(words("import-columns-menu"), pick.action(draft), options),
        rows=[page.buttons(words, lambda to: list_columns.action(draft, to))],
    )
    await request.chat.show(screen)


@dialog("import-pick", Rank.MODERATOR, cost=PRESS)
async def pick(request: Request, draft: str, picked: Sequence[str] = ()) -> None:
    if not picked:
        raise Refusal("import-nothing-picked")
    words, drafts = request.words, request.services.drafts
    upload = await drafts.content(request.actor, draft, Upload)
    columns = tuple(upload.columns[int(place)] for place in picked)
    kept = await drafts.keep(request.actor, PickedColumns(draft, columns))
    kinds = [kind for kind in ColumnKind if kind is not ColumnKind.NAME or len(columns) == 1]
    buttons = [Button(words.of(kind.phrase), read_as.action(kept, kind)) for kind in kinds]
    others = [
        Button(words("button-judge-column"), read_as.action(kept, "")),
        Button(words("button-other-columns"), list_columns.action(draft, 0)),
    ]
    if len({column.example for column in columns}) == 1 and columns[0].example:
        others.insert(0, Button(words("button-reword-column"), ask_wording.action(kept), Tone.MAIN))
    lines = [
        " — ".join(filter(None, (excerpt(c.heading), words.of(c.phrase), excerpt(c.example, 80))))
        for c in columns
    ]
    title = words("import-pick-title")
    await request.chat.show(
        Screen(title, some(lines, words, _SHOWN), rows=[*in_rows(buttons), others])
    )


@dialog("import-read-as", Rank.MODERATOR, cost=LONG_JOB)
async def read_as(request: Request, draft: str, kind: str) -> None:
    """Without a kind, the columns are judged afresh."""
    picked = await request.services.drafts.content(request.actor, draft, PickedColumns)
    kinds = tuple((column.heading, ColumnKind(kind) if kind else None) for column in picked.columns)
    await _read_again(request, picked.upload, Changes(kinds=kinds))


@dialog("import-wording", Rank.MODERATOR, cost=PRESS)
async def ask_wording(request: Request, draft: str) -> None:
    words = request.words
    column = (await request.services.drafts.content(request.actor, draft, PickedColumns)).columns[0]
    is_one = column.kind is ColumnKind.ANSWERS
    field = Field(
        "wording",
        words("field-question" if is_one else "field-wording"),
        limits.QUESTION_LENGTH,
        value=column.example if is_one else column.wording,
        hint="" if is_one else words("hint-wording"),
    )
    await request.chat.ask(Form(words("form-reword-column"), reword.action(draft), [field]))


@dialog("import-reword", Rank.MODERATOR, cost=LONG_JOB)
async def reword(request: Request, draft: str, wording: str = "") -> None:
    picked = await request.services.drafts.content(request.actor, draft, PickedColumns)
    wordings = tuple((column.heading, wording) for column in picked.columns)
    await _read_again(request, picked.upload, Changes(wordings=wordings))


@dialog(SWAP, Rank.MODERATOR, cost=LONG_JOB)
async def swap(request: Request, draft: str, is_swapped: str) -> None:
    await _read_again(request, draft, Changes(swap=is_swapped == "1"))


async def _read_again(request: Request, draft: str, changes: Changes) -> None:
    kept = await request.services.drafts.open(request.actor, draft, Upload)
    await import_upload(request, kept.content._replace(changes=changes), kept.file or b"")
