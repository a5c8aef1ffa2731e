"""The real bot under load, beside one that does nothing: python -m tests.bench.load"""

import argparse
import asyncio
import gc
import random
import sys
import tempfile
import time
from contextlib import AsyncExitStack
from pathlib import Path

import data
from bot.dialogs.parts import nearest_choice
from bot.frontends.discord.ids import space_of
from bot.model.outcomes import Lesson
from bot.storage.database import open_database
from bot.storage.decks import lessons
from engine import Answer, Ask, Game
from tests.bench import census
from tests.bench.load_crowd import Crowd, Figures
from tests.bench.members import Knowledge, succeeded
from tests.fakes.discord import fake_discord, until
from tests.fakes.discord_process import launched

SECONDS = 590
SERVERS, GAMES_EACH, LEARNED_EACH = 500, 4, 50
STEADY_RATE, STEADY_SECONDS = 200, 15
ROUNDS = 10  # the two bots alternate, so that a change in the machine's speed hits both
FLOOD_RATE, FLOOD_SECONDS = 300, 6
LEAST_RATIO = 0.35  # the goal is 0.5
MOST_GROWTH = 0.05  # of memory, over the second half of the clicks; the first fills the caches
STALL_SECONDS = 1.0  # the longest that a bystander may wait for a reply


