"""Starting a riddle in a channel."""

from dataclasses import replace
from functools import partial

from bot.dialogs.game import channel
from bot.dialogs.game.chooser import chooser, on_offer
from bot.dialogs.game.setup import narrowed, unpack_setup
from bot.dialogs.parts import done
from bot.dialogs.riddle.recap import AGAIN, packed
from bot.model.games.base import Setup
from bot.ui.routing import Request, dialog


@dialog("riddle")
async def riddle(request: Request, deck: str | None = None, tags: str | None = None) -> None:
    request.require_allowed_channel()
    await _start(request, await narrowed(request, Setup(deck or ""), tags))


@dialog("riddle-deck")
async def chosen(request: Request, deck: str, choices: str) -> None:
    """The riddle is everyone's, so whoever chooses turns the choice into it."""
    await _start(request, unpack_setup(deck, choices), in_place=True)


@dialog("riddle-menu")
async def chosen_from_menu(request: Request, picked: list[str]) -> None:
    await chosen(request, picked[0], "")


@dialog(AGAIN)
async def again(request: Request, deck: str, choices: str) -> None:
    await _start(request, unpack_setup(deck, choices))


@dialog("riddle-anew")
async def restart(request: Request, deck: str, choices: str, game: str) -> None:
    await channel.quit_if_running(request, game)
    await _start(request, unpack_setup(deck, choices))


@dialog("riddle-thread")
async def in_thread(request: Request, deck: str, choices: str) -> None:
    request.require_allowed_channel()
    thread = await request.chat.open_thread(request.words("riddle-name"))
    await _start(replace(request, chat=thread), unpack_setup(deck, choices))
    await request.chat.show(done(request.words("start-thread-opened")))


async def _start(request: Request, setup: Setup, in_place: bool = False) -> None:
    request.require_allowed_channel()
    if not setup.deck:
        return await _choose_deck(request)
    edition = await request.services.games.edition_for(request.space, setup)
    setup = replace(setup, deck=edition.name)
    if await _make_room(request, setup):
        where = request.actor, request.chat.channel
        view = await request.services.riddles.start(*where, setup, request.words.language, edition)
        await channel.put_up(request, view, in_place)
    return None


async def _choose_deck(request: Request) -> None:
    words, decks = request.words, await on_offer(request)
    if len(decks) == 1:
        await _start(request, Setup(decks[0].name))
    elif await _make_room(request, Setup("")):
        screen = chooser(decks, words, 0, _choice, chosen_from_menu.action())
        title, remark = words("riddle-choose-deck"), words("riddle-remark-choose")
        await request.chat.post(replace(screen, title=title, remark=remark))


def _choice(deck: str, tags: tuple[str, ...]) -> str:
    return chosen.action(*packed(Setup(deck, tags=tags)))


async def _make_room(request: Request, setup: Setup) -> bool:
    arguments = packed(setup)
    return await channel.make_room(
        request, in_thread.action(*arguments), partial(restart.action, *arguments)
    )
