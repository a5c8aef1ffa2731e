"""Every conversation with Hunch, written once for all front ends. Importing registers them."""

from bot.dialogs import (
    checkup,
    decks,
    entries,
    files,
    general,
    home,
    items,
    labelling,
    pickers,
    play,
    questions,
    review,
    settings,
    similar,
    start,
)

__all__ = [
    "checkup",
    "decks",
    "entries",
    "files",
    "general",
    "home",
    "items",
    "labelling",
    "pickers",
    "play",
    "questions",
    "review",
    "settings",
    "similar",
    "start",
]
