"""A deck as one space sees it, with the means to find its items and questions."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Generic, TypeVar

import numpy as np
from numpy.typing import NDArray

import data
from bot.errors import Refusal
from bot.model.decks import AnyDeck, Kind, Listing, QuestionDeck
from bot.model.pictures import Picture
from bot.names import NameIndex, fold
from bot.services.decks.names import DeckNames, Names, rejoined
from bot.services.decks.tags import Tags, having
from bot.services.questions.matching import QuestionMatcher
from bot.text import excerpt
from data import Item, Question
from data.language import phrasings
from engine import Deck

DeckType = TypeVar("DeckType", bound=AnyDeck, covariant=True)
SomeDeck = TypeVar("SomeDeck", bound=AnyDeck)


class UnknownItem(Refusal):
    """`names` are all those that were typed with this one."""

    def __init__(
        self, edition: "AnyEdition", typed: str, near: tuple[Item, ...], names: Sequence[str]
    ) -> None:
        key = "item-unsure" if near else "item-unknown"
        super().__init__(key, name=excerpt(typed), deck=edition.name, near=near)
        self.edition, self.typed, self.near, self.names = edition, typed, near, names


class QuestionIndex:
    """`shipped` names the deck if it is a shipped one; `base` is the index before any edits."""

    def __init__(
        self,
        questions: Sequence[Question],
        *,
        shipped: str | None = None,
        base: "QuestionIndex | None" = None,
    ) -> None:
        self.all = questions
        self._shipped, self._base = shipped, base
        self.columns = {question.id: column for column, question in enumerate(questions)}
        self.groupings = [self.columns[q.id] for q in questions if q.is_grouping]

    @cached_property
    def texts(self) -> NameIndex:
        return NameIndex([(q.text, *q.translations.values()) for q in self.all])

    @cached_property
    def matcher(self) -> QuestionMatcher:
        if self._base:
            return self._base.matcher.edited(self.all, self.columns)
        return QuestionMatcher.of(self.all, phrasings(self._shipped) if self._shipped else None)


@dataclass(frozen=True)
class Edition(Generic[DeckType]):
    """Editions of one deck share whatever their edits leave alone.

    The methods that take typed text may build an index, and so belong off the event loop.
    """

    listing: Listing
    deck: DeckType
    rows: Mapping[str, int]  # by item id
    names: Names
    tags: Tags
    questions: QuestionIndex  # a deck of ratings has none
    size: int = 0  # about how many bytes would be freed with it
    picture: Callable[[Item], Picture | None] = lambda item: None  # which never waits

    @property
    def name(self) -> str:
        return self.listing.name

    @property
    def is_ready(self) -> bool:
        """Whether it can give a game."""
        return len(self.deck.items) >= 2 and bool(self.questions.all)

    @cached_property
    def namesakes(self) -> Mapping[tuple[Kind, str], str]:
        """The ids of the items and questions, by their folded text."""
        items = {(Kind.ITEM, fold(item.name)): item.id for item in self.deck.items}
        return items | {(Kind.QUESTION, fold(q.text)): q.id for q in self.questions.all}

    def item(self, item_id: str | None) -> Item | None:
        row = self.rows.get(item_id or "")
        return None if row is None else self.deck.items[row]

    def question(self, question_id: str) -> Question | None:
        column = self.questions.columns.get(question_id)
        return None if column is None else self.questions.all[column]

    def row(self, item_id: str) -> int:
        if item_id not in self.rows:
            raise Refusal("item-gone")
        return self.rows[item_id]

    def column(self, question_id: str) -> int:
        if question_id not in self.questions.columns:
            raise Refusal("question-gone")
        return self.questions.columns[question_id]

    def by_column(self, answers: Mapping[str, float]) -> dict[int, float]:
        """Leaves out questions that the deck no longer has."""
        columns = self.questions.columns
        return {columns[asked]: value for asked, value in answers.items() if asked in columns}

    def among(self, tag_keys: Sequence[str]) -> NDArray[np.bool_] | None:
        """(items,) those that the tags narrow the deck to, or None for all."""
        tags = [self.tags.by_key[key] for key in tag_keys if key in self.tags.by_key]
        return having(self.deck.items, tags) if tags else None

    def item_named(self, text: str, beside: Sequence[str] = ()) -> Item:
        """The one item that the text surely names. Raises UnknownItem, with near misses."""
        found = self.names.find(text)
        if found.index is not None:
            return self.deck.items[found.index]
        near = tuple(self.deck.items[row] for row in found.suggestions)
        raise UnknownItem(self, text, near, beside or [text])

    def items_named(self, names: Sequence[str]) -> Iterator[Item]:
        """Like `item_named` for each, but rejoins a name that was split at its own commas."""
        return (self.item_named(name, names) for name in rejoined(self.names, names))

    def question_named(self, text: str) -> Question:
        """By its id, which is what autocomplete submits, or by its words."""
        column = self.questions.columns.get(text)
        if column is None:
            column = self.questions.texts.find(text).index
        if column is None:
            raise Refusal("question-unknown", text=excerpt(text), deck=self.name)
        return self.questions.all[column]


PlayableEdition = Edition[QuestionDeck]
AnyEdition = Edition[AnyDeck]


def indexed(listing: Listing, deck: SomeDeck, size: int = 0) -> Edition[SomeDeck]:
    rows = {item.id: row for row, item in enumerate(deck.items)}
    shipped = listing.name if listing.owner is None else None
    questions = QuestionIndex(deck.questions if isinstance(deck, Deck) else (), shipped=shipped)
    return Edition(listing, deck, rows, DeckNames(deck), Tags(deck.items), questions, size)


def about(listing: Listing) -> data.About | None:
    """The translated title and the credits, which only a shipped deck has."""
    return data.about(listing.name) if listing.owner is None else None
