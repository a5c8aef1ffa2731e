"""A crowd votes on each platform, in real time: python -m tests.bench.votes

Everyone votes within two seconds of a question, and a quarter then change their minds.
"""

import argparse
import asyncio
import os
import random
import re
import sys
import tempfile
import time
from bisect import bisect_right
from dataclasses import replace
from functools import partial
from pathlib import Path

import numpy as np

from bot.ui.jobs import perform
from tests.fakes.discord import fake_discord, until
from tests.fakes.discord_payloads import snowflake
from tests.fakes.discord_process import launched
from tests.fakes.discord_reading import text_of
from tests.frontends.slack.harness import Person, simulated_slack

POLLS = 3
DISCORD_EDITS, DISCORD_WINDOW = 5, 5  # in a channel


async def hold_polls(voters, press, read):
    """Returns the votes that each poll counted, and the seconds that each press took."""
    rng, counted, waits = random.Random(0), [], []

    async def vote(voter):
        for _ in range(1 + (rng.random() < 0.25)):
            await asyncio.sleep(rng.uniform(0, 2))
            sent = time.monotonic()
            await press(voter, rng.choice(["Yes", "Yes", "Probably", "No"]))
            waits.append(time.monotonic() - sent)

    for number in range(1, POLLS + 1):
        await asyncio.gather(*map(vote, voters))
        await until(lambda: f"Question {number + 1}" in read())  # noqa: B023 - awaited at once
        [split] = re.findall(r"→ .*\((.*)\)", read())
        counted.append(sum(map(int, re.findall(r"\d+", split))))
    return counted, waits


def report(platform, size, counted, waits):
    median, worst = np.percentile(waits, [50, 100]) * 1_000
    print(f"{platform}: {len(waits)} presses, {median:.0f} ms each and {worst:.0f} at worst")
    print(f"  counted {counted} of {size}")
    return counted == [size] * POLLS


async def on_discord(folder, size):
    async with fake_discord() as discord:
        starter = discord.seat()
        async with launched(discord, folder / "discord.db") as bot:
            await bot.connected()
            board = await starter.command("akinator", deck="animals", who_answers="vote")
            measured = await hold_polls(
                [replace(starter, user=snowflake()) for _ in range(size)],
                lambda voter, label: voter.press(board, label, is_quiet=True),
                lambda: text_of(board),
            )
        edits = discord.api.edits
    most = max(bisect_right(edits, at + DISCORD_WINDOW) - n for n, at in enumerate(edits))
    is_whole = report("Discord", size, *measured)
    print(f"  {len(edits)} edits, at most {most} in {DISCORD_WINDOW} s")
    return is_whole and most <= DISCORD_EDITS


async def on_slack(folder, size):
    async with simulated_slack(folder / "slack.db", time.time) as world:
        services, workspace = world.services, world.new_workspace()
        do = partial(perform, services, world.workspace.courier)
        clock = asyncio.create_task(services.scheduler.run("slack", do))
        await workspace.player.types("/akinator animals vote")
        [board] = workspace.public
        world.slack.calls.clear()
        measured = await hold_polls(
            [Person(workspace, f"voter {number}") for number in range(size)],
            lambda voter, label: voter.presses(label, on=board),
            lambda: board.text,
        )
        clock.cancel()
        await asyncio.wait([clock])
    is_whole = report("Slack", size, *measured)
    print(f"  calls to the Web API: {dict(world.slack.calls) or 'none'}")
    return is_whole and not world.slack.calls["chat.update"]


async def main(voters):
    for name in ("HTTP_PROXY", "HTTPS_PROXY", "http_proxy", "https_proxy"):
        os.environ.pop(name, None)  # Slack's SDK would send even loopback traffic through them
    with tempfile.TemporaryDirectory() as folder:
        return not all([await run(Path(folder), voters) for run in (on_discord, on_slack)])


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--voters", type=int, default=200)
    sys.exit(asyncio.run(main(**vars(parser.parse_args()))))
