"""Members who play riddles and dailies in the crash trial, and what their games must leave."""

import json
import re
from collections import Counter
from dataclasses import replace

from tests.bench.crash_witnesses import require, require_success
from tests.bench.members import WORDS
from tests.fakes.discord_payloads import snowflake
from tests.fakes.discord_reading import buttons, parts, text_of

SECTION = 9
ASK, LINE_UP, GIVE_UP, TYPE = (WORDS(f"button-{b}") for b in ("ask", "line-up", "give-up", "type"))
TYPED_SHARE, TYPED_TURNS = 0.3, 8


def game_of(message):
    """Its id, or None once it has ended."""
    button = message and buttons(message).get(GIVE_UP)
    return button and button["custom_id"].split(":")[1]


class RiddlePlayer:
    """Plays riddle after riddle: with buttons, and now and then by typing a question."""

    def __init__(self, seat, name, deck, rng):
        self.seat, self._name, self._deck, self._rng = seat, name, deck, rng
        self._texts = {(False, question.id): question.text for question in deck.questions}
        self._texts |= {(True, item.id): item.name for item in deck.items}
        self.confirmed = {}  # each game's questions and names, as far as they were answered
        self._message = None
        self._unconfirmed = None  # the game, a button's label or None to type, and what it puts

    async def act(self, life):
        if not (game := game_of(self._message)):
            self._message = await self.begin()
            return require_success(self._message, life)
        answered = self.confirmed.setdefault(game, [])
        _, label, put = self._unconfirmed = self._unconfirmed or (game, *self._choose(answered))
        if label:
            reply = await self.seat.press(self._message, label)
        else:
            reply = await self.seat.command("ask", question=put)
        if not (reply and WORDS("riddle-repeated") in text_of(reply)):
            require_success(reply, life)
            self._message = reply or self._message
        if reply:
            answered += [put] if put and put not in answered else []
            self._unconfirmed = None
        return None

    async def begin(self):
        """A riddle that was saved but never shown holds the channel for a moment."""
        reply = await self.seat.command("riddle", deck=self._name)
        if reply and WORDS("button-restart") in buttons(reply):
            return await self.seat.press(reply, WORDS("button-restart"))
        return reply

    def audit(self, db):
        """Returns how many turns have been saved but not yet shown."""
        unshown = 0
        for game, confirmed in self.confirmed.items():
            found = db.execute("SELECT state FROM games WHERE id = ?", (game,)).fetchone()
            require(found, "a riddle was lost")
            saved = [self._texts[tuple(prompt)] for prompt, *_ in json.loads(found[0])["clues"]]
            require(saved[: len(confirmed)] == confirmed, "a confirmed turn was lost")
            extra = [(game, put) for put in saved[len(confirmed) :]]
            pending = [self._unconfirmed[::2]] if self._unconfirmed else []
            require(extra in ([], pending), "a riddle's turn counted twice")
            unshown += len(extra)
        return unshown

    def _choose(self, answered):
        offered = buttons(self._message)
        if len(answered) < TYPED_TURNS and self._rng.random() < TYPED_SHARE:
            return None, self._rng.choice(self._deck.questions).text
        if ASK in offered:
            [*_, last] = parts(self._message, SECTION)
            return ASK, re.sub(r"\\(.)", r"\1", text_of(last))
        if LINE_UP in offered:
            return LINE_UP, None
        name = self._rng.choice([label for label in offered if label not in (TYPE, GIVE_UP)])
        return name, name


class DailyPlayer(RiddlePlayer):
    """One member after another, since each may play only once."""

    async def begin(self):
        if self._message:
            self.seat = replace(self.seat, user=snowflake())
        return await self.seat.command("daily")


def check_riddles(db):
    """Each finished one has left one result, and each daily has its server's secret of the day."""
    states = db.execute("SELECT state FROM games WHERE json_extract(state, '$.puzzle') NOT NULL")
    games = [json.loads(state) for (state,) in states]
    ended = Counter((g["id"], g["phase"] == "won") for g in games if g["phase"] in ("won", "lost"))
    results = Counter(db.execute("SELECT game, won FROM results WHERE mode IN ('riddle', 'daily')"))
    require(results == ended, "a riddle's result was lost or counted twice")
    dailies = [game for game in games if game["mode"] == "daily"]
    drawn = {
        (s, d): json.loads(p) for s, d, p in db.execute("SELECT space, day, puzzle FROM dailies")
    }
    same = all(game["puzzle"] == drawn[game["space"], game["day"]] for game in dailies)
    require(same, "a daily's secret changed")
    seats = {(game["space"], game["day"], game["player"]) for game in dailies}
    require(len(seats) == len(dailies), "a member had two games of one daily")
    return ended.total()
