"""The leaderboard: private at first, and shown to the channel at a press."""

from collections.abc import Callable
from dataclasses import replace

from bot.dialogs.standing import collection
from bot.services.games.leaderboard import Placing, Rankings
from bot.ui.routing import Request, dialog
from bot.ui.screen import Button, Line, Mention, Mood, Screen, Section, Tone
from bot.wording import Words

WEEK, EVER = "week", "ever"
PLACES = 5
_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉", 4: "4️⃣", 5: "5️⃣"}


@dialog("leaderboard")
async def leaderboard(request: Request, period: str = WEEK) -> None:
    """Only the asker sees it, so it has their own places too."""
    words, rankings = request.words, await _rankings(request, period)
    share = Button(words("button-show-channel"), post.action(period), Tone.MAIN, any(rankings))
    screen = _screen(rankings, period, words, request.actor.member)
    buttons = [share, _other_period(period, words, leaderboard.action), collection.button(words)]
    await request.chat.show(replace(screen, rows=[buttons]))


@dialog("leaderboard-post")
async def post(request: Request, period: str) -> None:
    request.require_allowed_channel()
    await request.chat.post(await _public(request, period))


@dialog("leaderboard-turn")
async def turn(request: Request, period: str) -> None:
    await request.chat.show(await _public(request, period))


async def _public(request: Request, period: str) -> Screen:
    words = request.words
    screen = _screen(await _rankings(request, period), period, words)
    buttons = [_other_period(period, words, turn.action), collection.button(words)]
    return replace(screen, rows=[buttons])


async def _rankings(request: Request, period: str) -> Rankings:
    service = request.services.leaderboard
    return await (service.this_week if period == WEEK else service.all_time)(request.space)


def _screen(rankings: Rankings, period: str, words: Words, reader: str = "") -> Screen:
    is_week = period == WEEK
    streaks = words("leaderboard-live-streaks" if is_week else "leaderboard-best-streaks")
    boards = (
        (words("leaderboard-stumps"), rankings.stumps, "leaderboard-stump-count"),
        (words("leaderboard-riddles"), rankings.riddles, "leaderboard-riddle-count"),
        (streaks, rankings.streaks, "leaderboard-day-count"),
    )
    return Screen(
        title=words("leaderboard-week" if is_week else "leaderboard-ever"),
        sections=[
            Section(heading, _lines(places, unit, words, reader))
            for heading, places, unit in boards
        ],
        footer=words("leaderboard-rules"),
        mood=Mood.WARM,
        remark=words("leaderboard-remark"),
    )


def _lines(places: list[Placing], unit: str, words: Words, reader: str) -> list[Line]:
    """`unit` is the entry that words a score. For none, it says how to get one."""
    own = [place for place in places[PLACES:] if place.member == reader]
    return [
        Line(_MEDALS.get(rank, f"#{rank}"), words(unit, count=score), [Mention("member", member)])
        for rank, member, score in (*places[:PLACES], *own)
    ] or [Line(text=words(unit, count=0), small=True)]


def _other_period(period: str, words: Words, action: Callable[[str], str]) -> Button:
    if period == WEEK:
        return Button(words("button-all-time"), action(EVER))
    return Button(words("button-this-week"), action(WEEK))
