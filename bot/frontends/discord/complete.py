"""Autocomplete. It cannot be deferred, so a slow answer becomes an empty one."""

import asyncio
import logging
from collections.abc import Callable, Coroutine
from typing import Any

from discord.app_commands import Choice

from bot.dialogs.menus import pickers
from bot.dialogs.parts import COMMA, deck_title, split_names
from bot.dialogs.riddle.play import completions
from bot.errors import Refusal
from bot.frontends.discord.interaction import InteractionChat
from bot.frontends.discord.rendering.markdown import cut
from bot.frontends.discord.serving import Interaction
from bot.names import fold
from bot.runtime.rates import PRESS
from bot.services.riddles.calendar import complete_zone
from bot.ui.chat import Rank
from bot.ui.routing import Request, open_request
from bot.ui.screen import Option, Picker

log = logging.getLogger(__name__)

DEADLINE_SECONDS = 2.0
MOST_CHOICES = 25
_ITEMS_BEFORE_SERIES = 3

Options = dict[str, Any]  # the command's other options, as far as they have been typed
OptionSource = Callable[[Request, str, Options], Coroutine[Any, Any, list[Option]]]
Completer = Callable[[Interaction, str], Coroutine[Any, Any, list[Choice[str]]]]


def completer(source: OptionSource) -> Completer:
    """Wraps a source of options."""

    async def look_up(interaction: Interaction, typed: str) -> list[Option]:
        try:
            services, chat = interaction.client.services, InteractionChat(interaction)
            request = await open_request(services, chat, PRESS)
            return await source(request, typed, dict(iter(interaction.namespace)))
        except Refusal:
            return []
        except Exception:
            log.exception("Autocomplete failed")
            return []

    async def complete(interaction: Interaction, typed: str) -> list[Choice[str]]:
        try:
            async with asyncio.timeout(DEADLINE_SECONDS):
                # Shielded, so that a deck that is slow to load is ready for the next keystroke.
                pairs = await asyncio.shield(look_up(interaction, typed))
        except TimeoutError:
            return []
        return [
            Choice(name=cut(label, 100), value=value[:100]) for label, value in pairs[:MOST_CHOICES]
        ]

    return complete


@completer
async def decks(request: Request, typed: str, options: Options) -> list[Option]:
    listings = (await request.services.spaces.shelf(request.space)).listings
    pairs = [Option(deck_title(listing, request.words), listing.name) for listing in listings]
    return [pair for pair in pairs if any(fold(typed) in fold(name) for name in pair)]


@completer
async def any_items(request: Request, typed: str, options: Options) -> list[Option]:
    """The last of a list, in the deck of the names before it and beside it. Series come too."""
    *before, last = (name.strip() for name in COMMA.split(typed))
    others = [v for name, v in options.items() if name.startswith("item") and v and v != typed]
    beside = [name for each in (*before, *others) for name in split_names(each)]
    deck = options.get("deck")
    found = await (
        _items(request, last, deck, beside) if beside else _subjects(request, last, deck)
    )
    lead = "".join(f"{name}, " for name in before)
    lists = [Option(lead + label, lead + value) for label, value in found]
    return [option for option in lists if len(option.value) <= 100]


@completer
async def items_to_edit(request: Request, typed: str, options: Options) -> list[Option]:
    return await _items(request, typed, await _deck_to_edit(request, options), [])


@completer
async def examples(request: Request, typed: str, options: Options) -> list[Option]:
    return await _last_of_list(
        request, Picker("items", await _deck_to_edit(request, options)), typed
    )


@completer
async def tags(request: Request, typed: str, options: Options) -> list[Option]:
    return await _last_of_list(request, Picker("tags", options.get("deck") or ""), typed)


@completer
async def questions(request: Request, typed: str, options: Options) -> list[Option]:
    picker = Picker("questions", await _deck_to_edit(request, options))
    return await pickers.options(request, picker, typed)


@completer
async def riddle_turns(request: Request, typed: str, options: Options) -> list[Option]:
    game = await request.services.riddles.running(request.actor, request.chat.channel)
    return await completions(request, game, typed, MOST_CHOICES)


@completer
async def daily_turns(request: Request, typed: str, options: Options) -> list[Option]:
    game = await request.services.daily.running(request.actor)
    return await completions(request, game, typed, MOST_CHOICES) if game else []


@completer
async def time_zones(request: Request, typed: str, options: Options) -> list[Option]:
    zones = await request.services.workers.run(request.space, complete_zone, typed, MOST_CHOICES)
    return [Option(zone, zone) for zone in zones]


async def _items(request: Request, typed: str, deck: str | None, beside: list[str]) -> list[Option]:
    return await pickers.options(request, Picker("items", deck or ""), typed, beside)


async def _subjects(request: Request, typed: str, deck: str | None) -> list[Option]:
    found = await request.services.search.complete_subject(request.space, typed, deck)
    items, series = (pickers.named(each, request.words) for each in found)
    series = [option for option in series if option not in items]
    return [*items[:_ITEMS_BEFORE_SERIES], *series, *items[_ITEMS_BEFORE_SERIES:]]


async def _last_of_list(request: Request, picker: Picker, typed: str) -> list[Option]:
    *before, last = COMMA.split(typed)
    lead = "".join(f"{name.strip()}, " for name in before)
    lists = [lead + name for name, _ in await pickers.options(request, picker, last.strip())]
    return [Option(names, names) for names in lists if len(names) <= 100]


async def _deck_to_edit(request: Request, options: Options) -> str:
    if not await request.has_rank(Rank.MODERATOR):
        raise Refusal("moderators-only")
    return await request.services.spaces.deck_to_edit(request.actor, options.get("deck"))
