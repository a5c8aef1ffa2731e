"""The screen that asks which deck to play."""

from collections.abc import Callable, Sequence
from string import ascii_lowercase

from bot.dialogs.game.moods import Feeling
from bot.dialogs.parts import deck_title
from bot.model.decks import Listing
from bot.services.decks.edition import about
from bot.services.decks.tags import tag_key
from bot.ui.routing import Request
from bot.ui.screen import Button, Line, Menu, Mood, Option, Screen, Tone
from bot.wording import Words
from data import Tag

IN_A_ROW, IN_A_MENU = 5, 25
WELCOMING = Feeling(Mood.CURIOUS, "remarks-welcome")

SHOWCASE = {
    "characters": ("🎭", "start-characters"),
    "pokemon": ("⚡", "start-pokemon"),
    "animals": ("🦊", "start-animals"),
    "things": ("🍕", "start-things"),
}
"""Shipped decks, each with its emoji and the entry that gives examples."""

SHORTCUTS = (
    ("characters", Tag("medium", "Anime"), "🍥", "button-anime"),
    ("characters", Tag("medium", "Games"), "🎮", "button-games"),
    ("characters", Tag("medium", "Film and TV"), "🎬", "button-film"),
    ("characters", Tag("medium", "Real people"), "🌟", "button-real-people"),
)
"""Popular narrowings. They are named here so that no deck need be loaded to offer them."""


async def on_offer(request: Request) -> list[Listing]:
    """The decks to choose from: only the space's default, if it has one."""
    playable = list((await request.services.spaces.shelf(request.space)).playable.values())
    return playable[:1] if playable[0].name == request.settings.default_deck else playable


def chooser(
    decks: Sequence[Listing],
    words: Words,
    seed: int,
    choose: Callable[[str, tuple[str, ...]], str],
    pick: str,
) -> Screen:
    """`choose` gives the action for a deck and tags' keys; `pick` is the action of the menu."""
    shown = [deck for deck in decks if about(deck) and deck.name in SHOWCASE]
    others = [deck for deck in decks if deck not in shown]
    own, lines, buttons = others[:IN_A_ROW], [], []
    for number, deck in enumerate((*own, *shown), start=1):
        button = Button(deck_title(deck, words), choose(deck.name, ()), Tone.MAIN, key=str(number))
        if deck in shown:
            emoji, examples = SHOWCASE[deck.name]
            lines.append(Line(button.label, words(examples)))
            button = button._replace(emoji=emoji)
        buttons.append(button)
    shortcuts = [
        Button(words(label), choose(deck, (tag_key(tag),)), key=key, emoji=emoji)
        for (deck, tag, emoji, label), key in zip(SHORTCUTS, ascii_lowercase, strict=False)
        if any(each.name == deck for each in shown)
    ]
    rest = [Option(deck_title(deck, words), deck.name) for deck in others[IN_A_ROW:]]
    unlisted = len(rest[IN_A_MENU:])
    return Screen(
        title=words("start-choose-deck"),
        mood=WELCOMING.mood,
        remark=WELCOMING.remark(words, seed),
        lines=lines,
        footer=words("start-unlisted", count=unlisted) if unlisted else "",
        menu=Menu(words("start-more-decks"), pick, rest[:IN_A_MENU], single=True) if rest else None,
        rows=[buttons[: len(own)], buttons[len(own) :], shortcuts],
    )
