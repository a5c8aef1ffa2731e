import asyncio

import pytest

from bot.model.spaces import Job
from bot.services import open_services
from bot.services.scheduler import AT_ONCE, RETRY_SECONDS


async def performed(services, platform="discord"):
    done = []

    async def perform(job):
        done.append(job.action)

    await services.scheduler.run_due(platform, perform)
    return done


async def test_a_job_survives_a_restart_and_runs_once_on_its_own_platform(services, db_path, clock):
    await services.scheduler.add(Job("discord-server:1", "post", clock() + 10, "first"))
    await services.scheduler.add(Job("discord-server:1", "post", clock() + 20, "second"))
    clock.advance(15)
    assert await performed(services) == []
    clock.advance(5)
    async with open_services(db_path, clock) as restarted:
        assert await performed(restarted, "slack") == []
        assert await performed(restarted) == ["second"]
        assert await performed(restarted) == []


async def test_a_job_can_plan_its_own_successor(services, clock):
    async def repeat(job):
        await services.scheduler.add(job._replace(due=job.due + 60))

    await services.scheduler.add(Job("discord-server:1", "post", clock(), "again"))
    await services.scheduler.run_due("discord", repeat)
    clock.advance(60)
    assert await performed(services) == ["again"]


@pytest.mark.logs_errors
async def test_a_job_that_fails_is_tried_again_later(services, clock):
    async def fail(job):
        raise OSError

    await services.scheduler.add(Job("discord-server:1", "post", clock(), "flaky"))
    await services.scheduler.run_due("discord", fail)
    await services.db.drain()
    assert await performed(services) == []
    clock.advance(RETRY_SECONDS)
    assert await performed(services) == ["flaky"]


async def test_a_slow_job_is_not_started_twice(services, clock):
    started, release = [], asyncio.Event()

    async def slow(job):
        started.append(job)
        await release.wait()

    await services.scheduler.add(Job("discord-server:1", "post", clock(), "slow"))
    polls = [asyncio.create_task(services.scheduler.run_due("discord", slow)) for _ in range(2)]
    await services.db.rows("SELECT 1")
    await asyncio.sleep(0.05)
    release.set()
    await asyncio.gather(*polls)
    assert len(started) == 1


async def test_a_backlog_of_one_kind_of_job_does_not_hold_up_another(services, clock):
    for number in range(2 * AT_ONCE):
        await services.scheduler.add(Job(f"discord-server:{number}", "post", clock() - 1, "post"))
    await services.scheduler.add(Job("discord-server:1", "vote a", clock(), "count:a"))
    done = await performed(services)
    assert "count:a" in done and done.count("post") == AT_ONCE
