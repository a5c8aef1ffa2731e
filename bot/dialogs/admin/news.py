"""A private word after a command: a suggestion was accepted, or some are waiting."""

from contextlib import suppress

from bot.dialogs.decks import review
from bot.dialogs.parts import done
from bot.errors import Refusal, Undelivered
from bot.services import Services
from bot.ui.chat import Chat, Rank
from bot.ui.routing import Request, open_request
from bot.ui.screen import Button, Tone, notice


async def follow_command(services: Services, chat: Chat) -> None:
    """The command has been answered, so a failure here is not worth a word."""
    if chat.is_server and not (chat.has_asked or chat.was_refused):
        with suppress(Refusal, Undelivered), services.in_flight.counted():
            services.in_flight.require_open()
            await _tell(await open_request(services, chat, cost=0))


async def _tell(request: Request) -> None:
    words, news, actor = request.words, request.services.news, request.actor
    if items := await news.take_accepted(actor):
        await request.chat.tell(done(words("news-accepted", names=tuple(items))))
    if not (news.is_due_a_reminder(actor) and await request.has_rank(Rank.MODERATOR)):
        return
    if waiting := await review.waiting(request):
        news.reminded(actor)
        button = Button(words("button-review", count=waiting), review.review.action(), Tone.MAIN)
        await request.chat.tell(notice(words("news-waiting", count=waiting), button))
