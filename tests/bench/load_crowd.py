"""The members of the load trial, the two ways of driving them, and what is measured meanwhile."""

import asyncio
import random
import time
from collections import deque
from contextlib import asynccontextmanager
from dataclasses import dataclass, field

import numpy as np
import psutil

from tests.bench.members import Player, succeeded

SIMILAR_SHARE, TYPING_SHARE = 0.02, 0.08  # of all interactions; the rest are moves in games
IN_FLIGHT = 200  # at full speed: enough to leave the bot no idle moment


@dataclass
class Figures:
    latencies: list = field(default_factory=list)  # from the interaction to the full reply
    lags: list = field(default_factory=list)
    clicks: int = 0
    failures: int = 0  # a missed deadline, or an error message
    seconds: float = 0
    cpu_seconds: float = 0

    @property
    def rate(self):
        return len(self.latencies) / self.seconds

    @property
    def cpu_each(self):
        return self.cpu_seconds / len(self.latencies)

    def __str__(self):
        p50, p99, worst = 1000 * np.percentile(self.latencies, [50, 99, 100])
        lag_p99, worst_lag = 1000 * np.percentile(self.lags, [99, 100])
        return (
            f"{self.rate:5,.0f}/s, {1000 * self.cpu_each:.2f} ms of CPU each;"
            f" reply p50 {p50:.0f}, p99 {p99:.0f}, max {worst:.0f} ms;"
            f" loop lag p99 {lag_p99:.0f}, max {worst_lag:.0f} ms; {self.failures} failed"
        )


class Crowd:
    """Players take turns, so that all their games are under way at once."""

    def __init__(self, discord, decks, games_each):
        """`decks` gives each server's. Make the crowd before the bot connects."""
        self._discord, self._rng = discord, random.Random(0)
        self._process = None
        self._waiting = deque(
            Player(discord.seat(guild), knowledge, self._rng)
            for _ in range(games_each)
            for guild, knowledge in decks.items()
        )
        self.size = len(self._waiting)

    def meet(self, bot):
        self._process = psutil.Process(bot.process.pid)

    @property
    def megabytes(self):
        """The bot's resident memory."""
        return self._process.memory_info().rss / 2**20

    async def flat_out(self, clicks, figures=None):
        """As fast as the bot will answer. Adds to the figures, if any are given."""

        async def keep_going():
            while figures.clicks < goal:
                await self._interact(figures)

        async with self._measuring(figures or Figures()) as figures:
            goal = figures.clicks + clicks
            await asyncio.gather(*(keep_going() for _ in range(IN_FLIGHT)))
        return figures

    async def paced(self, clicks_a_second, is_done):
        """At random moments, whether or not the bot keeps up, until `is_done(seconds so far)`."""
        rate = clicks_a_second / (1 - SIMILAR_SHARE - TYPING_SHARE)
        async with self._measuring(Figures()) as figures, asyncio.TaskGroup() as group:
            start = due = time.perf_counter()
            while not is_done(due - start):
                due += self._rng.expovariate(rate)
                await asyncio.sleep(due - time.perf_counter())
                group.create_task(self._interact(figures))
        return figures

    async def _interact(self, figures):
        if not self._waiting:  # every player is still waiting for a reply
            figures.failures += 1
            return
        player, lot, start = self._waiting.popleft(), self._rng.random(), time.perf_counter()
        name = self._rng.choice(player.knowledge.items)
        if lot < SIMILAR_SHARE:
            reply = await player.seat.command("similar", item1=name, deck=player.knowledge.name)
        elif lot < SIMILAR_SHARE + TYPING_SHARE:
            reply = await player.seat.type("similar", "item1", name[: self._rng.randint(1, 6)])
        else:
            figures.clicks += 1
            reply = await player.step()
        figures.latencies.append(time.perf_counter() - start)
        figures.failures += not succeeded(reply)
        self._waiting.append(player)

    @asynccontextmanager
    async def _measuring(self, figures):
        async def probe():
            while True:
                figures.lags.append(await self._discord.gateway.round_trip())
                await asyncio.sleep(0.02)

        probing = asyncio.create_task(probe())
        start, cpu = time.perf_counter(), sum(self._process.cpu_times()[:2])
        try:
            yield figures
        finally:
            probing.cancel()
        figures.seconds += time.perf_counter() - start
        figures.cpu_seconds += sum(self._process.cpu_times()[:2]) - cpu
