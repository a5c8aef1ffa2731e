"""Exporting a deck."""

from bot.dialogs.parts import done
from bot.runtime.rates import LONG_JOB
from bot.ui.chat import Rank
from bot.ui.routing import Request, dialog


@dialog("export", Rank.MODERATOR, cost=LONG_JOB)
async def export(
    request: Request, deck: str, file_format: str | None, may_zip: bool = True
) -> None:
    words, transfers = request.words, request.services.transfers
    async with request.chat.progress(words("import-exporting")) as progress:
        name, content = await transfers.export(request.actor, deck, file_format, progress, may_zip)
    await request.chat.send_file(name, content, done(words("deck-exported")))
