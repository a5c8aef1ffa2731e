"""/settings and /learning."""

import discord
from discord import app_commands

from bot.dialogs.admin import settings
from bot.dialogs.daily.settings import configure as configure_daily
from bot.frontends.discord import complete
from bot.frontends.discord.ids import member_of
from bot.frontends.discord.localise import command, moderators_group
from bot.frontends.discord.serving import Interaction, serve
from bot.wording import LANGUAGES, Words

_LANGUAGES = [
    app_commands.Choice(name=Words(code)("language-name"), value=code) for code in LANGUAGES
]


@command("settings show")
async def show(interaction: Interaction) -> None:
    await serve(interaction, settings.show)


@command("settings deck")
async def set_deck(interaction: Interaction, deck: str | None = None) -> None:
    if deck is None:
        return await serve(interaction, settings.show, "deck")
    return await serve(interaction, settings.set_deck, deck)


@command("settings channels")
async def set_channels(
    interaction: Interaction,
    channel: discord.TextChannel | discord.ForumChannel | discord.VoiceChannel | None = None,
) -> None:
    if channel is None:
        return await serve(interaction, settings.show, "channels")
    return await serve(interaction, settings.toggle_channel, str(channel.id))


@command("settings role")
async def set_role(interaction: Interaction, role: discord.Role | None = None) -> None:
    if role is None:
        return await serve(interaction, settings.show, "role")
    return await serve(interaction, settings.set_role, str(role.id), role.is_default())


@command("settings language")
@app_commands.choices(language=_LANGUAGES)
async def set_language(interaction: Interaction, language: str | None = None) -> None:
    if language is None:
        return await serve(interaction, settings.show, "language")
    return await serve(interaction, settings.set_language, language)


@command("settings daily", time_zone=complete.time_zones)
async def set_daily(
    interaction: Interaction,
    deck: str | None = None,
    time_zone: str | None = None,
    channel: discord.TextChannel | None = None,
) -> None:
    await serve(interaction, configure_daily, deck, time_zone, str(channel.id) if channel else None)


@command("settings history")
async def history(interaction: Interaction) -> None:
    await serve(interaction, settings.history)


@command("learning on")
async def learn(interaction: Interaction) -> None:
    await serve(interaction, settings.set_learning, "on")


@command("learning off")
async def stop_learning(interaction: Interaction) -> None:
    await serve(interaction, settings.set_learning, "off")


@command("learning reset")
async def reset(interaction: Interaction, deck: str | None = None) -> None:
    await serve(interaction, settings.ask_unlearn, deck)


@command("learning drop")
async def drop(interaction: Interaction, member: discord.User, deck: str | None = None) -> None:
    await serve(interaction, settings.ask_unlearn, deck, member_of(member.id))


COMMANDS = (
    moderators_group(
        "settings", show, set_deck, set_channels, set_role, set_language, set_daily, history
    ),
    moderators_group("learning", learn, stop_learning, reset, drop),
)
