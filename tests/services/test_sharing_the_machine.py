"""Large jobs leave the process, and no space can take all the worker threads."""

import asyncio
import os
import threading
from functools import partial

import pytest

from bot.actor import Actor
from bot.files import AmbiguousScale, read_sheet
from bot.limits import JOBS_PER_SERVER
from bot.services.apart import SMALL, run_apart
from bot.services.games import SHARING_SECONDS
from bot.services.match import Match
from bot.services.throttle import FairThreads, Throttled
from bot.storage.games import Setup
from engine import Answer


async def test_only_a_large_job_gets_a_process():
    assert await run_apart(SMALL - 1, os.getpid) == os.getpid()
    assert await run_apart(SMALL, os.getpid) != os.getpid()


async def test_progress_and_a_refusal_come_back_from_the_process():
    shares, read = [], partial(read_sheet, b"name,Is it big?\nOwl,0.2\nWhale,0.9\n", "a.csv")
    with pytest.raises(AmbiguousScale) as refused:
        await run_apart(SMALL, read, shares.append)
    assert shares
    assert refused.value.phrase.key == "file-ambiguous-scale"
    assert len(refused.value.choices) == 2


async def test_a_space_with_a_full_queue_is_refused_and_others_are_served():
    threads, release = FairThreads(), threading.Event()
    flood = asyncio.gather(*(threads.run("loud", release.wait) for _ in range(JOBS_PER_SERVER)))
    await asyncio.sleep(0)
    try:
        with pytest.raises(Throttled):
            await threads.run("loud", release.wait)
        assert await threads.run("quiet", sum, [1, 2]) == 3
    finally:
        release.set()
    assert all(await flood)


async def test_overlapping_games_share_their_learning_for_a_minute(services, clock):
    actor, games = Actor("space", "member"), services.games

    async def start(channel):
        return await games.start(actor, channel, Setup("animals"), "en")

    async def win(channel):
        session = (await start(channel)).session
        for act in (answer_yes, Match.guess_now, answer_yes):
            session = (await games.play(actor, session.id, session.version, act)).session

    await win("a")
    running = await start("a")
    await win("b")
    assert (await start("c")).edition is running.edition
    clock.advance(SHARING_SECONDS + 1)
    assert (await start("d")).edition is not running.edition


def answer_yes(match):
    match.answer(Answer.YES)
