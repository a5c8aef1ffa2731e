"""A game of any mode in its channel: finding room for it, putting it up, and ending it early."""

from collections.abc import Callable
from functools import partial, singledispatch
from typing import Any

from bot.dialogs.parts import done
from bot.dialogs.pictures.late import Illustrated
from bot.errors import Refusal, Undelivered
from bot.model.decks import QuestionDeck
from bot.model.games.base import Action, GameRecord, Phase
from bot.services.decks.edition import PlayableEdition
from bot.services.decks.shelf import NoSuchDeck
from bot.services.games.rules import GameView
from bot.ui.chat import Rank
from bot.ui.routing import Request, dialog, place_of
from bot.ui.screen import Button, Link, Screen, Tone, notice


@singledispatch
def board(game: GameRecord, edition: PlayableEdition) -> Screen:
    """The game as it stands. Each mode registers its own."""
    raise NotImplementedError(game.mode)


@singledispatch
def closed(game: GameRecord) -> Screen:
    """A game that was stopped, whose deck may be gone. Each mode registers its own."""
    raise NotImplementedError(game.mode)


def illustrated(request: Request, view: GameView[Any]) -> Illustrated[QuestionDeck]:
    """The board, to be repainted if its picture comes before the game moves on."""
    game = view.game

    async def is_current() -> bool:
        if not game.phase.running:
            return True
        now = await request.services.games.running_in(game.space, game.channel)
        return now is not None and (now.id, now.version) == (game.id, game.version)

    return Illustrated(request, view.edition, partial(board, game), is_current)


@dialog("stop")
async def stop(request: Request) -> None:
    game = await request.services.games.running_in(request.space, request.chat.channel)
    if game is None:
        raise Refusal("game-none-here")
    await close_message(request, await quit_game(request, game))
    await request.chat.show(done(request.words("game-stopped")))


async def take_turn(request: Request, game_id: str, version: str, action: Action) -> None:
    """A press on a stale screen changes nothing, and brings the screen up to date."""
    view = await request.services.games.play(request.actor, game_id, int(version), action)
    await adopt_message(request, view.game)
    await illustrated(request, view).show()


async def adopt_message(request: Request, game: GameRecord) -> None:
    """A game has no message on record if the bot went down just after posting it."""
    if request.chat.message and game.message is None:
        await request.services.games.attach(request.space, game.id, request.chat.message)


async def press_quit(request: Request, game_id: str) -> None:
    view = await request.services.games.look(request.space, game_id)
    if not view.game.phase.running:
        return await request.chat.show(board(*view))
    return await request.chat.show(closed(await quit_game(request, view.game)))


async def may_end(request: Request, game: GameRecord) -> bool:
    return game.player == request.actor.member or await request.has_rank(Rank.MODERATOR)


async def quit_game(request: Request, game: GameRecord) -> GameRecord:
    if not await may_end(request, game):
        raise Refusal("game-not-yours-to-end")
    return await request.services.games.stop(request.space, game.id, Phase.QUIT)


async def quit_if_running(request: Request, game_id: str) -> None:
    game = await request.services.games.running_in(request.space, request.chat.channel)
    if game and game.id == game_id:
        await close_message(request, await quit_game(request, game))


async def close_message(request: Request, game: GameRecord) -> None:
    if game.message and game.phase in (Phase.QUIT, Phase.ABANDONED):
        await request.services.repaints.claim(place_of(request.chat, game.message))
        await request.chat.repaint(game.message, closed(game))


async def put_up(request: Request, view: GameView[Any], in_place: bool = False) -> str:
    """Show a new game, in place of the message pressed or as a new one, and return its id."""
    chat, games = request.chat, request.services.games
    try:
        if in_place and (message := chat.message):
            await chat.show(board(*view))
        else:
            message = await chat.post(board(*view))
    except Undelivered:  # a game that nobody can see must not hold the channel
        await games.stop(request.space, view.game.id, Phase.ABANDONED)
        raise
    await games.attach(request.space, view.game.id, message)
    return message


async def make_room(request: Request, in_thread: str, instead_of: Callable[[str], str]) -> bool:
    """End the channel's game if it is idle or lost. If it is not, offer the ways round it.

    Those are the actions that start the new game in a thread, and instead of a game with some id.
    """
    words, chat, games = request.words, request.chat, request.services.games
    running = await games.running_in(request.space, chat.channel)
    if running is None:
        return True
    if not (games.holds_channel(running, request.actor) and await _is_on_screen(request, running)):
        await close_message(request, await games.stop(request.space, running.id, Phase.ABANDONED))
        return True
    ways: list[Button | Link] = []
    if running.message and (url := chat.link_to(running.message)):
        ways.append(Link(words("button-go-to-game"), url))
    if chat.can_open_thread:
        ways.append(Button(words("button-new-thread"), in_thread, Tone.MAIN))
    if await may_end(request, running):
        ways.append(Button(words("button-restart"), instead_of(running.id), Tone.BAD))
    await chat.tell(notice(words("game-busy"), *ways))
    return False


async def _is_on_screen(request: Request, game: GameRecord) -> bool:
    if game.message is None:
        return True
    try:
        view = await request.services.games.look(request.space, game.id)
    except NoSuchDeck:
        return False
    return await request.chat.repaint(game.message, board(*view))
