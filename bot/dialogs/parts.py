"""Pieces that many dialogs share."""

import re
from collections.abc import Callable, Iterable
from math import ceil
from typing import NamedTuple

from bot.services.edition import about
from bot.services.throttle import PRESS
from bot.storage.decks import Listing
from bot.ui.routing import Request, dialog
from bot.ui.screen import Button, Screen, Tone, notice
from bot.wording import Words
from data import Question
from engine import Answer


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
            emoji = CHOICES["y" if holds else "n"].emoji
            spelled.append(f"{emoji} {question.in_language(words.language)}")
    return [" · ".join(short), *spelled] if short else spelled


def split_names(typed: str | None) -> list[str]:
    """Names typed one a line or between semicolons; failing those, between commas."""
    typed = (typed or "").strip()
    separator = r"[\n;|；]" if re.search(r"[\n;|；]", typed) else r"[,、，]"
    return [name.strip() for name in re.split(separator, typed) if name.strip()]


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
