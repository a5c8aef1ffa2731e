"""Exporting a deck."""

from functools import partial

from bot.dialogs.parts import done
from bot.runtime.rates import LONG_JOB
from bot.ui.chat import Rank
from bot.ui.routing import Request, dialog


@dialog("export", Rank.MODERATOR, cost=LONG_JOB)
async def export(
    request: Request, deck: str, file_format: str | None, may_zip: bool = True
) -> None:
    words, transfers = request.words, request.services.transfers
    job = partial(transfers.export, request.actor, deck, file_format, may_zip=may_zip)
    name, content = await request.chat.with_progress(words("import-exporting"), job)
    await request.chat.send_file(name, content, done(words("deck-exported")))
