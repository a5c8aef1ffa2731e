import asyncio
import logging
import signal
import sys
from bisect import bisect
from types import SimpleNamespace

import pytest
from threadpoolctl import threadpool_info

from bot import limits
from bot.config import Config
from bot.errors import Refusal
from bot.frontends import hosting
from bot.frontends.hosting import hosted
from bot.model.actor import Actor
from bot.runtime.logs import logging_to_stderr
from bot.services import open_services
from bot.services.operations import logins
from bot.services.operations.logins import LoginBudget
from bot.ui.chat import Rank
from bot.ui.routing import Dialog

TOKEN = "first.second.third"
PRIVATE = "my private words"


@pytest.fixture
def config(db_path):
    return Config(_env_file=None, hunch_db=db_path, discord_token=TOKEN, hunch_log_level="DEBUG")


@pytest.fixture
def waits(monkeypatch, clock):
    """What the login budget waited for, with the clock moved on instead."""
    waited = []

    async def sleep(seconds):
        waited.append(seconds)
        clock.advance(seconds)

    monkeypatch.setattr(logins, "asyncio", SimpleNamespace(sleep=sleep, Lock=asyncio.Lock))
    return waited


class Caller:
    """A member whose request lasts until the test lets it go."""

    actor, channel, locale = Actor("here", "someone"), "lobby", "en"
    is_server, message = True, None

    def __init__(self, services):
        self.told, self.began, self.may_finish = [], asyncio.Event(), asyncio.Event()
        self.request = asyncio.create_task(
            Dialog("slow", self._step, Rank.MEMBER, 1).serve(services, self)
        )

    async def tell(self, screen):
        self.told.append(str(screen))

    async def _step(self, request):
        self.began.set()
        await self.may_finish.wait()
        await self.tell("finished")


async def serving(host):
    task = asyncio.create_task(host.until_stopped(asyncio.Event().wait(), None))
    caller = Caller(host.services)
    await asyncio.wait_for(caller.began.wait(), 30)
    return task, caller


@pytest.mark.parametrize("number", [signal.SIGTERM, signal.SIGINT])
async def test_a_signal_finishes_what_is_in_flight_and_turns_the_rest_away(config, number):
    async with hosted(config, "discord") as host:
        stopped, early = await serving(host)
        signal.raise_signal(number)
        await asyncio.sleep(0.2)
        late = Caller(host.services)
        await late.request
        assert not stopped.done()
        early.may_finish.set()
        await stopped
    assert early.told == ["finished"]
    assert "I am restarting" in late.told[0]


async def test_a_stuck_request_cannot_hold_up_the_stop(config, monkeypatch, capsys):
    monkeypatch.setattr(hosting, "FINISH_SECONDS", 0.01)
    async with hosted(config, "discord") as host:
        stopped, stuck = await serving(host)
        signal.raise_signal(signal.SIGTERM)
        await stopped
        stuck.request.cancel()
    assert "Gave up on 1 requests" in capsys.readouterr().err


async def test_a_signal_before_the_connection_stops_at_once(config):
    async with hosted(config, "discord"):
        signal.raise_signal(signal.SIGTERM)
        await asyncio.sleep(30)
        pytest.fail("It went on waiting to log in")


async def test_a_failed_connection_is_raised_and_frees_the_file(config):
    async def connection():
        raise ConnectionError

    for _ in range(2):
        with pytest.raises(ConnectionError):
            async with hosted(config, "discord") as host:
                await host.until_stopped(connection(), None)


async def test_a_file_has_one_bot_a_platform_by_whatever_name(config, db_path):
    (link := db_path.with_name("link.db")).symlink_to(db_path)
    async with hosted(config, "discord"), hosted(config, "slack"), open_services(db_path):
        with pytest.raises(Refusal, match="already-running"):
            async with hosted(config.model_copy(update={"hunch_db": link}), "discord"):
                pass


async def test_linear_algebra_keeps_to_one_thread(config):
    async with hosted(config, "discord"):
        assert {pool["num_threads"] for pool in threadpool_info()} <= {1}


async def test_no_day_of_a_crash_loop_comes_near_a_thousand_logins(services, clock, waits):
    await services.db.maintain("PRAGMA synchronous = OFF", patience=1)
    times = []
    for number in range(1100):
        await LoginBudget(services.notes, clock, "discord").spend()  # a new process each time
        assert number >= logins.BURST or not any(wait > 0.01 for wait in waits)
        times.append(clock.now)
    assert max(bisect(times, at + limits.DAY) - n for n, at in enumerate(times)) <= 901

    waits.clear()
    clock.advance(limits.DAY)
    await LoginBudget(services.notes, clock, "discord").spend()
    assert not waits


async def test_a_clock_set_back_costs_one_wait_only(services, clock, waits):
    await LoginBudget(services.notes, clock, "discord").spend()
    clock.advance(-365 * limits.DAY)
    await LoginBudget(services.notes, clock, "discord").spend()
    assert waits == [pytest.approx(logins.INTERVAL)]


async def test_a_login_that_cannot_be_recorded_is_paced(services, clock, waits):
    await services.db.maintain("PRAGMA query_only = ON", patience=1)
    await LoginBudget(services.notes, clock, "discord").spend()
    assert waits == [logins.INTERVAL]


@pytest.mark.logs_errors
def test_a_failure_is_logged_by_kind_and_place_without_its_message(capsys):
    with logging_to_stderr("INFO", []):
        try:
            try:
                raise OSError(28, PRIVATE)
            except OSError as cause:
                raise ValueError(PRIVATE) from cause
        except ValueError as error:
            logging.getLogger("bot.test").exception("similar failed: %s", error)
            sys.excepthook(ValueError, error, error.__traceback__)
    logged = capsys.readouterr().err
    assert PRIVATE not in logged
    for word in ("similar failed: ValueError", "OSError errno=28", "test_hosting.py"):
        assert word in logged


@pytest.mark.logs_errors
def test_libraries_get_neither_tokens_nor_text_into_the_log(config, capsys):
    with logging_to_stderr("DEBUG", config.secrets):
        log = logging.getLogger
        log("discord.gateway").debug(f"WebSocket Event: {PRIVATE}")
        log("discord.http").warning("%s responded with 429. Retrying in %.2f", "/1/secret", 1.5)
        log("slack_sdk.web").debug(f"Sending {PRIVATE}")
        log("slack_bolt.AsyncApp").error(f"Failed to run listener function (error: {PRIVATE})")
        log("asyncio").error(f"Task exception was never retrieved\nfuture: {PRIVATE}")
        log("bot.test").debug("Ours: %s xoxb-1-secret http://localhost/webhooks/1/secret", TOKEN)
    logged = capsys.readouterr().err
    for word in (PRIVATE, TOKEN, "secret"):
        assert word not in logged
    for word in ("429. Retrying in 1.50", "Failed to run listener", "never retrieved", "Ours"):
        assert word in logged
