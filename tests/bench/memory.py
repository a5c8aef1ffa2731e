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

import numpy as np
import psutil
from threadpoolctl import threadpool_limits

import bot.frontends.discord.process  # noqa: F401 - its modules are part of the bot's memory
from bot.actor import Actor, server_space
from bot.dialogs.parts import nearest_choice
from bot.services import open_services
from bot.storage.games import Phase, Setup
from engine import Answer

MOST_MEGABYTES = 500
AT_ONCE = 100


async def play(services, actor, secret):
    """One honest game, to the end."""
    position = await services.games.start(actor, "channel", Setup("pokemon"), "en")
    deck, index = position.edition.table, position.edition.index
    item, [truth] = deck.items[secret], np.nan_to_num(deck.base.rows([secret]))

    def reply(match):
        move, phase = match.session.move, match.session.phase
        if phase is Phase.STUMPED:
            match.name(item.name)
        elif phase is Phase.NAMING:
            match.pick(0)
        elif move.is_guess:
            match.answer(Answer.YES if move.id == item.id else Answer.NO)
        else:
            match.answer(nearest_choice(float(truth[index.columns[move.id]])).answer)

    while (session := position.session).phase.running:
        position = await services.games.play(actor, session.id, session.version, reply)


async def main(servers, games):
    start, rng, waiting = time.monotonic(), random.Random(0), iter(range(servers))

    async def serve_some():
        for server in waiting:
            space = server_space("discord", server)
            items = (await services.library.content(space, "pokemon")).deck.items
            for game in range(games):
                await play(
                    services, Actor(space, f"{server}:{game % 5}"), rng.randrange(len(items))
                )
            await services.library.learned(space, "pokemon")

    with tempfile.TemporaryDirectory() as folder, threadpool_limits(1):
        async with open_services(Path(folder, "hunch.db")) as services:
            await services.library.content("first", "pokemon")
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
