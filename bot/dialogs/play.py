"""Taking turns in a game, and ending one."""

from collections.abc import Callable

from bot import limits
from bot.dialogs.board import PLAY, board, closed
from bot.dialogs.parts import CHOICES, done
from bot.errors import Refusal
from bot.services.match import Match
from bot.services.throttle import PRESS
from bot.storage.games import Phase, Session
from bot.ui.chat import Rank
from bot.ui.routing import Request, dialog
from bot.ui.screen import Field, Form

_CONTROLS: dict[str, Callable[[Match], None]] = {
    "b": Match.back,
    "g": Match.guess_now,
    "k": Match.keep_going,
    "0": lambda match: match.pick(None),
}


@dialog(PLAY, cost=PRESS)
async def turn(request: Request, game: str, version: str, key: str) -> None:
    if key == "q":
        position = await request.services.games.look(request.space, game)
        if not position.session.phase.running:
            return await request.chat.show(board(position))
        return await request.chat.show(closed(await quit_game(request, position.session)))
    if key == "t":
        return await _ask_name(request, game, version)
    return await _play(request, game, version, _act(key))


@dialog("named")
async def named(request: Request, game: str, version: str, name: str) -> None:
    await _play(request, game, version, lambda match: match.name(name))


@dialog("stop")
async def stop(request: Request) -> None:
    session = await request.services.games.running_in(request.space, request.chat.channel)
    if session is None:
        raise Refusal("game-none-here")
    await close_message(request, await quit_game(request, session))
    await request.chat.show(done(request.words("game-stopped")))


@dialog("use-buttons", cost=PRESS)
async def use_buttons(request: Request, game: str) -> None:
    """For a game on reactions, when the bot may not add or read them."""
    position = await request.services.games.fall_back_to_buttons(request.space, game)
    if position.session.message:
        await request.chat.repaint(position.session.message, board(position))


async def may_end(request: Request, session: Session) -> bool:
    return session.player == request.actor.member or await request.has_rank(Rank.MODERATOR)


async def quit_game(request: Request, session: Session) -> Session:
    if not await may_end(request, session):
        raise Refusal("game-not-yours-to-end")
    return await request.services.games.stop(request.space, session.id, Phase.QUIT)


async def close_message(request: Request, session: Session) -> None:
    if session.message and session.phase in (Phase.QUIT, Phase.ABANDONED):
        await request.chat.repaint(session.message, closed(session))


def _act(key: str) -> Callable[[Match], None]:
    if key in CHOICES:
        return lambda match: match.answer(CHOICES[key].answer)
    return _CONTROLS.get(key) or (lambda match: match.pick(int(key) - 1))


async def _play(request: Request, game: str, version: str, act: Callable[[Match], None]) -> None:
    """A press on a stale screen changes nothing, and brings the screen up to date."""
    games, message = request.services.games, request.chat.message
    position = await games.play(request.actor, game, int(version), act)
    if message and position.session.message is None:  # the bot went down just after posting it
        await games.attach(request.space, game, message)
    await request.chat.show(board(position))


async def _ask_name(request: Request, game: str, version: str) -> None:
    position = await request.services.games.look(request.space, game)
    if not position.session.admits(request.actor.member):
        raise Refusal("game-not-yours")
    if position.session.version != int(version):
        return await request.chat.show(board(position))
    words = request.words
    name = Field("name", words("field-what-it-was"), limits.NAME_LENGTH, required=True)
    return await request.chat.ask(Form(words("form-tell"), named.action(game, version), [name]))
