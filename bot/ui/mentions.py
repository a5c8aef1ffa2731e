"""A member who is mentioned in typed text is read as their name."""

import re
from collections.abc import Sequence
from typing import Any

from bot import limits
from bot.errors import Refusal
from bot.model.actor import Person
from bot.runtime.rates import PRESS
from bot.services import Services
from bot.ui.chat import Chat

_MENTION = re.compile(r"<@!?([0-9A-Z]{1,20})(?:\|[^<>]*)?>")  # Discord's form, and Slack's
_GAP = re.compile(rf"({_MENTION.pattern}) *(?={_MENTION.pattern})")


class Mentions:
    def __init__(self, people: dict[str, Person]) -> None:
        self._people = people  # by the platform's id

    @classmethod
    async def read(cls, services: Services, chat: Chat, inputs: Sequence[object]) -> "Mentions":
        texts = [text for each in inputs for text in (each if isinstance(each, list) else [each])]
        found = (user for t in texts if isinstance(t, str) for user in _MENTION.findall(t))
        users = list(dict.fromkeys(found))
        if not users:
            return cls({})
        if len(users) > limits.MENTIONS:
            raise Refusal("members-too-many", limit=limits.MENTIONS)
        services.throttle.spend(chat.actor, PRESS * len(users))
        people = await chat.people(users)
        named = await services.member_items.named(chat.actor.space, list(people.values()))
        return cls(dict(zip(people, named, strict=True)))

    @property
    def people(self) -> Sequence[Person]:
        return tuple(self._people.values())

    def spelled(self, value: Any) -> Any:
        """Mentions side by side make a list. One of a stranger stays as it was typed."""
        if isinstance(value, list):
            return list(map(self.spelled, value))
        if isinstance(value, str):
            return _MENTION.sub(self._name, _GAP.sub(r"\1, ", value))
        return value

    def _name(self, mention: re.Match[str]) -> str:
        person = self._people.get(mention[1])
        return person.name if person else mention[0]
