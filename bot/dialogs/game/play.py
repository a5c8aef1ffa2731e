"""Taking turns in a guessing game."""

from bot import limits
from bot.dialogs.game.channel import board, press_quit, take_turn
from bot.dialogs.game.pieces import PLAY
from bot.dialogs.parts import CHOICES
from bot.errors import Refusal
from bot.model.games.base import Action
from bot.model.games.guessing import Back, GuessNow, KeepGoing, Name, Pick, Reply
from bot.runtime.rates import PRESS
from bot.ui.routing import Request, dialog
from bot.ui.screen import Field, Form

ACTIONS: dict[str, Action] = {
    **{key: Reply(choice.answer) for key, choice in CHOICES.items()},
    **{str(number + 1): Pick(number) for number in range(5)},
    "0": Pick(None),
    "b": Back(),
    "g": GuessNow(),
    "k": KeepGoing(),
}
"""By the last part of a button's id."""


@dialog(PLAY, cost=PRESS)
async def turn(request: Request, game: str, version: str, key: str) -> None:
    if key == "q":
        await press_quit(request, game)
    elif key == "t":
        await _ask_name(request, game, version)
    else:
        await take_turn(request, game, version, ACTIONS[key])


@dialog("named")
async def named(request: Request, game: str, version: str, name: str) -> None:
    await take_turn(request, game, version, Name(name))


@dialog("use-buttons", cost=PRESS)
async def use_buttons(request: Request, game: str) -> None:
    """For a game on reactions, when the bot may not add or read them."""
    view = await request.services.games.fall_back_to_buttons(request.space, game)
    if view.game.message:
        await request.chat.repaint(view.game.message, board(*view))


async def _ask_name(request: Request, game: str, version: str) -> None:
    view = await request.services.games.look(request.space, game)
    if not view.game.admits(request.actor.member):
        raise Refusal(view.game.NOT_ADMITTED)
    if view.game.version != int(version):
        return await request.chat.show(board(*view))
    words = request.words
    name = Field("name", words("field-what-it-was"), limits.NAME_LENGTH, required=True)
    return await request.chat.ask(Form(words("form-tell"), named.action(game, version), [name]))
