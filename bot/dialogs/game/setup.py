"""A game's setup: from a command's options, and to and from a button's id."""

from dataclasses import replace

from bot.dialogs.parts import split_names
from bot.model.games.base import Setup
from bot.services.decks.tags import generation_keys
from bot.ui.routing import Request

FIRST_DECK = "pokemon"  # the one with generations
_ANYONE, _REACTIONS, _VOTE = "a", "r", "v"


async def narrowed(
    request: Request, setup: Setup, tags: str | None, generations: str | None = None
) -> Setup:
    """The setup with the tags that were typed. Without a deck, they choose one."""
    deck, keys = setup.deck, generation_keys(generations or "")
    if keys:
        deck = deck or FIRST_DECK
    if names := split_names(tags):
        deck, named = await request.services.search.tags(request.space, names, deck or None)
        keys += tuple(key for key in named if key not in keys)
    return replace(setup, deck=deck, tags=keys)


def pack_setup(setup: Setup) -> tuple[str, str]:
    """The deck, and the other choices as a list that is short enough for a button."""
    letters = [_ANYONE] * setup.anyone + [_REACTIONS] * setup.reactions + [_VOTE] * setup.vote
    return setup.deck, ",".join((*letters, *setup.tags))


def unpack_setup(deck: str, choices: str) -> Setup:
    parts = choices.split(",")
    tags = tuple(part for part in parts if part and not part.isalpha())
    return Setup(deck, _ANYONE in parts, _REACTIONS in parts, tags, _VOTE in parts)
