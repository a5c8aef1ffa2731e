"""Large jobs leave the process, and no space can take all the worker threads."""

import asyncio
import multiprocessing
import os
import threading
import time
from functools import partial

import pytest

from bot.errors import Refusal
from bot.limits import JOBS_PER_SERVER
from bot.runtime.rates import Throttled
from bot.runtime.workers import SMALL_JOB, Workers


def give_up_halfway(progress):
    progress(0.5)
    time.sleep(0.5)
    raise Refusal("deck-exists", deck="menu")


def how_started():
    return type(multiprocessing.current_process()).__name__


async def test_only_a_large_job_gets_a_process_which_is_not_a_fork():
    assert await Workers().run_large("here", SMALL_JOB - 1, os.getpid) == os.getpid()
    assert await Workers().run_large("here", SMALL_JOB, how_started) == "SpawnProcess"


async def test_progress_and_a_refusal_come_back_from_the_process():
    shares = []
    with pytest.raises(Refusal, match="deck-exists") as refused:
        await Workers().run_large("here", SMALL_JOB, give_up_halfway, shares.append)
    assert shares[-1] == 0.5
    assert refused.value.phrase.values == {"deck": "menu"}


async def test_a_process_that_dies_is_explained():
    with pytest.raises(Refusal, match="job-cut-short"):
        await Workers().run_large("here", SMALL_JOB, partial(os._exit, 1))


async def test_a_space_with_a_full_queue_is_refused_and_others_are_served():
    workers, release = Workers(), threading.Event()
    flood = asyncio.gather(*(workers.run("loud", release.wait) for _ in range(JOBS_PER_SERVER)))
    await asyncio.sleep(0)
    try:
        with pytest.raises(Throttled):
            await workers.run("loud", release.wait)
        with pytest.raises(Throttled):
            await workers.run_large("loud", SMALL_JOB, os.getpid)
        assert await workers.run("quiet", sum, [1, 2]) == 3
    finally:
        release.set()
    assert all(await flood)
