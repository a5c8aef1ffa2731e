"""Opening the daily, and sharing its result. Its turns are those of any riddle."""

from bot.dialogs.daily import card
from bot.dialogs.riddle import play
from bot.model.games.riddle import DailyRiddle
from bot.ui.routing import Request, dialog


@dialog(card.OPEN)
async def daily(request: Request, text: str | None = None) -> None:
    """Always in a new private message, since the button that leads here may be on a public one."""
    request.require_allowed_channel()
    service = request.services.daily
    if text and (running := await service.running(request.actor)):
        return await play.typed(request, running.id, text)
    view = await service.open(request.actor, request.words.language)
    if text and view.game.phase.running:
        return await play.typed(request, view.game.id, text)
    return await request.chat.tell(await card.private(request, *view))


@dialog(card.SHARE)
async def share(request: Request, game: str) -> None:
    request.require_allowed_channel()
    riddle, edition = await request.services.riddles.finished(request.actor, game)
    assert isinstance(riddle, DailyRiddle)
    await request.chat.show(await card.private(request, riddle, edition, is_shared=True))
    await request.chat.post(await card.public(request, riddle, edition))
