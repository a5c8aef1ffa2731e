"""One typed question about one item, outside any game."""

from typing import NamedTuple

from bot.runtime.workers import Workers
from bot.services.decks.catalogue import Catalogue
from data import Item, Question
from engine import Answer, answer_about


class Answered(NamedTuple):
    """`answer` is to the deck's `question`, even where the typed one was its opposite."""

    item: Item
    question: Question
    answer: Answer


class Unsure(NamedTuple):
    nearest: list[Question]


class Asking:
    def __init__(self, workers: Workers, catalogue: Catalogue) -> None:
        self._workers = workers
        self._catalogue = catalogue

    async def ask(self, space: str, deck: str, item: str, typed: str) -> Answered | Unsure:
        """What a riddle would answer. Refuses a name that is not surely one item's."""
        edition = await self._catalogue.learned(space, deck)

        def answer() -> Answered | Unsure:
            named, questions = edition.item_named(item), edition.questions
            understood = questions.matcher.match(typed)
            if understood.column is None:
                return Unsure([questions.all[column] for column in understood.nearest])
            given = answer_about(edition.deck, edition.row(named.id), understood.column)
            return Answered(named, questions.all[understood.column], given)

        return await self._workers.run(space, answer)
