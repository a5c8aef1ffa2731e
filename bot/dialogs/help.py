"""Help and credits."""

import data
from bot.dialogs.daily import card
from bot.dialogs.game.start import akinator
from bot.dialogs.riddle.start import riddle
from bot.ui.routing import Request, action, dialog
from bot.ui.screen import Button, Line, Mood, Screen, Section, Tone
from bot.wording import Words

WITH_A_MENU = ("slack",)


@dialog("help")
async def show_help(request: Request, platform: str) -> None:
    """Each line of the catalogue's help is a command, a dash, and what it does."""
    words = request.words

    def section(audience: str) -> Section:
        entries = words(f"help-{platform}-{audience}").splitlines()
        lines = [Line(name, use) for name, _, use in (e.partition(" — ") for e in entries)]
        return Section(words(f"help-for-{audience}"), lines)

    menu = [Button(words("button-home"), action("home", platform))] * (platform in WITH_A_MENU)
    screen = Screen(
        title=words("help-title"),
        lines=[words("help-intro")],
        sections=[*_things_to_try(words), section("everyone"), section("moderators")],
        footer=words("help-footer"),
        rows=[game_buttons(words), [Button(words("button-credits"), show_credits.action()), *menu]],
    )
    await request.chat.show(screen)


def game_buttons(words: Words) -> list[Button]:
    return [
        Button(words("button-play"), akinator.action(), Tone.MAIN),
        Button(words("button-riddle"), riddle.action(), Tone.MAIN),
        card.play_button(words),
    ]


@dialog("credits")
async def show_credits(request: Request) -> None:
    language = request.words.language
    decks = map(data.about, data.names())
    sections = [Section(deck.title(language), [deck.credits(language)]) for deck in decks]
    await request.chat.tell(Screen(title=request.words("credits-title"), sections=sections))


def _things_to_try(words: Words) -> list[Section]:
    """Each entry has a heading, what the game is, and a glimpse of it."""
    games = {"help-akinator": Mood.CURIOUS, "help-riddle": Mood.SMUG, "help-daily": Mood.WARM}
    sections = []
    for entry, mood in games.items():
        heading, what, glimpse = words(entry).splitlines()
        sections.append(Section(heading, [what, Line(text=glimpse, small=True)], mood=mood))
    return sections
