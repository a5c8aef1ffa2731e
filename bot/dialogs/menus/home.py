"""A menu of buttons, for a platform whose commands cannot carry subcommands and options."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from bot.dialogs.admin import settings
from bot.dialogs.daily.settings import configure as configure_daily
from bot.dialogs.decks import checkup, items, ownership, questions, removal, review
from bot.dialogs.help import game_buttons, show_help
from bot.dialogs.menus import pickers
from bot.dialogs.parts import deck_title, in_rows
from bot.dialogs.pictures import members
from bot.dialogs.privacy import ask_forget_me
from bot.dialogs.standing.collection import collection
from bot.dialogs.standing.leaderboard import leaderboard
from bot.dialogs.standing.stats import stats
from bot.dialogs.transfer import importing
from bot.runtime.rates import PRESS
from bot.ui.chat import Rank
from bot.ui.routing import Request, dialog
from bot.ui.screen import Button, Screen, Tone
from bot.wording import LANGUAGES, Words


@dialog("home", cost=PRESS)
async def home(request: Request, platform: str) -> None:
    words = request.words
    rows = [
        [
            *game_buttons(words),
            Button(words("button-similar"), pickers.for_similar.action()),
            Button(words("button-look-up"), pickers.item_to_show.action()),
        ],
        [
            Button(words("button-leaderboard"), leaderboard.action()),
            Button(words("button-collection"), collection.action()),
            Button(words("stats-title"), stats.action()),
        ],
        [
            Button(words("deck-list-title"), ownership.list_all.action()),
            Button(words("button-help"), show_help.action(platform)),
            Button(words("button-erase"), ask_forget_me.action()),
        ],
    ]
    if await request.has_rank(Rank.MODERATOR):
        waiting = await review.waiting(request)
        rows.append(
            [
                Button(words("button-edit-deck"), choose_deck.action()),
                Button(words("button-review", count=waiting), review.review.action()),
                Button(words("form-new-deck"), pickers.new_deck.action()),
                Button(words("form-paste-table"), importing.paste.action()),
                Button(words("settings-title"), choose_setting.action()),
            ]
        )
        rows.append([Button(words("form-members"), members.pick.action())])
    await request.chat.show(Screen(words("help-title"), [words("help-intro")], rows=rows))


@dialog("home-decks", Rank.MODERATOR, cost=PRESS)
async def choose_deck(request: Request) -> None:
    buttons = await _deck_buttons(request, deck_menu.action)
    await request.chat.show(_choice(request.words("home-which-deck"), buttons))


@dialog("home-deck", Rank.MODERATOR, cost=PRESS)
async def deck_menu(request: Request, deck: str) -> None:
    words, listing = request.words, await request.services.catalogue.listing(request.space, deck)
    if_own = [
        Button(words("button-rename-deck"), ownership.rename_form.action(deck)),
        Button(words("button-delete-deck"), ownership.delete.action(deck), Tone.BAD),
    ]
    add_members = Button(words("button-add-members"), members.pick.action(deck))
    rows = [
        [
            Button(words("button-add-question"), questions.new.action(deck), Tone.MAIN),
            Button(words("button-change-question"), pickers.question.action(deck)),
            Button(words("button-list-questions"), questions.list_all.action(deck)),
        ],
        [
            Button(words("button-add-item"), items.new.action(deck), Tone.MAIN),
            Button(words("button-change-item"), pickers.item_to_show.action(deck)),
            Button(words("button-remove-item"), pickers.item_to_remove.action(deck)),
            *([add_members] if listing.owner == request.space else []),
        ],
        [
            Button(words("button-check-deck"), checkup.check.action(deck)),
            Button(words("button-restore"), removal.hidden.action(deck)),
        ],
        [
            Button(words("button-drop-member"), pickers.member_to_forget.action(deck)),
            Button(words("button-reset-learning"), settings.ask_unlearn.action(deck)),
            *(if_own if listing.owner == request.space else []),
        ],
    ]
    title = words("home-deck-title", deck=deck_title(listing, words))
    await request.chat.show(Screen(title=title, rows=rows))


@dialog("home-settings", Rank.MODERATOR, cost=PRESS)
async def choose_setting(request: Request) -> None:
    words, other = request.words, "off" if request.settings.learning else "on"
    buttons = [
        Button(words("button-default-deck"), choose_default.action()),
        Button(words("settings-language"), choose_language.action()),
        Button(words(f"button-learning-{other}"), settings.set_learning.action(other)),
        Button(words("daily-title"), configure_daily.action()),
        Button(words("history-title"), settings.history.action()),
    ]
    screen = _choice(words("settings-title"), buttons)
    await request.chat.show(replace(screen, lines=[words("home-what-to-change")]))


@dialog("home-default", Rank.MODERATOR, cost=PRESS)
async def choose_default(request: Request) -> None:
    words, buttons = request.words, await _deck_buttons(request, settings.set_deck.action)
    none = Button(words("settings-no-deck"), settings.clear.action("deck"))
    await request.chat.show(_choice(words("settings-deck"), [*buttons, none]))


@dialog("home-language", Rank.MODERATOR, cost=PRESS)
async def choose_language(request: Request) -> None:
    names = {code: Words(code)("language-name") for code in LANGUAGES}
    names[""] = request.words("settings-own-language")
    buttons = [Button(name, settings.set_language.action(code)) for code, name in names.items()]
    await request.chat.show(_choice(request.words("settings-language"), buttons))


async def _deck_buttons(request: Request, action: Callable[[str], str]) -> list[Button]:
    return [
        Button(deck_title(listing, request.words), action(listing.name))
        for listing in (await request.services.spaces.shelf(request.space)).playable.values()
    ]


def _choice(title: str, buttons: Sequence[Button]) -> Screen:
    return Screen(title=title, rows=in_rows(buttons))
