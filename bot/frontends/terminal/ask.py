"""`hunch ask`."""

import json

import click

from bot.dialogs.parts import nearest_choice
from bot.frontends.terminal.chat import TerminalChat
from bot.services import Services
from bot.services.questions.asking import Answered, Unsure
from bot.ui.screen import Screen
from bot.wording import Words


async def ask(
    services: Services, chat: TerminalChat, deck: str, item: str, typed: str, as_json: bool
) -> None:
    reply = await services.asking.ask(chat.actor.space, deck, item, typed)
    words = Words(chat.locale)
    if as_json:
        click.echo(json.dumps(_fields(reply, words.language)))
    else:
        await chat.show(_screen(reply, words))


def _fields(reply: Answered | Unsure, language: str) -> dict[str, str | float | None]:
    if isinstance(reply, Unsure):
        return {"question": None, "answer": None}
    return {"question": reply.question.in_language(language), "answer": reply.answer.value}


def _screen(reply: Answered | Unsure, words: Words) -> Screen:
    if isinstance(reply, Unsure):
        nearest = [question.in_language(words.language) for question in reply.nearest]
        return Screen(words("terminal-ask-unsure" if nearest else "terminal-ask-unknown"), nearest)
    choice = nearest_choice(reply.answer.value)
    return Screen(
        reply.question.in_language(words.language),
        [f"{choice.emoji} {words(choice.wording)}"],
        kicker=reply.item.in_language(words.language),
    )
