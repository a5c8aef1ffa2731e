"""The morning post: today's daily, with yesterday's answer and winners."""

from itertools import groupby
from operator import itemgetter

from bot.dialogs.daily import card
from bot.dialogs.riddle import clues
from bot.dialogs.riddle.board import thinking_of
from bot.errors import Undelivered
from bot.services.riddles.morning import ACTION, Bulletin, Yesterday
from bot.ui.chat import Rank
from bot.ui.routing import Request, dialog
from bot.ui.screen import Line, Mention, Mood, Screen, Section
from bot.wording import Words

WINNERS = 10


@dialog(ACTION, Rank.SCHEDULER)
async def post(request: Request) -> None:
    morning, chat = request.services.morning, request.chat
    if bulletin := await morning.claim(request.space, chat.channel, chat.locale):
        try:
            await chat.post(_screen(bulletin, request.words))
        except Undelivered:
            await morning.note_failure(request.space, bulletin.today.day)
            raise


def _screen(bulletin: Bulletin, words: Words) -> Screen:
    day, edition, _ = bulletin.today
    return Screen(
        kicker=clues.daily_heading(day, edition, words),
        title=thinking_of(edition, words),
        mood=Mood.SMUG,
        lines=[words("daily-invitation")],
        sections=[_yesterday(bulletin.yesterday, words)] if bulletin.yesterday else [],
        rows=[[card.play_button(words)]],
    )


def _yesterday(yesterday: Yesterday, words: Words) -> Section:
    item, picture, par, players, winners = yesterday
    lines: list[Line | str] = [words("daily-tally", solved=len(winners), players=players, par=par)]
    for turns, tied in groupby(winners[:WINNERS], itemgetter(1)):
        members = [Mention("member", member) for member, _ in tied]
        lines.append(Line(text=words("daily-in-turns", turns=turns), mentions=members))
    if len(winners) > WINNERS:
        lines.append(words("and-more", count=len(winners) - WINNERS))
    heading = words("daily-yesterday", name=item or words("riddle-removed"))
    return Section(heading, lines, picture)
