"""Pieces that many dialogs share."""

import re
from collections.abc import Callable, Iterable, Sequence
from math import ceil
from typing import NamedTuple

from bot.model.decks import AnyDeck, Listing
from bot.runtime.rates import PRESS
from bot.services.decks.edition import about
from bot.ui.routing import Request, dialog
from bot.ui.screen import Button, Screen, Tone, notice
from bot.wording import Words
from data import GENERATION, Item, Question, Tag
from engine import Answer, Deck

COMMA = re.compile("[,、，]")
_SEMICOLON = re.compile(r";\s|；")  # not that of Steins;Gate


class Choice(NamedTuple):
    """How one of the five answers is offered."""

    answer: Answer
    key: str
    wording: str
    emoji: str
    tone: Tone

    def button(self, words: Words, action: str) -> Button:
        return Button(words(self.wording), action, self.tone, key=self.key)


CHOICES = {
    choice.key: choice
    for choice in (
        Choice(Answer.YES, "y", "answer-yes", "✅", Tone.GOOD),
        Choice(Answer.PROBABLY, "p", "answer-probably", "👍", Tone.NEUTRAL),
        Choice(Answer.DONT_KNOW, "d", "answer-dont-know", "🤷", Tone.NEUTRAL),
        Choice(Answer.PROBABLY_NOT, "u", "answer-probably-not", "👎", Tone.NEUTRAL),
        Choice(Answer.NO, "n", "answer-no", "❌", Tone.BAD),
    )
}


def nearest_choice(value: float) -> Choice:
    return min(CHOICES.values(), key=lambda choice: abs(choice.answer.value - value))


def label(subject: Item | Tag, words: Words) -> str:
    if isinstance(subject, Tag):
        return tag_labels([subject], words)[0]
    return subject.in_language(words.language)


def tag_labels(tags: Sequence[Tag], words: Words) -> list[str]:
    """Generations have only numbers for names, and come first, as one: "Gen 1, 2"."""
    names = [tag.in_language(words.language) for tag in tags if tag.kind != GENERATION]
    numbers = [tag.name for tag in tags if tag.kind == GENERATION]
    return [words("game-generations", numbers=words.listed(numbers)), *names] if numbers else names


def answer_line(question: Question, value: float, words: Words) -> str:
    return f"{nearest_choice(value).emoji} {question.in_language(words.language)}"


def deck_size(deck: AnyDeck, words: Words) -> list[str]:
    """How many items it has, and how many questions unless it holds ratings."""
    size = [words("deck-items", count=len(deck.items))]
    if isinstance(deck, Deck):
        size.append(words("deck-questions", count=len(deck.questions)))
    return size


def deck_title(listing: Listing, words: Words) -> str:
    shipped = about(listing)
    return shipped.title(words.language) if shipped else listing.name


def trait_lines(traits: Iterable[tuple[Question, bool]], words: Words) -> list[str]:
    """Short forms share one line. A no, or a question with no short form, is spelled out."""
    short, spelled = [], []
    for question, holds in traits:
        if holds and words.language in question.traits:
            short.append(question.traits[words.language])
        else:
            spelled.append(answer_line(question, 1 if holds else -1, words))
    return [" · ".join(short), *spelled] if short else spelled


def split_names(typed: str | None) -> list[str]:
    """Names typed one a line, or with commas between, or with semicolons if names hold commas.

    Among lines, one comma is taken as part of a name such as "Monsters, Inc.", and more as a list.
    """
    lines = (typed or "").strip().splitlines()
    if len(lines) == 1:
        separator = _SEMICOLON if _SEMICOLON.search(lines[0]) else COMMA
    else:
        separator = COMMA if any(len(COMMA.findall(line)) > 1 for line in lines) else _SEMICOLON
    return [name.strip() for line in lines for name in separator.split(line) if name.strip()]


def some(texts: Sequence[str], words: Words, limit: int) -> list[str]:
    if len(texts) <= limit:
        return list(texts)
    return [*texts[:limit], words("and-more", count=len(texts) - limit)]


def some_names(items: Sequence[Item], words: Words, limit: int = 30) -> list[str]:
    """One line of names, or no line."""
    names = some([item.in_language(words.language) for item in items], words, limit)
    return [words.listed(names)] if names else []


def in_rows(buttons: Sequence[Button], size: int = 5) -> list[Sequence[Button]]:
    return [buttons[first : first + size] for first in range(0, len(buttons), size)]


class Page(NamedTuple):
    number: int  # from 0
    pages: int
    size: int

    @classmethod
    def of(cls, total: int, size: int, wanted: str | int) -> "Page":
        pages = max(ceil(total / size), 1)
        return cls(min(max(int(wanted), 0), pages - 1), pages, size)

    @property
    def span(self) -> slice:
        return slice(self.number * self.size, (self.number + 1) * self.size)

    def caption(self, words: Words) -> str:
        return words("page", number=self.number + 1, count=self.pages) if self.pages > 1 else ""

    def buttons(self, words: Words, action: Callable[[int], str]) -> list[Button]:
        if self.pages == 1:
            return []
        return [
            Button(words("button-previous"), action(self.number - 1), enabled=self.number > 0),
            Button(
                words("button-next"), action(self.number + 1), enabled=self.number + 1 < self.pages
            ),
        ]


def confirmation(words: Words, question: str, verb: str, action: str) -> Screen:
    go = Button(verb, action, Tone.BAD, key="y")
    return notice(question, go, Button(words("button-cancel"), cancel.action(), key="n"))


def done(text: str, *buttons: Button) -> Screen:
    return notice(text, *buttons, tone=Tone.GOOD)


@dialog("cancel", cost=PRESS)
async def cancel(request: Request) -> None:
    await request.chat.show(notice(request.words("cancelled"), tone=Tone.NEUTRAL))
