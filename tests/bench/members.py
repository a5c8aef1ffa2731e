"""Members of the fake Discord who play honest games, going only by what their screen shows."""

import csv
import io

import numpy as np

from bot.dialogs.parts import CHOICES, nearest_choice
from bot.frontends.discord.rendering.markdown import escape
from bot.wording import Words
from tests.fakes.discord_reading import buttons, title_of

WORDS = Words()
_ONWARD = [WORDS(f"button-{key}") for key in ("play-again", "restart", "none-of-these")]


class Knowledge:
    """A deck as its players know it."""

    def __init__(self, name, items, questions, truth):
        self.name, self.items, self.truth = name, list(map(str, items)), truth
        self._columns = {escape(str(text)): column for column, text in enumerate(questions)}
        self._rows = {escape(WORDS("game-guess", name=n)): row for row, n in enumerate(self.items)}
        self._questions = questions

    @classmethod
    def of(cls, name, deck):
        return cls(name, deck.items, deck.questions, np.nan_to_num(deck.truth))

    @classmethod
    def invented(cls, name, items, questions, seed=0):
        rng = np.random.default_rng(seed)
        truth = np.where(rng.random((items, questions)) < rng.uniform(0.05, 0.5, questions), 1, -1)
        names = [f"Thing {row}" for row in range(items)]
        return cls(name, names, [f"Has it trait {q}?" for q in range(questions)], truth)

    def as_csv(self):
        sheet = io.StringIO()
        writer = csv.writer(sheet)
        writer.writerow(["name", *self._questions])
        for name, row in zip(self.items, self.truth, strict=True):
            writer.writerow([name, *np.where(row > 0, "yes", "no").tolist()])
        return sheet.getvalue().encode()

    def choice(self, secret, message):
        """The honest answer to the question or guess on screen."""
        title = title_of(message)
        if (column := self._columns.get(title)) is not None:
            return nearest_choice(float(self.truth[secret, column]))
        return CHOICES["y" if self._rows.get(title) == secret else "n"]


class Player:
    """Plays game after game in one channel."""

    def __init__(self, seat, knowledge, rng, **options):
        self.seat, self.knowledge, self.rng = seat, knowledge, rng
        self.message = self._form = None
        self.secret = 0
        self._options = {"deck": knowledge.name, **options}

    @property
    def is_asked(self):
        """Whether the screen shows a question or a guess."""
        offered = buttons(self.message) if self.message else {}
        others = {WORDS("button-tell"), *_ONWARD}
        return WORDS("button-quit") in offered and others.isdisjoint(offered)

    async def step(self):
        """Make one interaction, and return the reply. One without buttons is an error message."""
        if self.is_asked:
            return await self.answer(self.knowledge.choice(self.secret, self.message))
        if self._form:
            form, self._form = self._form, None
            return await self.seat.submit(self.message, form, self.knowledge.items[self.secret])
        if self.message and WORDS("button-tell") in buttons(self.message):
            reply = await self.seat.press(self.message, WORDS("button-tell"))
            self._form = reply if reply and "custom_id" in reply else None
            return reply
        if self.message:
            onward = next(label for label in _ONWARD if label in buttons(self.message))
            reply = await self.seat.press(self.message, onward)
        else:
            reply = await self.seat.command("akinator", **self._options)
        if succeeded(reply):
            self.message, self.secret = reply, self.rng.randrange(len(self.knowledge.items))
        return reply

    async def answer(self, choice):
        return await self.seat.press(self.message, WORDS(choice.wording))


def succeeded(reply):
    return reply is not None and ("id" not in reply or bool(buttons(reply)))
