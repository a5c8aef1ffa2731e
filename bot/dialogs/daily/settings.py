"""Moderators' choices for the daily: its deck, its time zone, and a channel for a morning post."""

from dataclasses import replace
from typing import Any

from bot import limits
from bot.dialogs.parts import deck_title, in_rows
from bot.errors import Refusal
from bot.model.games.base import Setup
from bot.runtime.rates import PRESS
from bot.services.riddles import calendar
from bot.ui.chat import Rank
from bot.ui.routing import Request, dialog
from bot.ui.screen import Button, Field, Form, Line, Mention, Screen


@dialog("daily-settings", Rank.MODERATOR)
async def configure(
    request: Request,
    deck: str | None = None,
    time_zone: str | None = None,
    channel: str | None = None,
) -> None:
    """Changes what is given, and shows the rest."""
    services, changes = request.services, {}
    if deck:
        changes["daily_deck"] = (await services.games.edition_for(request.space, Setup(deck))).name
    if time_zone:
        changes["time_zone"] = await services.workers.run(
            request.space, calendar.zone_named, time_zone
        )
    if channel:
        changes["daily_channel"] = channel
    await _change(request, **changes)


@dialog("daily-post-here", Rank.MODERATOR)
async def post_here(request: Request) -> None:
    await _change(request, daily_channel=request.chat.channel)


@dialog("daily-no-post", Rank.MODERATOR)
async def stop_posting(request: Request) -> None:
    await _change(request, daily_channel=None)


@dialog("daily-decks", Rank.MODERATOR, cost=PRESS)
async def choose_deck(request: Request) -> None:
    words, shelf = request.words, await request.services.spaces.shelf(request.space)
    buttons = [
        Button(deck_title(d, words), configure.action(d.name)) for d in shelf.playable.values()
    ]
    await request.chat.show(Screen(title=words("daily-which-deck"), rows=in_rows(buttons[:25])))


@dialog("daily-zone", Rank.MODERATOR, cost=PRESS)
async def ask_zone(request: Request) -> None:
    words = request.words
    label, hint = words("field-time-zone"), words("hint-time-zone")
    field = Field("time_zone", label, limits.NAME_LENGTH, hint=hint, required=True)
    await request.chat.ask(Form(words("form-time-zone"), configure.action(), [field]))


async def _change(request: Request, **changes: Any) -> None:
    services = request.services
    if changes.get("daily_channel") and not request.chat.is_present:
        raise Refusal("daily-post-needs-bot")
    if changes:
        wanted = replace(request.settings, **changes)
        await services.morning.plan(request.space, wanted, request.words.language)
        await services.spaces.configure(
            request.actor, "settings-daily", lambda old: replace(old, **changes)
        )
    await request.chat.show(await _screen(request))


async def _screen(request: Request) -> Screen:
    words, services, space = request.words, request.services, request.space
    settings = await services.spaces.settings(space)
    edition = await services.daily.next_edition(space)
    lines: list[Line | str] = [
        Line(words("daily-deck"), deck_title(edition.listing, words)),
        Line(words("form-time-zone"), settings.time_zone),
    ]
    buttons = [
        Button(words("daily-deck"), choose_deck.action()),
        Button(words("form-time-zone"), ask_zone.action()),
    ]
    if settings.daily_channel != request.chat.channel:
        buttons.append(Button(words("button-post-here"), post_here.action()))
    if settings.daily_channel:
        where = [Mention("channel", settings.daily_channel)]
        lines.append(Line(words("daily-post"), f"{calendar.MORNING:%H:%M}", where))
        if await services.morning.last_failed(space):
            lines.append(words("daily-post-failed"))
        buttons.append(Button(words("button-stop-posting"), stop_posting.action()))
    else:
        lines.append(Line(words("daily-post"), words("off")))
    return Screen(words("daily-title"), lines, footer=words("daily-deck-note"), rows=[buttons])