class Trial:
    def __init__(self):
        self.misses = []

    async def run(self, stack, clicks):
        database = Path(stack.enter_context(tempfile.TemporaryDirectory()), "hunch.db")
        pokemon = Knowledge.of("pokemon", data.load("pokemon"))
        large = Knowledge.invented("large", items=10_000, questions=200)
        discord, other = [await stack.enter_async_context(fake_discord()) for _ in range(2)]
        moderator, importer = discord.seat(moderator=True), discord.seat(moderator=True)
        flooders = [discord.seat(importer.guild) for _ in range(100)]
        decks = {discord.seat().guild: pokemon for _ in range(SERVERS - 1)}
        await _teach(database, decks)
        decks[moderator.guild] = large
        crowd, idle_crowd = Crowd(discord, decks, GAMES_EACH), Crowd(other, decks, GAMES_EACH)
        bots = []
        for fake, module, its_crowd in [
            (discord, census.__name__, crowd),
            (other, "tests.bench.baseline_bot", idle_crowd),
        ]:
            bots.append(bot := await stack.enter_async_context(launched(fake, database, module)))
            await bot.connected()
            its_crowd.meet(bot)
        await _import(moderator, large.name, large.as_csv())
        print(f"{crowd.size:,} games in {SERVERS} servers, one with {len(large.items):,} items")
        self._check("Starting them all", await crowd.flat_out(crowd.size))
        await idle_crowd.flat_out(idle_crowd.size)
        await self._compare(bots[0], crowd, idle_crowd, clicks)
        steady = await crowd.paced(STEADY_RATE, lambda seconds: seconds > STEADY_SECONDS)
        self._check(f"{STEADY_RATE} clicks a second", steady)
        sheet = Knowledge.invented("huge", items=20_000, questions=500).as_csv()
        title = f"a {len(sheet) / 2**20:.0f} MB import"
        await self._disturb(crowd, title, _import(importer, "huge", sheet))
        await self._disturb(crowd, "a flooding member", _flood(flooders[:1], pokemon))
        await self._disturb(crowd, "a flooding server", _flood(flooders, pokemon))
        _, found, rest = bots[0].output.partition(" ERROR ")
        self._require(not found, f"an error was logged: {rest[:2_000]}")

    async def _compare(self, bot, crowd, idle_crowd, clicks):
        hunch, baseline, memory = Figures(), Figures(), [crowd.megabytes]
        counts = []
        for number in range(1, ROUNDS + 1):
            await crowd.flat_out(clicks / ROUNDS, hunch)
            await idle_crowd.flat_out(clicks / ROUNDS / 3, baseline)
            memory.append(crowd.megabytes)
            if number in (ROUNDS // 2, ROUNDS):
                counts.append(await census.taken(bot))
        self._check("Do-nothing bot, flat out", baseline)
        self._check("Hunch, flat out", hunch)
        ratio, by_cpu = hunch.rate / baseline.rate, baseline.cpu_each / hunch.cpu_each
        print(f"Throughput: {ratio:.2f} of the do-nothing bot's ({by_cpu:.2f} by CPU time)")
        print(f"MB over {hunch.clicks:,} clicks:", *(f"{each:.0f}" for each in memory))
        self._require(ratio >= LEAST_RATIO, f"throughput is under {LEAST_RATIO} of the baseline")
        self._account_for(memory[ROUNDS // 2], memory[-1], *counts)

    def _account_for(self, halfway, end, before, after):
        """Games and learned decks are in caches with limits, so their growth is no leak."""
        for kind in before:
            halves = (f"{count[kind][0]:,} in {count[kind][1]:.0f} MB" for count in (before, after))
            print(f"  {kind}, halfway and at the end:", ", then ".join(halves))
        cached = sum(after[kind][1] - before[kind][1] for kind in (census.LEARNED, census.GAMES))
        growth, unexplained = end / halfway - 1, (end - max(cached, 0)) / halfway - 1
        print(f"  Growth: {growth:.1%}, or {unexplained:.1%} outside those caches", flush=True)
        self._require(unexplained <= MOST_GROWTH, "memory is growing")

    async def _disturb(self, crowd, title, disturbance):
        task = asyncio.create_task(disturbance)
        figures = await crowd.paced(STEADY_RATE, lambda _: task.done())
        await task
        self._check(f"Beside {title} ({figures.seconds:.0f} s)", figures)
        self._require(max(figures.latencies) < STALL_SECONDS, f"{title} stalled the others")

    def _check(self, title, figures):
        print(f"{title:32}{figures}", flush=True)
        self._require(not figures.failures, f"{title}: interactions failed")

    def _require(self, target, miss):
        if not target:
            self.misses.append(miss)


async def _teach(database, guilds):
    """Give each server its own draw of lessons from a pool of honest games."""
    deck, rng = data.load("pokemon"), random.Random(0)
    pool = [_honest_game(deck, row) for row in rng.sample(range(len(deck.items)), 200)]
    async with open_database(database) as db:
        await db.write(
            *(
                lessons.add(
                    space_of(guild), "pokemon", Lesson(*[f"earlier:{number}"] * 2, item, answers)
                )
                for guild in guilds
                for number, (item, answers) in enumerate(rng.sample(pool, LEARNED_EACH))
            )
        )


def _honest_game(deck, row):
    game, [truth], answers = Game(deck, seed=row), deck.rows([row]), {}
    while isinstance(move := game.move, Ask):
        value = float(truth[move.question])
        answer = nearest_choice(value).answer if value == value else Answer.DONT_KNOW
        answers[deck.questions[move.question].id] = answer.value
        game.answer(answer)
    return deck.items[row].id, answers


async def _import(moderator, name, sheet):
    file = moderator.discord.upload("deck.csv", sheet)
    reply = await moderator.command("deck import", name=name, file=file)
    await until(lambda: succeeded(reply), SECONDS)  # until then it is a progress bar


async def _flood(seats, knowledge):
    """The costliest command that any member can give, far faster than it is allowed."""
    rng, start = random.Random(0), time.perf_counter()
    async with asyncio.TaskGroup() as group:
        for number in range(FLOOD_RATE * FLOOD_SECONDS):
            await asyncio.sleep(start + number / FLOOD_RATE - time.perf_counter())
            names = {f"item{n}": rng.choice(knowledge.items) + "x" for n in range(1, 6)}
            group.create_task(rng.choice(seats).command("similar", **names))


async def main(clicks):
    trial, start = Trial(), time.monotonic()
    gc.disable()  # a pause in this process would be charged to the bot
    try:
        async with asyncio.timeout(SECONDS), AsyncExitStack() as stack:
            await trial.run(stack, clicks)
    except TimeoutError:
        trial.misses.append(f"not finished in {SECONDS} s")
    print(f"{time.monotonic() - start:.0f} s")
    for miss in trial.misses:
        print(f"MISSED: {miss}")
    return bool(trial.misses)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--clicks", type=int, default=100_000)
    sys.exit(asyncio.run(main(**vars(parser.parse_args()))))
