"""A channel of voters in the crash trial."""

import json
import time
from collections import Counter
from dataclasses import replace

from bot import limits
from bot.dialogs.parts import CHOICES
from bot.frontends.discord.ids import actor_of
from bot.frontends.discord.interaction import DEFER_SECONDS
from engine import Answer
from tests.bench.crash_witnesses import position, require, require_success
from tests.bench.members import WORDS
from tests.fakes.discord_payloads import snowflake
from tests.fakes.discord_reading import buttons


class Voters:
    """Each vote is a new member's. It is confirmed if it was accepted before its poll can close."""

    def __init__(self, seat, rng):
        self._seat, self._rng, self._message = seat, rng, None
        self._opened = {}  # by game and version, as are the next two
        self._sent = Counter()
        self.confirmed = {}

    async def act(self, life):
        offered = buttons(self._message) if self._message else {}
        if WORDS("answer-no") not in offered:
            return await self._start(life)
        keys = "ypn" if WORDS("answer-probably") in offered else "n"
        choice, poll = CHOICES[self._rng.choice(keys)], position(self._message)
        voter, sent = replace(self._seat, user=snowflake()), time.monotonic()
        closes = self._opened.setdefault(poll, sent) + limits.VOTE_SECONDS
        self._sent[poll] += 1
        reply = await voter.press(self._message, WORDS(choice.wording), is_quiet=True)
        require_success(reply, life)
        # A deferral looks the same as an acknowledgement, but promises nothing.
        if reply and time.monotonic() < min(closes, sent + DEFER_SECONDS):
            member = actor_of(int(voter.guild), int(voter.user)).member
            self.confirmed.setdefault(poll, {})[member] = choice.answer.value
        return None

    async def _start(self, life):
        reply = await self._seat.command("akinator", deck="animals", who_answers="vote")
        if reply and WORDS("button-restart") in buttons(reply):
            reply = await self._seat.press(reply, WORDS("button-restart"))
        require_success(reply, life)
        self._message = reply

    def audit(self, db):
        for poll, confirmed in self.confirmed.items():
            found = db.execute("SELECT state FROM games WHERE id = ?", poll[:1]).fetchone()
            require(found, "a game by vote was lost")
            game = json.loads(found[0])
            if game["version"] == int(poll[1]):
                _check_open(db, game, confirmed)
            elif game["version"] == int(poll[1]) + 1 and game["counts"]:
                counted = Counter(dict(zip((a.value for a in Answer), game["counts"], strict=True)))
                require(Counter(confirmed.values()) <= counted, "a confirmed vote was not counted")
                require(counted.total() <= self._sent[poll], "a vote counted twice")
        return 0


def _check_open(db, game, confirmed):
    rows = db.execute("SELECT member, answer, closes FROM votes WHERE game = ?", (game["id"],))
    saved = {member: (answer, closes) for member, answer, closes in rows}
    require(all(saved.get(who, [None])[0] == a for who, a in confirmed.items()), "a vote was lost")
    job = db.execute("SELECT 1 FROM jobs WHERE instr(action, ?)", (game["id"],)).fetchone()
    require(job or not any(closes for _, closes in saved.values()), "a poll would never close")
