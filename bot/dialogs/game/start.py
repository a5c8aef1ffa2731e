"""Starting a guessing game."""

import hashlib
import secrets
from dataclasses import replace
from functools import partial

from bot.dialogs.game import channel
from bot.dialogs.game.chooser import chooser, on_offer
from bot.dialogs.game.pieces import AGAIN, heading
from bot.dialogs.game.play import use_buttons
from bot.dialogs.game.setup import narrowed, pack_setup, unpack_setup
from bot.dialogs.parts import CHOICES, done
from bot.model.games.base import Setup
from bot.model.games.guessing import GuessingGame
from bot.model.games.voting import VotingGame
from bot.ui.chat import Chat
from bot.ui.routing import Request, dialog
from bot.ui.screen import notice


@dialog("akinator")
async def akinator(
    request: Request,
    deck: str | None = None,
    anyone: bool = False,
    reactions: bool = False,
    generations: str | None = None,
    tags: str | None = None,
    vote: bool = False,
) -> None:
    request.require_allowed_channel()
    setup = Setup(deck or "", anyone and not vote, reactions, vote=vote)
    await _start(request, await narrowed(request, setup, tags, generations))


@dialog("chosen")
async def chosen(request: Request, deck: str, choices: str, owner: str) -> None:
    """The choice of deck turns into the game, but only for the member who asked for it."""
    in_place = owner == _token(request.actor.member)
    await _start(request, unpack_setup(deck, choices), in_place=in_place)


@dialog("chosen-from-menu")
async def chosen_from_menu(request: Request, choices: str, owner: str, picked: list[str]) -> None:
    await chosen(request, picked[0], choices, owner)


@dialog(AGAIN)
async def again(request: Request, deck: str, choices: str) -> None:
    await _start(request, unpack_setup(deck, choices))


@dialog("restart")
async def restart(request: Request, deck: str, choices: str, game: str) -> None:
    await channel.quit_if_running(request, game)
    await _start(request, unpack_setup(deck, choices))


@dialog("thread")
async def in_thread(request: Request, deck: str, choices: str) -> None:
    request.require_allowed_channel()
    setup, words = unpack_setup(deck, choices), request.words
    title = words("start-thread-title")
    if deck:
        edition = await request.services.games.edition_for(request.space, setup)
        title = words("start-thread-title-deck", deck=heading(setup, edition, words))
    await _start(replace(request, chat=await request.chat.open_thread(title)), setup)
    await request.chat.show(done(request.words("start-thread-opened")))


async def _start(request: Request, setup: Setup, in_place: bool = False) -> None:
    request.require_allowed_channel()
    if not setup.deck:
        return await _choose_deck(request, setup)
    chat, games = request.chat, request.services.games
    setup, apology = _workable_vote(setup, chat)
    wanted_reactions, mode = setup.reactions, VotingGame if setup.vote else GuessingGame
    edition = await games.edition_for(request.space, setup)
    setup = replace(setup, deck=edition.name, reactions=wanted_reactions and chat.can_react)
    if not await _make_room(request, setup):
        return None
    language = request.words.language
    view = await games.start(mode, request.actor, chat.channel, setup, language, edition)
    message = await channel.put_up(request, view, in_place)
    emoji = [choice.emoji for choice in CHOICES.values()]
    if wanted_reactions and not (setup.reactions and await chat.add_reactions(message, emoji)):
        if setup.reactions:
            await use_buttons(request, view.game.id)
        await chat.tell(notice(request.words("start-no-reactions")))
    if apology:
        await chat.tell(notice(request.words(apology)))
    return None


def _workable_vote(setup: Setup, chat: Chat) -> tuple[Setup, str | None]:
    """The setup without what a vote cannot have here, and the entry that says so."""
    if setup.vote and not chat.can_repaint:
        return replace(setup, vote=False, anyone=True), "vote-needs-bot"
    if setup.vote and setup.reactions:
        return replace(setup, reactions=False), "vote-no-reactions"
    return setup, None


async def _choose_deck(request: Request, setup: Setup) -> None:
    playable = await on_offer(request)
    if len(playable) == 1:
        return await _start(request, replace(setup, deck=playable[0].name))
    if not await _make_room(request, setup):
        return None
    owner = _token(request.actor.member)

    def choose(deck: str, tags: tuple[str, ...]) -> str:
        return chosen.action(*pack_setup(replace(setup, deck=deck, tags=tags)), owner)

    pick = chosen_from_menu.action(pack_setup(setup)[1], owner)
    await request.chat.post(chooser(playable, request.words, secrets.randbits(32), choose, pick))
    return None


async def _make_room(request: Request, setup: Setup) -> bool:
    packed = pack_setup(setup)
    return await channel.make_room(
        request, in_thread.action(*packed), partial(restart.action, *packed)
    )


def _token(member: str) -> str:
    return hashlib.blake2s(member.encode(), digest_size=4).hexdigest()
