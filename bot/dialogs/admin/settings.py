"""A server's settings, its say over learning, and its record of changes."""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from bot import limits
from bot.dialogs.parts import confirmation, deck_title, done
from bot.errors import Refusal
from bot.model.spaces import Settings
from bot.runtime.rates import PRESS
from bot.ui.chat import Rank
from bot.ui.routing import Request, dialog
from bot.ui.screen import Button, Line, Mention, Screen, Tone
from bot.wording import Words

HISTORY_PAGE = 15
_CLEARED: dict[str, Callable[[Settings], Settings]] = {
    "deck": lambda old: replace(old, default_deck=None),
    "channels": lambda old: replace(old, channels=()),
    "role": lambda old: replace(old, moderator_role=None),
    "language": lambda old: replace(old, language=None),
}


class Unlearning(NamedTuple):
    deck: str | None
    member: str | None


@dialog("settings", Rank.MODERATOR)
async def show(request: Request, clearable: str = "") -> None:
    """With a key of _CLEARED, it also offers to clear that setting."""
    settings = await request.services.spaces.settings(request.space)
    words = Words(settings.language or request.chat.locale)  # it may have just changed
    channels = [Mention("channel", channel) for channel in settings.channels]
    roles = [Mention("role", settings.moderator_role)] if settings.moderator_role else []
    language = words("language-name") if settings.language else words("settings-own-language")
    first = (await request.services.spaces.shelf(request.space)).listings[0]
    deck = deck_title(first, words) if first.name == settings.default_deck else None
    lines = [
        Line(words("settings-deck"), deck or words("settings-no-deck")),
        Line(words("settings-language"), language),
        Line(words("settings-learning"), words("on" if settings.learning else "off")),
    ]
    if request.chat.has_roles:
        lines += [
            Line(words("settings-channels"), "" if channels else words("settings-all"), channels),
            Line(words("settings-role"), "" if roles else words("settings-no-role"), roles),
        ]
    buttons = []
    if clearable and _CLEARED[clearable](settings) != settings:
        label = words("button-clear", setting=words(f"settings-{clearable}"))
        buttons.append(Button(label, clear.action(clearable), Tone.BAD))
    await request.chat.show(Screen(title=words("settings-title"), lines=lines, rows=[buttons]))


@dialog("settings-clear", Rank.MODERATOR)
async def clear(request: Request, setting: str) -> None:
    if setting == "role" and not await request.has_rank(Rank.ADMIN):
        raise Refusal("admins-only")
    await _change(request, f"settings-{setting}", _CLEARED[setting])


@dialog("set-deck", Rank.MODERATOR)
async def set_deck(request: Request, deck: str) -> None:
    listing = (await request.services.catalogue.shelf(request.space)).find_playable(deck)
    await _change(request, "settings-deck", lambda old: replace(old, default_deck=listing.name))


@dialog("set-channel", Rank.MODERATOR)
async def toggle_channel(request: Request, channel: str) -> None:
    """Add a channel to the allowed ones or take it off."""

    def toggled(old: Settings) -> Settings:
        channels = {*old.channels} ^ {channel}
        if len(channels) > limits.ALLOWED_CHANNELS:
            raise Refusal("settings-too-many-channels", limit=limits.ALLOWED_CHANNELS)
        return replace(old, channels=tuple(sorted(channels)))

    await _change(request, "settings-channels", toggled)


@dialog("set-role", Rank.ADMIN)
async def set_role(request: Request, role: str, is_everyone: bool) -> None:
    if not request.chat.is_present:
        raise Refusal("settings-role-needs-bot")
    if is_everyone:
        raise Refusal("settings-role-everyone")
    await _change(request, "settings-role", lambda old: replace(old, moderator_role=role))


@dialog("set-language", Rank.MODERATOR)
async def set_language(request: Request, language: str) -> None:
    await _change(request, "settings-language", lambda old: replace(old, language=language or None))


@dialog("set-learning", Rank.MODERATOR)
async def set_learning(request: Request, state: str) -> None:
    await _change(request, "settings-learning", lambda old: replace(old, learning=state == "on"))


@dialog("unlearn-ask", Rank.MODERATOR)
async def ask_unlearn(request: Request, deck: str | None, member: str | None = None) -> None:
    words = request.words
    if deck:
        deck = (await request.services.catalogue.listing(request.space, deck)).name
    draft = await request.services.drafts.keep(request.actor, Unlearning(deck, member))
    key = "learning-confirm-drop" if member else "learning-confirm-reset"
    question = words(key, deck=deck or words("learning-every-deck"))
    screen = confirmation(words, question, words("button-forget"), unlearn.action(draft))
    whose = [Line(mentions=[Mention("member", member)])] if member else []
    await request.chat.show(replace(screen, lines=[*screen.lines, *whose]))


@dialog("unlearn", Rank.MODERATOR)
async def unlearn(request: Request, draft: str) -> None:
    deck, member = await request.services.drafts.content(request.actor, draft, Unlearning)
    await request.services.spaces.unlearn(request.actor, deck, member)
    await request.chat.show(done(request.words("learning-forgotten")))


@dialog("history", Rank.MODERATOR, cost=PRESS)
async def history(request: Request, skip: str = "0") -> None:
    words, start = request.words, max(int(skip), 0)
    changes = await request.services.spaces.history(request.space, HISTORY_PAGE + 1, start)
    lines = []
    for change in changes[:HISTORY_PAGE]:
        who = [Mention("member", change.member)] if change.member else []
        what = " · ".join(filter(None, (change.subject, change.deck)))
        when = Mention("time", str(int(change.at)))
        lines.append(Line(words(f"change-{change.action}"), what, [*who, when]))
    newer = Button(
        words("button-previous"), history.action(start - HISTORY_PAGE), enabled=start > 0
    )
    more = len(changes) > HISTORY_PAGE
    older = Button(words("button-next"), history.action(start + HISTORY_PAGE), enabled=more)
    screen = Screen(
        title=words("history-title"),
        lines=lines or [words("history-empty")],
        rows=[[newer, older]] if start or more else [],
    )
    await request.chat.show(screen)


async def _change(request: Request, action: str, change: Callable[[Settings], Settings]) -> None:
    await request.services.spaces.configure(request.actor, action, change)
    await show(request)
