"""Commands' names and descriptions, from the catalogue.

`/deck import` is described by `command-deck-import`, and its `file` option by
`command-deck-import-file` or else `option-file`. Other languages may rename a command or an
option with `name-` before the same key.
"""

from collections.abc import Callable
from typing import Any, TypeVar

import discord
from discord import app_commands
from discord.app_commands import Choice, locale_str

from bot.frontends.discord import complete
from bot.wording import DEFAULT_LANGUAGE, Words

Command = app_commands.Command[Any, ..., None]
Callback = TypeVar("Callback", bound=Callable[..., Any])


def text(key: str) -> locale_str:
    return locale_str(Words()(key), key=key)


def choices(**keys: str) -> list[Choice[str]]:
    """Each value, with the catalogue key of its label."""
    return [Choice(name=text(key), value=value) for value, key in keys.items()]


def command(path: str, **completers: complete.Completer) -> Callable[[Callback], Command]:
    """Make a command of a callback. The path is what a user types, without the slash.

    An option called `deck` is always completed, and others by the completers given.
    """
    key = "command-" + path.replace(" ", "-")

    def build(callback: Callback) -> Command:
        options = callback.__code__.co_varnames[1 : callback.__code__.co_argcount]
        descriptions = {}
        for option in options:
            own = f"{key}-{option.replace('_', '-')}"
            shared = f"option-{option.replace('_', '-').rstrip('12345')}"
            descriptions[option] = text(own if Words().has(own) else shared)
        names = {
            option: locale_str(option, key=f"name-option-{option.replace('_', '-')}")
            for option in options
        }
        decks = {"deck": complete.decks} if "deck" in options else {}
        app_commands.autocomplete(**decks, **completers)(callback)
        app_commands.describe(**descriptions)(callback)
        app_commands.rename(**names)(callback)
        name = locale_str(path.split()[-1], key=f"name-{key}")
        return app_commands.Command(name=name, description=text(key), callback=callback)

    return build


def moderators_group(name: str, *commands: Command) -> app_commands.Group:
    """Visible to all, because the moderator role is Hunch's own setting. Dialogs check the rank."""
    group = app_commands.Group(
        name=locale_str(name, key=f"name-command-{name}"),
        description=text(f"command-{name}"),
        allowed_contexts=app_commands.AppCommandContext(
            guild=True, dm_channel=False, private_channel=False
        ),
        allowed_installs=app_commands.AppInstallationType(guild=True, user=False),
    )
    for each in commands:
        group.add_command(each)
    return group


class Translator(app_commands.Translator):
    async def translate(
        self,
        string: locale_str,
        locale: discord.Locale,
        context: app_commands.TranslationContextTypes,
    ) -> str | None:
        words, key = Words(locale.value), string.extras.get("key")
        if words.language == DEFAULT_LANGUAGE or key is None or not words.has(key):
            return None
        return words(key)
