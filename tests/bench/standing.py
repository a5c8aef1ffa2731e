"""Statistics with a million results, all in one server: python -m tests.bench.standing

5,000 members have played for a year. Each figure is also given as a share of one scan of the table.
"""

import asyncio
import random
import sys
import tempfile
import time
from dataclasses import replace
from pathlib import Path

import data
from bot import limits
from bot.model.actor import Actor
from bot.model.games.base import Setup
from bot.model.outcomes import Result
from bot.services import open_services
from bot.storage.games import results
from tests.storage.helpers import a_game

MEMBERS, DAYS, A_DAY = 5_000, 365, 2_740
MODES = {"guessing": 65, "riddle": 15, "daily": 20}
SCAN = "SELECT member, count(DISTINCT item) FROM results NOT INDEXED GROUP BY member"
MOST_SHARE = 0.5


async def fill(services):
    rng, items = random.Random(0), [item.id for item in data.load("pokemon").items]
    today = await services.daily.day("here")
    for ago in reversed(range(DAYS)):
        game = replace(a_game("1"), setup=Setup("pokemon"), touched=time.time() - ago * limits.DAY)
        games, rows = {mode: replace(game, mode=mode) for mode in MODES}, []
        modes = rng.choices(list(MODES), list(MODES.values()), k=A_DAY)
        for member, mode in zip(rng.sample(range(MEMBERS), A_DAY), modes, strict=True):
            won, day = rng.random() < 0.8, today - ago if mode == "daily" else None
            earned = won or mode == "guessing"
            result = Result(f"user:{member:018}", won, 15, rng.choice(items), earned, day)
            rows.append(results.add(games[mode], result))
        await services.db.write(*rows)


async def cpu_seconds(query):
    await query()
    start = time.process_time()
    await query()
    return time.process_time() - start


async def main(folder):
    async with open_services(Path(folder, "hunch.db")) as services:
        await fill(services)
        actor, shares = Actor("here", f"user:{0:018}"), []
        scan = await cpu_seconds(lambda: services.db.rows(SCAN))
        print(f"{'a scan':12} {1_000 * scan:6.0f} ms of CPU")
        for name, query in {
            "this week": lambda: services.leaderboard.this_week("here"),
            "all time": lambda: services.leaderboard.all_time("here"),
            "collection": lambda: services.collections.albums(actor),
            "/stats": lambda: services.stats.record(actor),
        }.items():
            shares.append((seconds := await cpu_seconds(query)) / scan)
            print(f"{name:12} {1_000 * seconds:6.0f} ms, {shares[-1]:.1%}")
    return max(shares) > MOST_SHARE


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        sys.exit(asyncio.run(main(scratch)))
