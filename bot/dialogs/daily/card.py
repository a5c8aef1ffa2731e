"""A member's daily as they see it, and as they can show it without giving anything away."""

from dataclasses import replace

from bot.dialogs.game import channel
from bot.dialogs.riddle import clues, recap
from bot.dialogs.riddle.board import board
from bot.model.actor import Actor
from bot.model.games.base import Phase
from bot.model.games.riddle import DailyRiddle
from bot.services.decks.edition import PlayableEdition
from bot.services.riddles import judging
from bot.ui.routing import Request, action
from bot.ui.screen import Button, Line, Mention, Screen, Tone
from bot.wording import Words

OPEN, SHARE = "daily", "daily-share"
SQUARES_IN_A_ROW = 5


async def private(
    request: Request, game: DailyRiddle, edition: PlayableEdition, is_shared: bool = False
) -> Screen:
    screen, words = board(game, edition), Words(game.language)
    if game.phase not in (Phase.WON, Phase.LOST):
        return screen
    opening = await request.services.daily.opening(game.space, game.day + 1)
    upcoming = Line(text=words("daily-next"), mentions=[Mention("time", str(int(opening)))])
    share = Button(words("button-share"), action(SHARE, game.id), Tone.MAIN, not is_shared)
    return replace(
        screen,
        lines=[*screen.lines, *_grid(game), await _streak(request, game, words), upcoming],
        rows=[[share, *screen.rows[0]]],
    )


async def public(request: Request, game: DailyRiddle, edition: PlayableEdition) -> Screen:
    words = request.words
    return Screen(
        kicker=clues.heading(game, edition, words),
        title=recap.score(game, words),
        lines=[
            *_grid(game),
            await _streak(request, game, words),
            Line(text=words("daily-played-by"), mentions=[Mention("member", game.player)]),
        ],
        footer=words("daily-legend"),
        tone=Tone.GOOD if game.phase is Phase.WON else Tone.NEUTRAL,
        rows=[[play_button(words)]],
    )


@channel.closed.register
def closed(game: DailyRiddle) -> Screen:
    words = Words(game.language)
    return Screen(lines=[words("daily-closed")], tone=Tone.NEUTRAL, rows=[[play_button(words)]])


def play_button(words: Words) -> Button:
    return Button(words("button-daily"), action(OPEN), Tone.MAIN)


def _grid(game: DailyRiddle) -> list[str]:
    squares = list(map(_square, judging.turns(game)))
    starts = range(0, len(squares), SQUARES_IN_A_ROW)
    return ["".join(squares[start : start + SQUARES_IN_A_ROW]) for start in starts]


def _square(turn: judging.Turn) -> str:
    """By how far the turn narrowed the field. Its answer would be a clue for others."""
    if turn.clue.prompt.is_guess:
        return clues.SOLVED if turn.clue.answer > 0 else "🟥"
    if turn.ruled_out < judging.WASTED:
        return "⬜"
    return "🟩" if turn.ruled_out >= judging.STRONG else "🟨"


async def _streak(request: Request, game: DailyRiddle, words: Words) -> str:
    current, best = await request.services.daily.streak(Actor(game.space, game.player))
    return words("daily-streak", current=current if game.phase is Phase.WON else 0, best=best)
