"""The names and avatars of members who were picked or mentioned."""

import asyncio
from collections.abc import Sequence
from typing import Any

import discord

from bot.errors import Refusal, Undelivered
from bot.frontends.discord.chat import OutOfReach, delivering
from bot.frontends.discord.ids import member_of
from bot.model.actor import Person

_CDN = "https://cdn.discordapp.com"


async def described(
    interaction: discord.Interaction[Any], users: Sequence[str]
) -> dict[str, Person]:
    users = [user for user in users if user.isdecimal()]
    found = await asyncio.gather(*(_person(interaction, user) for user in users))
    return {user: person for user, person in zip(users, found, strict=True) if person}


async def _person(interaction: discord.Interaction[Any], user: str) -> Person | None:
    """An interaction usually describes those that it names, which saves asking."""
    data: dict[str, Any] = dict(interaction.data or {})
    resolved = data.get("resolved", {})
    if account := resolved.get("users", {}).get(user):
        member = resolved.get("members", {}).get(user, {})
        name = member.get("nick") or account.get("global_name") or account["username"]
        return Person(member_of(int(user)), name, _avatar(interaction.guild_id, account, member))
    if interaction.guild is None:
        return None
    try:
        with delivering():
            fetched = await interaction.guild.fetch_member(int(user))
    except OutOfReach:
        return None
    except Undelivered:
        raise Refusal("members-unreachable") from None
    avatar = fetched.display_avatar.with_format("png").with_size(512).url
    return Person(member_of(fetched.id), fetched.display_name, avatar)


def _avatar(guild: int | None, account: dict[str, Any], member: dict[str, Any]) -> str:
    user = account["id"]
    if own := member.get("avatar"):
        return f"{_CDN}/guilds/{guild}/users/{user}/avatars/{own}.png?size=512"
    if own := account.get("avatar"):
        return f"{_CDN}/avatars/{user}/{own}.png?size=512"
    return f"{_CDN}/embed/avatars/{(int(user) >> 22) % 6}.png"
