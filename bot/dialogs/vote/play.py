"""Voting, and showing the tally. Presses are only acknowledged; the clock does the painting."""

from functools import partial

from bot.dialogs.game import channel
from bot.dialogs.parts import CHOICES
from bot.dialogs.pictures.late import Illustrated
from bot.dialogs.vote.board import VOTE, board
from bot.model.decks import QuestionDeck
from bot.runtime.rates import PRESS
from bot.services.games.polls import COUNT, PollView
from bot.ui.chat import Rank
from bot.ui.routing import Request, dialog


@dialog(VOTE, cost=PRESS)
async def vote(request: Request, game: str, version: str, key: str) -> None:
    services, chat = request.services, request.chat
    view = await services.polls.vote(request.actor, game, int(version), CHOICES[key].answer)
    if view is None:
        return await chat.acknowledge()
    await channel.adopt_message(request, view.game)
    return await _illustrated(request, view).show()


@dialog(COUNT, Rank.SCHEDULER)
async def count(request: Request, game: str, shown: str) -> None:
    view = await request.services.polls.count(request.space, game, shown)
    if view and view.game.message:
        await _illustrated(request, view).repaint(view.game.message)


def _illustrated(request: Request, view: PollView) -> Illustrated[QuestionDeck]:
    return Illustrated(request, view.edition, partial(board, view.game, poll=view.poll))
