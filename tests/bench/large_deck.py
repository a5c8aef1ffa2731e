"""What edits and learning cost on the characters deck: python -m tests.bench.large_deck

Everything goes through the real services and database. Each time is also given as a multiple of
loading the deck itself.
"""

import argparse
import asyncio
import gc
import random
import statistics
import sys
import tempfile
import time
import tracemalloc
from pathlib import Path

import numpy as np
import psutil
from threadpoolctl import threadpool_limits

import data
from bot.model.actor import Actor
from bot.model.games.guessing import Reply
from bot.model.outcomes import Lesson
from bot.services import open_services
from bot.services.editing.items import Details
from bot.storage.decks import lessons
from engine import Answer
from tests.services.players import start, take

DECK = "characters"
ANSWERS_A_GAME = 20
MODERATOR = Actor("busy", "moderator")


class Trial:
    def __init__(self):
        began = time.process_time()
        self.deck = data.load(DECK)
        self.loading = time.process_time() - began
        self.missed = False
        self.chance = random.Random(0)
        print(f"{self.deck}, loaded in {self.loading:.2f} s")

    def report(self, title, figure, most, unit):
        share = f" ({figure / 1000 / self.loading:.2f} of a load)" if unit == "ms" else ""
        print(f"{title:52}{figure:8.2f} {unit}{share}, target {most}", flush=True)
        self.missed |= figure >= most

    async def edit(self, services, actor):
        names = [item.name for item in self.chance.sample(self.deck.items, 6)]
        question = await services.questions.add(actor, DECK, "A mascot?", names[:3], names[3:])
        item = await services.items.add(actor, DECK, Details("Our cat", answers={question: 1}))
        return question, item

    async def servers(self, services, count):
        async def edit_and_play(number):
            actor = Actor(f"server {number}", "moderator")
            await self.edit(services, actor)
            await take(services, actor, await start(services, actor, DECK), Reply(Answer.NO))

        await edit_and_play(-1)  # builds what all share
        tracemalloc.start()
        await edit_and_play(-2)
        gc.collect()
        self.report("A server that added a question and an item", traced(), 1, "MB")
        tracemalloc.stop()
        for number in range(count):
            await edit_and_play(number)
        resident = psutil.Process().memory_info().rss / 2**20
        self.report(f"The process, with {count:,} such servers", resident, 1_024, "MB")

    async def authoring(self, services):
        actor = Actor("author", "moderator")
        question, item = await self.edit(services, actor)
        page = (await services.questions.labelling(actor.space, DECK, question)).page
        asked = (await services.items.describing(actor.space, DECK, item)).question

        async def label():
            nonlocal page
            values = {each.id: self.chance.choice((1, -1)) for each in page}
            await services.questions.label(actor, DECK, question, values)
            page = (await services.questions.labelling(actor.space, DECK, question)).page

        async def describe():
            nonlocal asked
            await services.items.edit(actor, DECK, item, Details(answers={asked.id: 1}))
            asked = (await services.items.describing(actor.space, DECK, item)).question

        for title, step in (("A page of labelling", label), ("An answer about an item", describe)):
            self.report(
                title, statistics.median([await timed(step()) for _ in range(7)]), 100, "ms"
            )

    async def learning(self, path, games):
        async with open_services(path) as services:
            await services.db.write(*(lessons.add("busy", DECK, x) for x in self.lessons(games)))
            once = await timed(services.catalogue.learned("busy", DECK))
            print(f"Summing {games:,} games, once after an upgrade: {once / 1000:.1f} s")
        async with open_services(path) as services:
            first = await timed(start(services, MODERATOR, DECK))
            self.report(f"First game after a restart, with {games:,} played", first, 500, "ms")
            await self.edit(services, MODERATOR)
            self.report(
                "And after an edit", await timed(start(services, MODERATOR, DECK)), 500, "ms"
            )

    def lessons(self, games):
        """Items by popularity, and questions mostly from those that split the deck best."""
        deck, rng = self.deck, np.random.default_rng(0)
        spread = np.nanvar(deck.rows(np.arange(0, len(deck.items), 10)), axis=0) + 0.01
        rows = rng.choice(len(deck.items), games, p=deck.popularity / deck.popularity.sum())
        asked = rng.choice(len(spread), (games, ANSWERS_A_GAME), p=spread / spread.sum())
        for number, (row, columns) in enumerate(zip(rows, asked, strict=True)):
            truth = np.round(2 * np.nan_to_num(deck.rows([row])[0, columns])) / 2
            answers = dict(
                zip((deck.questions[c].id for c in columns), truth.tolist(), strict=True)
            )
            member = f"member {number % 5_000}"
            yield Lesson(member, member, deck.items[row].id, answers)


def traced():
    return tracemalloc.get_traced_memory()[0] / 2**20


async def timed(work):
    """Milliseconds of CPU, in all threads."""
    began = time.process_time()
    await work
    return 1000 * (time.process_time() - began)


async def main(servers, games):
    with tempfile.TemporaryDirectory() as folder, threadpool_limits(1):
        trial = Trial()
        async with open_services(Path(folder, "edits.db")) as services:
            await trial.authoring(services)
            await trial.servers(services, servers)
        await trial.learning(Path(folder, "games.db"), games)
    return trial.missed


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--servers", type=int, default=1_000)
    parser.add_argument("--games", type=int, default=200_000)
    sys.exit(asyncio.run(main(**vars(parser.parse_args()))))
