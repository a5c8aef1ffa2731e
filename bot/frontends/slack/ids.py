"""Slack's ids as the services know them."""

from bot.model.actor import Actor, server_space

PLATFORM = "slack"


def space_of(team: str) -> str:
    return server_space(PLATFORM, team)


def team_of(space: str) -> str:
    return space.removeprefix(space_of(""))


def member_of(team: str, user: str) -> str:
    """Slack promises a user's id to be unique only within a workspace."""
    return f"{PLATFORM}-user:{team}:{user}"


def actor_of(team: str, user: str) -> Actor:
    return Actor(space_of(team), member_of(team, user))
