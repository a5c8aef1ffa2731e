"""Kills the real bot again and again, and checks that nothing is lost: python -m tests.bench.crash

Two bots run side by side, each with its own database and its own fake Discord, since starting
the process is what takes the time.
"""

import argparse
import asyncio
import json
import random
import shutil
import sqlite3
import sys
import tempfile
import time
from collections import Counter
from contextlib import closing
from pathlib import Path

import data
from bot import limits
from bot.services.riddles.daily import USUAL_DECK
from tests.bench.crash_riddles import DailyPlayer, RiddlePlayer, check_riddles
from tests.bench.crash_votes import Voters
from tests.bench.crash_witnesses import (
    ButtonPlayer,
    Editor,
    Importer,
    Miss,
    ReactionPlayer,
    require,
)
from tests.bench.members import Knowledge
from tests.fakes.discord import fake_discord
from tests.fakes.discord_process import launched

SECONDS = 290
BOTS, SERVERS, BUTTON_GAMES, REACTION_GAMES = 2, 5, 4, 2  # servers for each bot, games for each
RIDDLE_SERVERS = 2  # of those, each with a riddle and two members at the daily
MOST_ACTIONS = 150  # in one life of a bot
EARLY_SHARE = 0.1  # of kills, on top of those asked for, that fall while the bot is starting


class Trial:
    def __init__(self, discord, folder, rng, tally):
        self._discord, self._folder, self._rng, self._tally = discord, folder, rng, tally
        self._database = folder / "hunch.db"
        pokemon = Knowledge.of("pokemon", data.load("pokemon"))
        moderators = [discord.seat(moderator=True) for _ in range(SERVERS)]
        self._players = [
            kind(discord.seat(moderator.guild), pokemon, rng)
            for moderator in moderators
            for kind in [ButtonPlayer] * BUTTON_GAMES + [ReactionPlayer] * REACTION_GAMES
        ]
        self._editor, self._importer = Editor(moderators[0]), Importer(moderators[1])
        self._askers = [
            kind(discord.seat(moderator.guild), deck, data.load(deck), rng)
            for moderator in moderators[:RIDDLE_SERVERS]
            for kind, deck in ((RiddlePlayer, "animals"), *[(DailyPlayer, USUAL_DECK)] * 2)
        ]
        self._voters = [Voters(discord.seat(moderator.guild), rng) for moderator in moderators[:2]]
        self._members = [*self._players, *self._askers, *self._voters, self._editor, self._importer]

    async def run(self, kills):
        start_up = 1.0
        while self._tally["kills in play"] < kills:
            began = time.monotonic()
            async with launched(self._discord, self._database) as bot:
                if self._rng.random() < EARLY_SHARE:
                    await asyncio.sleep(start_up * self._rng.uniform(0.6, 1))
                    await self._kill(bot)
                    self._tally["kills while starting"] += 1
                else:
                    await bot.connected()
                    start_up = time.monotonic() - began
                    await self._live_and_die(bot)
                    self._tally["kills in play"] += 1
            self._audit()
        await self._carry_on()

    async def _live_and_die(self, bot):
        """The kill comes a random moment after a random number of actions."""
        life, actions = asyncio.Event(), asyncio.Semaphore(0)

        async def keep_acting(member):
            while not life.is_set():
                await member.act(life)
                actions.release()
                await asyncio.sleep(self._rng.uniform(0, 0.1))

        async with asyncio.TaskGroup() as group:
            for member in self._members:
                group.create_task(keep_acting(member))
            for _ in range(self._rng.randrange(MOST_ACTIONS)):
                await actions.acquire()
            await asyncio.sleep(self._rng.uniform(0, 0.02))
            await self._kill(bot)
            life.set()
            self._discord.give_up()

    async def _kill(self, bot):
        require(bot.process.returncode is None, f"the bot stopped by itself:\n{bot.output}")
        await bot.kill()
        await asyncio.sleep(0.05)  # for the fake to read what the bot had already sent
        require(" ERROR " not in bot.output, f"the bot logged an error:\n{bot.output}")

    async def _carry_on(self):
        """With no more kills, every member must get on from where they were left."""

        async def act_thrice(member):
            for _ in range(3):
                await member.act(asyncio.Event())

        async with launched(self._discord, self._database) as bot:
            await bot.connected()
            async with asyncio.TaskGroup() as group:
                for member in self._members:
                    group.create_task(act_thrice(member))
            await self._kill(bot)
        self._tally["games finished"] += self._audit()
        self._tally["imports confirmed"] += self._importer.confirmed
        self._tally["edits confirmed"] += len(self._editor.confirmed)
        for voters in self._voters:
            self._tally["votes confirmed"] += sum(map(len, voters.confirmed.values()))
            self._tally["polls with confirmed votes"] += len(voters.confirmed)
        for asker in self._askers:
            what = "dailies" if isinstance(asker, DailyPlayer) else "riddles"
            self._tally[f"turns confirmed in {what}"] += sum(map(len, asker.confirmed.values()))
        for player in self._players:
            how = "reaction" if isinstance(player, ReactionPlayer) else "button"
            self._tally[f"answers confirmed by {how}"] += sum(map(len, player.confirmed.values()))

    def _audit(self):
        """Works on a copy, so that recovering the file is left to the bot. Returns games ended."""
        with tempfile.TemporaryDirectory() as scratch:
            for name in ("hunch.db", "hunch.db-wal"):
                if (self._folder / name).exists():
                    shutil.copy(self._folder / name, scratch)
            with closing(sqlite3.connect(Path(scratch, "hunch.db"))) as db:
                intact = db.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
                require(intact, "the database is damaged")
                if db.execute("PRAGMA user_version").fetchone() == (0,):
                    return 0  # killed before the tables were made; later audits would see a loss
                unshown = sum(member.audit(db) for member in self._members)
                self._tally["kills between saving and showing"] += unshown > 0
                return _check_outcomes(db) + check_riddles(db)


