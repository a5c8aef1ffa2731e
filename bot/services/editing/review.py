"""Moderators' decisions on the things that players named and the deck lacks."""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial

from bot.errors import Refusal
from bot.model.actor import Actor, Clock
from bot.model.outcomes import Lesson, Suggestion
from bot.runtime.workers import Workers
from bot.services.decks import learning
from bot.services.decks.catalogue import Catalogue
from bot.services.decks.edition import PlayableEdition
from bot.services.decks.shelf import NoSuchDeck
from bot.services.editing.editor import Editor
from bot.services.editing.items import Details, Items
from bot.services.spaces.settings import Spaces
from bot.storage.database import Conflict, Database, Statement
from bot.storage.decks import acceptances, suggestions
from bot.storage.games import results
from data import Item


class Review:
    def __init__(
        self,
        db: Database,
        clock: Clock,
        workers: Workers,
        catalogue: Catalogue,
        editor: Editor,
        items: Items,
        spaces: Spaces,
    ) -> None:
        self._db = db
        self._clock = clock
        self._workers = workers
        self._catalogue = catalogue
        self._editor = editor
        self._items = items
        self._spaces = spaces

    async def waiting(self, space: str) -> int:
        return await suggestions.count(self._db, space)

    async def next_after(
        self, actor: Actor, number: int
    ) -> tuple[Suggestion, PlayableEdition] | None:
        """The next that needs a decision, going round to the start of the queue."""
        space = actor.space
        while suggestion := (
            await suggestions.first(self._db, space, number + 1)
            or await suggestions.first(self._db, space)
        ):
            try:
                edition = await self._catalogue.edited(space, suggestion.deck)
            except NoSuchDeck:  # the operator took it back
                await self._db.write(suggestions.delete(space, suggestion.id))
                continue
            row = (await self._workers.run(space, edition.names.find, suggestion.name)).index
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
        settle = partial(self._accepted, actor.space, suggestion)
        return await self._items.add(
            actor, suggestion.deck, Details(name, answers=answers), "", settle
        )

    async def make_alias(self, actor: Actor, suggestion: Suggestion, of: Item) -> None:
        details = Details(more_aliases=[suggestion.name])
        await self._items.edit(actor, suggestion.deck, of.id, details)
        await self._learn_from(actor, suggestion, of)

    async def oldest(self, space: str, limit: int) -> list[Suggestion]:
        return await suggestions.oldest(self._db, space, 0, limit)

    async def reject(self, actor: Actor, numbers: Sequence[int]) -> None:
        settled = [suggestions.delete(actor.space, number) for number in numbers]
        await self._editor.commit(actor, "", "review-reject", settled)

    async def _learn_from(self, actor: Actor, suggestion: Suggestion, item: Item) -> None:
        """The deck now has what the player named, so theirs is a game like any other."""
        space, statements = actor.space, self._accepted(actor.space, suggestion, item.id)
        if (await self._spaces.settings(space)).learning:
            lesson = Lesson(suggestion.member, suggestion.starter, item.id, suggestion.answers)
            statements += await learning.keep(self._db, space, suggestion.deck, lesson)
        with suppress(Conflict):
            await self._db.write(*statements)

    def _accepted(self, space: str, suggestion: Suggestion, item: str) -> list[Statement]:
        return [
            suggestions.take(space, suggestion.id),
            results.award(space, suggestion.game, item),
            acceptances.add(space, suggestion.deck, suggestion.member, item, self._clock()),
        ]
