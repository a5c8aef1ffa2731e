"""Members in the crash trial. Each remembers what it was shown, and checks the database by that.

`life` is an event that is set when the bot dies. A member who is shown nothing tries the same
thing again in the next life.
"""

import asyncio
import json
from contextlib import suppress

import numpy as np

from bot.dialogs.parts import CHOICES
from bot.frontends.discord.reactions import READING_SECONDS
from bot.storage.decks import packing
from tests.bench.members import WORDS, Knowledge, Player, succeeded
from tests.fakes.discord import until
from tests.fakes.discord_reading import buttons, text_of


class Miss(Exception):
    """The bot broke a promise."""


def require(promise, broken):
    if not promise:
        raise Miss(broken)


def require_success(reply, life):
    if reply is None:
        require(life.is_set(), "a running bot left an interaction unanswered")
    elif not succeeded(reply):
        raise Miss(f"a member was told: {text_of(reply)}")


def position(message):
    """The game and version on screen, or None once the game has ended."""
    button = buttons(message).get(WORDS("button-quit"))
    return button and tuple(button["custom_id"].split(":")[1:3])


class ButtonPlayer(Player):
    def __init__(self, *arguments, **options):
        super().__init__(*arguments, **options)
        self.confirmed = {}  # each game's answers, as far as the screen moved on from them
        self._unconfirmed = None

    async def act(self, life):
        if not self.is_asked:
            return require_success(await self.step(), life)
        game, version = before = position(self.message)
        choice = self.knowledge.choice(self.secret, self.message)
        answers = self.confirmed.setdefault(game, [])
        self._unconfirmed = game, choice.answer.value
        await self.deliver(choice, life)
        if (after := position(self.message)) == before:
            return require(life.is_set(), "a game did not carry on from its old message")
        require(after in (None, (game, str(int(version) + 1))), "a game skipped a screen")
        answers.append(choice.answer.value)
        self._unconfirmed = None
        return None

    async def deliver(self, choice, life):
        require_success(await self.answer(choice), life)

    def audit(self, db):
        """Returns how many answers have been saved but not yet shown."""
        unshown = 0
        for game, confirmed in self.confirmed.items():
            found = db.execute("SELECT state FROM games WHERE id = ?", (game,)).fetchone()
            require(found, "a game was lost")
            saved = [answer for _, answer, *_ in json.loads(found[0])["steps"]]
            require(saved[: len(confirmed)] == confirmed, "a confirmed answer was lost")
            extra = [(game, answer) for answer in saved[len(confirmed) :]]
            require(extra in ([], [self._unconfirmed]), "an answer counted twice")
            unshown += len(extra)
        return unshown


class ReactionPlayer(ButtonPlayer):
    def __init__(self, *arguments):
        super().__init__(*arguments, input="reactions")
        self._placed = set()

    async def deliver(self, choice, life):
        message, before = self.message, position(self.message)
        self._placed ^= {reaction := (message["id"], choice.emoji)}
        await self.seat.react(message, choice.emoji, added=reaction in self._placed)
        with suppress(TimeoutError):
            await until(lambda: life.is_set() or position(message) != before, 10)
            await until(lambda: life.is_set() or len(message["reactions"]) == len(CHOICES), 10)
            await asyncio.wait_for(life.wait(), 2 * READING_SECONDS)
        offered = len(message["reactions"]) == len(CHOICES)
        require(offered or life.is_set(), "a game was left without its reactions")


class Editor:
    """Adds items and questions to the Pokémon deck, under the feet of the server's games."""

    def __init__(self, seat):
        self.seat = seat
        self.confirmed = []
        self._unconfirmed = None

    async def act(self, life):
        number = len(self.confirmed)
        text = f"Is it in club {number}?" if number % 2 else f"Newcomer {number}"
        repeated, self._unconfirmed = text == self._unconfirmed, text
        if number % 2:
            options = {"text": text, "yes": "Pikachu, Eevee", "no": "Onix, Mew"}
            reply = await self.seat.command("question add", deck="pokemon", **options)
        else:
            reply = await self.seat.command("item add", deck="pokemon", name=text, like="Ditto")
        if not (repeated and reply):  # a repeat is refused if the first was saved
            require_success(reply, life)
        if reply:
            self.confirmed.append(text)
            self._unconfirmed = None

    def audit(self, db):
        def column(name, table):
            rows = db.execute(f"SELECT {name} FROM {table} WHERE deck = 'pokemon' ORDER BY rowid")
            return [value for (value,) in rows]

        saved = [json.loads(content)["text"] for content in column("content", "entries")]
        history = column("subject", "changes")
        require(saved[: len(self.confirmed)] == self.confirmed, "a confirmed edit was lost")
        require(saved[len(self.confirmed) :] in ([], [self._unconfirmed]), "an edit counted twice")
        require(history == saved, "the history of changes disagrees with the deck")
        return len(saved) - len(self.confirmed)


class Importer:
    """Imports one version after another of the same deck."""

    def __init__(self, seat):
        self.seat = seat
        self.confirmed = 0

    async def act(self, life):
        file = self.seat.discord.upload("deck.csv", _version(self.confirmed + 1).as_csv())
        reply = await self.seat.command("deck import", name="imported", file=file)
        if reply:  # which may be a progress bar
            with suppress(TimeoutError):
                await until(lambda: life.is_set() or succeeded(reply))
        self.confirmed += succeeded(reply)
        if not life.is_set():
            require_success(reply, life)

    def audit(self, db):
        found = db.execute("SELECT content FROM decks WHERE deck = 'imported'").fetchone()
        if found is None:
            require(not self.confirmed, "a confirmed import was lost")
            return 0
        truth = packing.unpack(found[0]).truth
        is_version = [np.array_equal(truth, _version(self.confirmed + n).truth) for n in (0, 1)]
        require(any(is_version), "an import was lost or half made")
        return is_version.index(True)


def _version(number):
    return Knowledge.invented("imported", items=400, questions=40, seed=number)
