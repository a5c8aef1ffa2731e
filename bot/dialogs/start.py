"""Starting a game: choosing the deck, and finding room in the channel."""

import hashlib
import re
import unicodedata
from dataclasses import replace

from bot.dialogs.board import AGAIN, board, pack_setup, unpack_setup
from bot.dialogs.parts import CHOICES, deck_title, done, in_rows
from bot.dialogs.play import close_message, may_end, quit_game, use_buttons
from bot.errors import Refusal
from bot.services.library import UnknownDeck
from bot.services.match import Position
from bot.storage.games import Phase, Session, Setup
from bot.ui.chat import Undelivered
from bot.ui.routing import Request, dialog
from bot.ui.screen import Button, Link, Screen, Tone, notice

FIRST_DECK = "pokemon"  # the one with generations


@dialog("akinator")
async def akinator(
    request: Request,
    deck: str | None = None,
    anyone: bool = False,
    reactions: bool = False,
    generations: str | None = None,
) -> None:
    request.require_allowed_channel()
    setup = Setup(deck or "", anyone, reactions, _generations(generations or ""))
    playable = [d for d in await request.services.spaces.decks(request.space) if d.playable]
    if not deck and setup.generations:
        setup = replace(setup, deck=FIRST_DECK)
    elif not deck and (len(playable) == 1 or playable[0].name == request.settings.default_deck):
        setup = replace(setup, deck=playable[0].name)
    if setup.deck:
        return await _start(request, setup)
    if not await _make_room(request, setup):
        return None
    owner = _token(request.actor.member)
    buttons = [
        Button(
            deck_title(listing, request.words),
            chosen.action(*pack_setup(replace(setup, deck=listing.name)), owner),
            Tone.MAIN,
            key=str(number),
        )
        for number, listing in enumerate(playable[:25], start=1)
    ]
    await request.chat.post(Screen(title=request.words("start-choose-deck"), rows=in_rows(buttons)))
    return None


@dialog("chosen")
async def chosen(request: Request, deck: str, choices: str, owner: str) -> None:
    """The choice of deck turns into the game, but only for the member who asked for it."""
    in_place = owner == _token(request.actor.member)
    await _start(request, unpack_setup(deck, choices), in_place=in_place)


@dialog(AGAIN)
async def again(request: Request, deck: str, choices: str) -> None:
    await _resume(request, unpack_setup(deck, choices))


@dialog("restart")
async def restart(request: Request, deck: str, choices: str, game: str) -> None:
    session = await request.services.games.running_in(request.space, request.chat.channel)
    if session and session.id == game:
        await close_message(request, await quit_game(request, session))
    await _resume(request, unpack_setup(deck, choices))


@dialog("thread")
async def in_thread(request: Request, deck: str, choices: str) -> None:
    request.require_allowed_channel()
    thread = await request.chat.open_thread(request.words("start-thread-title"))
    await _resume(replace(request, chat=thread), unpack_setup(deck, choices))
    await request.chat.show(done(request.words("start-thread-opened")))


async def _resume(request: Request, setup: Setup) -> None:
    if setup.deck:
        await _start(request, setup)
    else:
        await akinator(request, None, setup.anyone, setup.reactions)


async def _start(request: Request, setup: Setup, in_place: bool = False) -> None:
    request.require_allowed_channel()
    chat, games = request.chat, request.services.games
    wanted_reactions = setup.reactions
    listing = await request.services.library.listing(request.space, setup.deck)
    setup = replace(setup, deck=listing.name, reactions=wanted_reactions and chat.can_react)
    await games.check_playable(request.space, setup)
    if not await _make_room(request, setup):
        return
    position = await games.start(request.actor, chat.channel, setup, request.words.language)
    game = position.session.id
    message = await _put_up(request, position, chat.message if in_place else None)
    await games.attach(request.space, game, message)
    emoji = [choice.emoji for choice in CHOICES.values()]
    if wanted_reactions and not (setup.reactions and await chat.add_reactions(message, emoji)):
        if setup.reactions:
            await use_buttons(request, game)
        await chat.tell(notice(request.words("start-no-reactions")))


async def _put_up(request: Request, position: Position, over: str | None) -> str:
    try:
        if over is None:
            return await request.chat.post(board(position))
        await request.chat.show(board(position))
    except Undelivered:  # a game that nobody can see must not hold the channel
        await request.services.games.stop(request.space, position.session.id, Phase.ABANDONED)
        raise
    return over


async def _make_room(request: Request, setup: Setup) -> bool:
    """End the channel's game if it is idle or lost. If it is not, offer the ways round it."""
    games = request.services.games
    running = await games.running_in(request.space, request.chat.channel)
    if running is None:
        return True
    if games.holds_channel(running, request.actor) and await _is_on_screen(request, running):
        await request.chat.tell(await _busy(request, running, setup))
        return False
    await close_message(request, await games.stop(request.space, running.id, Phase.ABANDONED))
    return True


async def _is_on_screen(request: Request, session: Session) -> bool:
    if session.message is None:
        return True
    try:
        position = await request.services.games.look(request.space, session.id)
    except UnknownDeck:
        return False
    return await request.chat.repaint(session.message, board(position))


async def _busy(request: Request, running: Session, setup: Setup) -> Screen:
    words, chat, packed = request.words, request.chat, pack_setup(setup)
    ways: list[Button | Link] = []
    if running.message and (url := chat.link_to(running.message)):
        ways.append(Link(words("button-go-to-game"), url))
    if chat.can_open_thread:
        ways.append(Button(words("button-new-thread"), in_thread.action(*packed), Tone.MAIN))
    if await may_end(request, running):
        ways.append(Button(words("button-restart"), restart.action(*packed, running.id), Tone.BAD))
    return notice(words("game-busy"), *ways)


def _generations(typed: str) -> tuple[int, ...]:
    """Reads a list such as 1-3, 5."""
    numbers: set[int] = set()
    plain = re.sub(r"\s*(?:[-–ー~〜]|to)\s*", "-", unicodedata.normalize("NFKC", typed).lower())
    for part in re.sub(r"gen(?:eration)?s?|and|第|世代|[,;、・]", " ", plain).split():
        span = re.fullmatch(r"([1-9]\d?)(?:-([1-9]\d?))?", part)
        if span is None:
            raise Refusal("game-bad-generations")
        first, last = sorted((int(span[1]), int(span[2] or span[1])))
        numbers.update(range(first, last + 1))
    if len(numbers) > 12:  # more than exist, and than a button's id could hold
        raise Refusal("game-bad-generations")
    return tuple(sorted(numbers))


def _token(member: str) -> str:
    return hashlib.blake2s(member.encode(), digest_size=4).hexdigest()
