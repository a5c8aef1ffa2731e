"""Discord's ids as the services know them."""

from bot.model.actor import Actor, server_space

SERVER_PREFIX = server_space("discord", "")
GUEST_PREFIX = "discord-guest:"


def space_of(guild_id: int) -> str:
    return server_space("discord", guild_id)


def guild_of(space: str) -> int | None:
    return int(snowflake(space)) if space.startswith(SERVER_PREFIX) else None


def member_of(user_id: int) -> str:
    return f"discord-user:{user_id}"


def actor_of(guild_id: int | None, user_id: int) -> Actor:
    """A person's direct messages are a space of their own."""
    member = member_of(user_id)
    return Actor(space_of(guild_id) if guild_id else member, member)


def guest_of(channel_id: int, user_id: int) -> Actor:
    """Where only a member's own install brings Hunch, the channel is a space of its own."""
    return Actor(f"{GUEST_PREFIX}{channel_id}", member_of(user_id))


def snowflake(known_as: str) -> str:
    return known_as.rpartition(":")[2]
