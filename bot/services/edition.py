"""A deck as one space sees it, with the means to find its items and questions."""

import json
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import data
from bot.errors import Refusal
from bot.names import NameIndex, fold
from bot.storage.decks import AnyDeck, Listing, Table
from bot.storage.lessons import Lesson
from bot.text import excerpt
from data import Item, Question
from engine import Answer, Deck, learn


class Index:
    """Rows and columns by id and by name. Slow to build, so editions share one where they can."""

    def __init__(self, deck: AnyDeck, same_items: "Index | None" = None) -> None:
        self._questions = deck.questions if isinstance(deck, Deck) else ()
        self.columns = {question.id: column for column, question in enumerate(self._questions)}
        self.groupings = [self.columns[q.id] for q in self._questions if q.is_grouping]
        if same_items:
            self.rows: Mapping[str, int] = same_items.rows
            self.names: NameIndex = same_items.names
        else:
            self.rows = {item.id: row for row, item in enumerate(deck.items)}
            names = [(item.name, *item.aliases) for item in deck.items]
            self.names = NameIndex(names, deck.popularity)
        self.generations = sorted({item.generation for item in deck.items if item.generation})

    @cached_property
    def texts(self) -> NameIndex:
        return NameIndex([(q.text, *q.translations.values()) for q in self._questions])


@dataclass(frozen=True)
class Edition:
    listing: Listing
    deck: AnyDeck
    index: Index

    @property
    def name(self) -> str:
        return self.listing.name

    @property
    def table(self) -> Table:
        """The deck, if it has questions rather than ratings."""
        if not isinstance(self.deck, Deck):
            raise Refusal("deck-similar-only", deck=self.name)
        return self.deck

    def item(self, item_id: str | None) -> Item | None:
        row = self.index.rows.get(item_id or "")
        return None if row is None else self.deck.items[row]

    def question(self, question_id: str) -> Question | None:
        column = self.index.columns.get(question_id)
        return None if column is None else self.table.questions[column]

    def row(self, item_id: str) -> int:
        if item_id not in self.index.rows:
            raise Refusal("item-gone")
        return self.index.rows[item_id]

    def column(self, question_id: str) -> int:
        if question_id not in self.index.columns:
            raise Refusal("question-gone")
        return self.index.columns[question_id]

    def item_named(self, text: str) -> Item:
        """The one item that the text surely names; otherwise a refusal that lists near misses."""
        found = self.index.names.find(text)
        if found.index is not None:
            return self.deck.items[found.index]
        near = tuple(self.deck.items[row] for row in found.suggestions)
        key = "item-unsure" if near else "item-unknown"
        raise Refusal(key, name=excerpt(text), deck=self.name, near=near)

    def items_named(self, names: Sequence[str]) -> Iterator[Item]:
        """Like `item_named` for each, but rejoins a name that was split at its own commas."""
        while names:
            counts = range(min(len(names), 4), 1, -1)
            count = next((n for n in counts if self._has_name(", ".join(names[:n]))), 1)
            yield self.item_named(", ".join(names[:count]))
            names = names[count:]

    def _has_name(self, text: str) -> bool:
        row = self.index.names.find(text).index
        return row is not None and self.is_called(row, text)

    def question_named(self, text: str) -> Question:
        """By its id, which is what autocomplete submits, or by its words."""
        column = self.index.columns.get(text)
        if column is None:
            column = self.index.texts.find(text).index
        if column is None:
            raise Refusal("question-unknown", text=excerpt(text), deck=self.name)
        return self.table.questions[column]

    def is_called(self, row: int, text: str) -> bool:
        item = self.deck.items[row]
        return fold(text) in map(fold, (item.name, *item.aliases))

    def by_column(self, answers: Mapping[str, float]) -> dict[int, float]:
        """Leaves out questions that the deck no longer has."""
        columns = self.index.columns
        return {columns[asked]: value for asked, value in answers.items() if asked in columns}

    def taught(self, lessons: Iterable[Lesson]) -> "Edition":
        games = [
            (row, [(q, Answer(a)) for q, a in self.by_column(json.loads(lesson.answers)).items()])
            for lesson in lessons
            if (row := self.index.rows.get(lesson.item)) is not None
        ]
        return replace(self, deck=learn(self.table, games))


def about(listing: Listing) -> data.About | None:
    """The translated title and the credits, which only a shipped deck has."""
    return data.about(listing.name) if listing.owner is None else None
