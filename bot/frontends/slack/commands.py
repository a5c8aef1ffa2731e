"""The slash commands. Each has one line of free text, which is read here and handed to a dialog."""

import re
from collections.abc import Awaitable, Callable

from bot.dialogs.daily.play import daily
from bot.dialogs.decks import review
from bot.dialogs.game import channel, start
from bot.dialogs.help import show_help
from bot.dialogs.menus import home, pickers
from bot.dialogs.parts import split_names
from bot.dialogs.privacy import ask_forget_me
from bot.dialogs.riddle.play import ask
from bot.dialogs.riddle.start import riddle
from bot.dialogs.similar import matches
from bot.dialogs.standing.collection import collection
from bot.dialogs.standing.leaderboard import leaderboard
from bot.dialogs.standing.stats import stats
from bot.frontends.slack.ids import PLATFORM
from bot.frontends.slack.render import unescape
from bot.services import Services
from bot.ui.chat import Chat
from bot.ui.routing import press

_ANYONE = re.compile(r"(?<!\S)anyone(?!\S)", re.IGNORECASE)
_VOTE = re.compile(r"(?<!\S)(?:vote|投票)(?!\S)", re.IGNORECASE)
_GENERATIONS = re.compile(r"(?<!\S)gen(?:eration)?s?[\s:]*(?=\d)", re.IGNORECASE)
_DECK = re.compile(r"(?<![^\s,])deck:", re.IGNORECASE)
_TAGS = re.compile(r"(?<!\S)tags?:", re.IGNORECASE)
_LINKED = re.compile(r"<(?!@)(?:[^<>|]*\|)?([^<>]*)>")
_OTHER_SERIES = re.compile(r"(?<![^\s,])other[ -](?:series|families)(?: only)?(?![^\s,])", re.I)
_SHORTCUTS = {
    "help": show_help.action(PLATFORM),
    "stop": channel.stop.action(),
    "stats": stats.action(),
    "leaderboard": leaderboard.action(),
    "collection": collection.action(),
    "forget-me": ask_forget_me.action(),
    "review": review.review.action(),
}


def as_typed(sent: str) -> str:
    """To say who is mentioned, Slack also makes links of names such as Booking.com."""
    return unescape(_LINKED.sub(r"\1", sent)).strip()


async def akinator(services: Services, chat: Chat, text: str) -> None:
    """/akinator [deck] [anyone | vote] [gen 1-3] [tags: anime, games]"""
    if text.lower() == "help":
        return await hunch(services, chat, text)
    text, anyone = _ANYONE.subn("", text)
    text, vote = _VOTE.subn("", text)
    text, tags = _split(_TAGS, text)
    deck, generations = _split(_GENERATIONS, _DECK.sub("", text))
    return await start.akinator.serve(
        services,
        chat,
        deck or None,
        bool(anyone),
        generations=generations,
        tags=tags,
        vote=bool(vote),
    )


async def pose_riddle(services: Services, chat: Chat, text: str) -> None:
    """/riddle [deck] [tags: anime, games]"""
    if text.lower() == "help":
        return await hunch(services, chat, text)
    deck, tags = _split(_TAGS, _DECK.sub("", text))
    return await riddle.serve(services, chat, deck or None, tags)


async def ask_riddle(services: Services, chat: Chat, text: str) -> None:
    """/ask [question or name]"""
    await ask.serve(services, chat, text)


async def play_daily(services: Services, chat: Chat, text: str) -> None:
    """/daily [question or name]"""
    if text.lower() == "help":
        return await hunch(services, chat, text)
    return await daily.serve(services, chat, text)


async def find_similar(services: Services, chat: Chat, text: str) -> None:
    """/similar [name, name…] [other series] [tags: games] [deck: name]"""
    text, other_series = _OTHER_SERIES.subn("", text)
    typed, _ = _split(_TAGS, _split(_DECK, text)[0])
    deck, _ = _split(_TAGS, _split(_DECK, text)[1])  # the two come in either order
    tags, _ = _split(_DECK, _split(_TAGS, text)[1])
    if split_names(typed):
        await matches.similar.serve(services, chat, [typed], deck or None, tags, bool(other_series))
    else:
        await pickers.for_similar.serve(services, chat, deck)


async def hunch(services: Services, chat: Chat, text: str) -> None:
    """/hunch [shortcut]. Anything else brings up the menu."""
    shortcut = "-".join(text.lower().split())
    await press(services, chat, _SHORTCUTS.get(shortcut, home.home.action(PLATFORM)))


def _split(marker: re.Pattern[str], text: str) -> tuple[str, str]:
    before, *after = marker.split(text, maxsplit=1)
    return before.strip(), "".join(after).strip()


COMMANDS: dict[str, Callable[[Services, Chat, str], Awaitable[None]]] = {
    "/akinator": akinator,
    "/riddle": pose_riddle,
    "/ask": ask_riddle,
    "/daily": play_daily,
    "/similar": find_similar,
    "/hunch": hunch,
}