def _check_outcomes(db):
    """Each finished game has left one result, and has been learned from once."""
    games = [json.loads(state) for (state,) in db.execute("SELECT state FROM games")]
    games = [game for game in games if game["mode"] == "guessing"]
    ended = Counter((g["player"], g["item"]) for g in games if g["phase"] in ("won", "lost"))
    results = Counter(db.execute("SELECT member, item FROM results WHERE mode = 'guessing'"))
    lessons = Counter(db.execute("SELECT member, item FROM lessons"))
    due = {key: min(n, limits.LESSONS_PER_MEMBER_AND_ITEM) for key, n in ended.items() if key[1]}
    require(results == ended, "a result was lost or counted twice")
    require(lessons == due, "a lesson was lost or counted twice")
    return ended.total()


async def _one_bot(rng, kills, tally):
    with tempfile.TemporaryDirectory() as folder:
        async with fake_discord() as discord:
            await Trial(discord, Path(folder), rng, tally).run(kills)


async def main(kills, seed):
    tally, misses, start = Counter(), [], time.monotonic()
    try:
        async with asyncio.timeout(SECONDS), asyncio.TaskGroup() as group:
            for number in range(BOTS):
                group.create_task(_one_bot(random.Random(f"{seed} {number}"), kills, tally))
    except* Miss as found:
        misses += _leaves(found)
    except* TimeoutError:
        misses.append(f"not finished in {SECONDS} s")
    if not misses and not tally["kills between saving and showing"]:
        misses.append("no kill fell between saving and showing, so that is untested")
    for what, count in sorted(tally.items()):
        print(f"{count:7,} {what}")
    print(f"Seed {seed}, {time.monotonic() - start:.0f} s")
    for miss in misses:
        print(f"MISSED: {miss}")
    return bool(misses)


def _leaves(error):
    if isinstance(error, ExceptionGroup):
        return [leaf for each in error.exceptions for leaf in _leaves(each)]
    return [error]


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=100)
    parser.add_argument("--seed", type=int, default=random.randrange(10**6))
    sys.exit(asyncio.run(main(**vars(parser.parse_args()))))
