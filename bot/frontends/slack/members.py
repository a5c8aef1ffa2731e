"""What Slack's commands and presses leave out about a member: name, language and standing."""

import asyncio
import logging
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from cachetools import TTLCache
from slack_sdk.web.async_client import AsyncWebClient

from bot.errors import Refusal, Undelivered
from bot.frontends.slack.api import Json, Rejected, delivering
from bot.frontends.slack.ids import member_of
from bot.model.actor import Clock, Person
from bot.wording import DEFAULT_LANGUAGE

log = logging.getLogger(__name__)

FRESH_SECONDS = 60  # the longest that a former admin keeps their rights
WAIT_SECONDS = 1.0  # a form may have to be opened afterwards, within three


class Profile(NamedTuple):
    name: str
    locale: str = DEFAULT_LANGUAGE
    is_admin: bool | None = None  # None if Slack did not say


class Members:
    def __init__(self, web: AsyncWebClient, clock: Clock) -> None:
        self._web = web
        self._known: TTLCache[tuple[str, str], Profile] = TTLCache(10_000, FRESH_SECONDS, clock)

    def as_known(self, team: str, user: str) -> Profile:
        """Without asking Slack."""
        return self._known.get((team, user)) or Profile(user)

    async def get(self, team: str, user: str) -> Profile:
        """Never fails, so that a game goes on while users.info does not."""
        if member := self._known.get((team, user)):
            return member
        try:
            with delivering():
                async with asyncio.timeout(WAIT_SECONDS):
                    found = (await self._web.users_info(user=user, include_locale=True))["user"]
        except Undelivered as failure:
            log.warning("users.info failed: %s", failure)
            return Profile(user)
        # A shared channel also brings the admins of other workspaces.
        teams = {found.get("team_id"), *found.get("enterprise_user", {}).get("teams", ())}
        self._known[team, user] = member = Profile(
            _name(found) or user,
            found.get("locale") or DEFAULT_LANGUAGE,
            team in teams and bool(found.get("is_admin") or found.get("is_owner")),
        )
        return member

    async def names(self, team: str, members: Iterable[str]) -> dict[str, str]:
        """By the ids that the services use. Leaves out any from elsewhere, such as the operator."""
        prefix = member_of(team, "")
        ours = [each for each in members if each.startswith(prefix)]
        found = await asyncio.gather(*(self.get(team, each.removeprefix(prefix)) for each in ours))
        return {each: member.name for each, member in zip(ours, found, strict=True)}

    async def people(self, team: str, users: Sequence[str]) -> dict[str, Person]:
        found = await asyncio.gather(*(self._person(team, user) for user in users))
        return {user: person for user, person in zip(users, found, strict=True) if person}

    async def _person(self, team: str, user: str) -> Person | None:
        """Unlike `get` it may not fall back on the id, which would be stored as the name."""
        try:
            with delivering():
                found = (await self._web.users_info(user=user))["user"]
        except Undelivered as failure:
            if isinstance(failure, Rejected) and failure.code == "user_not_found":
                return None
            raise Refusal("members-unreachable") from None
        return Person(
            member_of(team, user), _name(found), found.get("profile", {}).get("image_512")
        )


def _name(user: Json) -> str:
    return str(user.get("profile", {}).get("display_name") or user.get("real_name") or "")
