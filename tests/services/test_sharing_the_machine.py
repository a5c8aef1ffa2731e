"""Large jobs leave the process, and no space can take all the worker threads."""

import asyncio
import os
import threading
from functools import partial

import pytest

from bot.files import AmbiguousScale, read_sheet
from bot.services.apart import SMALL, run_apart
from bot.services.throttle import MOST_JOBS, FairThreads, Throttled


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
    flood = asyncio.gather(*(threads.run("loud", release.wait) for _ in range(MOST_JOBS)))
    await asyncio.sleep(0)
    try:
        with pytest.raises(Throttled):
            await threads.run("loud", release.wait)
        assert await threads.run("quiet", sum, [1, 2]) == 3
    finally:
        release.set()
    assert all(await flood)
