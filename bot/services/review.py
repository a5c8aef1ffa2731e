"""Moderators' decisions on the things that players named and the deck lacks."""

from bot.actor import Actor
from bot.errors import Refusal
from bot.services.items import Details, Items
from bot.storage import suggestions
from bot.storage.database import Database
from bot.storage.suggestions import Suggestion
from data import Item


class Review:
    def __init__(self, db: Database, items: Items) -> None:
        self._db = db
        self._items = items

    async def waiting(self, space: str) -> int:
        return await suggestions.count(self._db, space)

    async def next_after(self, space: str, number: int) -> Suggestion | None:
        """The next in the queue, going round to its start."""
        later = await suggestions.first(self._db, space, number + 1)
        return later or await suggestions.first(self._db, space)

    async def get(self, space: str, number: int) -> Suggestion:
        suggestion = await suggestions.first(self._db, space, number)
        if suggestion is None or suggestion.id != number:
            raise Refusal("review-gone")
        return suggestion

    async def approve(self, actor: Actor, suggestion: Suggestion, name: str) -> str:
        """Add it as a new item, described by its game's answers, and return the item's id."""
        answers = {question: value for question, value in suggestion.answers.items() if value}
        settled = [suggestions.delete(actor.space, suggestion.id)]
        details = Details(name, answers=answers)
        return await self._items.add(actor, suggestion.deck, details, along_with=settled)

    async def make_alias(self, actor: Actor, suggestion: Suggestion, of: Item) -> None:
        settled = [suggestions.delete(actor.space, suggestion.id)]
        details = Details(aliases=(*of.aliases, suggestion.name))
        await self._items.edit(actor, suggestion.deck, of.id, details, along_with=settled)

    async def reject(self, actor: Actor, number: int) -> None:
        await self._db.write(suggestions.delete(actor.space, number))
