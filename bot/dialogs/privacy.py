"""Erasing one's own data."""

from bot.dialogs.parts import confirmation, done
from bot.ui.routing import Request, dialog


@dialog("forget-me-ask")
async def ask_forget_me(request: Request) -> None:
    words = request.words
    screen = confirmation(words, words("forget-confirm"), words("button-erase"), forget_me.action())
    await request.chat.show(screen)


@dialog("forget-me")
async def forget_me(request: Request) -> None:
    await request.services.retention.forget_member(request.actor.member)
    await request.chat.show(done(request.words("forget-done")))
