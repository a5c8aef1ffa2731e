"""The memory of 1,000 servers that have each played 50 games: python -m tests.bench.memory

Every game goes through the real services and database. What the Discord client keeps for each
server is not here; tests.bench.load has the whole process.
"""

import argparse
import asyncio
import random
import sys
import tempfile
import time
from pathlib import Path

import psutil
from threadpoolctl import threadpool_limits

import bot.frontends.discord.process  # noqa: F401 - its modules are part of the bot's memory
from bot.model.actor import Actor, server_space
from bot.services import open_services
from tests.services.players import play, truthful

MOST_MEGABYTES = 500
AT_ONCE = 100


async def main(servers, games):
    start, rng, waiting = time.monotonic(), random.Random(0), iter(range(servers))

    async def serve_some():
        for server in waiting:
            space = server_space("discord", server)
            for game in range(games):
                actor, name = Actor(space, f"{server}:{game % 5}"), rng.choice(deck.items).name
                await play(services, actor, "pokemon", name, truthful(deck, name))
            await services.catalogue.learned(space, "pokemon")

    with tempfile.TemporaryDirectory() as folder, threadpool_limits(1):
        async with open_services(Path(folder, "hunch.db")) as services:
            deck = (await services.catalogue.edited("first", "pokemon")).deck
            before = megabytes()
            await asyncio.gather(*(serve_some() for _ in range(AT_ONCE)))
            after = megabytes()
            [(lessons,)] = await services.db.rows("SELECT count(*) FROM lessons")
    print(f"{servers:,} servers learned from {lessons:,} games in {time.monotonic() - start:.0f} s")
    print(f"Memory: {after:.0f} MB, up from {before:.0f} (target: under {MOST_MEGABYTES})")
    return after >= MOST_MEGABYTES


def megabytes():
    return psutil.Process().memory_info().rss / 2**20


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--servers", type=int, default=1_000)
    parser.add_argument("--games", type=int, default=50)
    sys.exit(asyncio.run(main(**vars(parser.parse_args()))))
