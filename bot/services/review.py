"""Moderators' decisions on the things that players named and the deck lacks."""

import asyncio

from bot.actor import Actor
from bot.errors import Refusal
from bot.services.edition import Edition
from bot.services.editor import Editor
from bot.services.items import Details, Items
from bot.services.library import Library, UnknownDeck
from bot.services.spaces import Spaces
from bot.storage import lessons, suggestions
from bot.storage.database import Database
from bot.storage.suggestions import Suggestion
from data import Item


class Review:
    def __init__(
        self, db: Database, library: Library, editor: Editor, items: Items, spaces: Spaces
    ) -> None:
        self._db = db
        self._library = library
        self._editor = editor
        self._items = items
        self._spaces = spaces

    async def waiting(self, space: str) -> int:
        return await suggestions.count(self._db, space)

    async def next_after(self, actor: Actor, number: int) -> tuple[Suggestion, Edition] | None:
        """The next that needs a decision, going round to the start of the queue."""
        space = actor.space
        while suggestion := (
            await suggestions.first(self._db, space, number + 1)
            or await suggestions.first(self._db, space)
        ):
            try:
                edition = await self._library.content(space, suggestion.deck)
            except UnknownDeck:  # the operator took it back
                await self._db.write(suggestions.delete(space, suggestion.id))
                continue
            row = (await asyncio.to_thread(edition.index.names.find, suggestion.name)).index
            if row is None:
                return suggestion, edition
            await self._learn_from(actor, suggestion, edition.deck.items[row])
        return None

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
        details = Details(more_aliases=[suggestion.name])
        await self._items.edit(actor, suggestion.deck, of.id, details)
        await self._learn_from(actor, suggestion, of)

    async def reject(self, actor: Actor, suggestion: Suggestion) -> None:
        settled = [suggestions.delete(actor.space, suggestion.id)]
        await self._editor.commit(actor, suggestion.deck, "review-reject", settled)

    async def _learn_from(self, actor: Actor, suggestion: Suggestion, item: Item) -> None:
        """The deck now has what the player named, so theirs is a game like any other."""
        space, (number, deck, member, _, answers) = actor.space, suggestion
        statements = [suggestions.delete(space, number)]
        if (await self._spaces.settings(space)).learning:
            statements.append(lessons.add(space, deck, member, item.id, answers))
        await self._db.write(*statements)
        self._library.lesson_added(space, deck)
