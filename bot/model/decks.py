"""The kinds of deck, and a space's edits to one."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple

from data import Item, Question
from engine import Deck, SparseDeck

QuestionDeck = Deck[Item, Question]
AnyDeck = QuestionDeck | SparseDeck[Item]


class Listing(NamedTuple):
    owner: str | None  # None for a shipped deck
    name: str
    playable: bool = True  # it has questions, not ratings
    shared: bool = False
    cells: int = 0
    version: int = 0  # another for each content that is stored


class Versions(NamedTuple):
    """Numbers that rise as a deck changes for one space, from 0."""

    offered: int = 0  # by the operator's own edits, to a deck that they offer to all
    edits: int = 0
    oldest_summary: int = 0  # which rises if all were erased
    newest_summary: int = 0


class Kind(StrEnum):
    ITEM = "item"
    QUESTION = "question"


@dataclass(frozen=True, slots=True)
class Edit:
    """An item or question that was added, or that stands in for the deck's own of the same id."""

    kind: Kind
    id: str
    text: str
    aliases: tuple[str, ...] = ()
    image: str | None = None
    added: bool = False
    hidden: bool = False
    like: str | None = None  # the item that a new one was started from
    beliefs: dict[str, float] = field(default_factory=dict)  # predictions, by the other kind's id
    doubtful: tuple[str, ...] = ()  # the items whose labels would teach most about a question


class Label(NamedTuple):
    """A cell as a moderator set it."""

    question: str
    item: str
    value: float


def cell_count(deck: AnyDeck) -> int:
    """Items times questions; a deck of ratings has none."""
    return len(deck.items) * len(deck.questions) if isinstance(deck, Deck) else 0
