import asyncio
from dataclasses import replace

import aiohttp
import pytest
from aiohttp import web

import data
from bot import __version__, limits
from bot.config import Config
from bot.frontends import lookups
from bot.services import open_services
from bot.services.pictures import online
from data import Item
from tests.fakes.pictures import CONTACT
from tests.services.pictures.conftest import look_up, shipped
from tests.services.pictures.test_sources import OTTER

ANIMALS = data.load("animals").items


async def test_links_and_misses_outlive_a_restart_and_then_expire(db_path, clock, sources):
    image = sources.wikipedia.add(*OTTER)
    for days, asked_so_far in ((0, 2), (1, 2), (3, 3), (4, 5)):
        clock.advance(days * limits.DAY)
        async with open_services(db_path, clock) as services, sources.serving(services):
            assert (await look_up(services.gallery, shipped("Otter"))).url == image
            assert await look_up(services.gallery, shipped("Gecko")) is None
        assert len(sources.wikipedia.all_asked) == asked_so_far


async def test_only_shipped_titles_are_sent(gallery, sources):
    otter = shipped("Otter")
    for item in (replace(otter, name="Our boss"), replace(otter, article="Us"), Item("1", "Otter")):
        assert await look_up(gallery, item) is None
    assert not sources.wikipedia.asked

    await look_up(gallery, replace(otter, id="copied", aliases=("Our boss",)))

    assert sources.wikipedia.asked == [["Otter"]]
    [agent] = sources.wikipedia.agents
    assert agent.startswith(f"Hunch/{__version__} ({CONTACT})")


async def test_a_busy_server_is_bounded_and_keeps_nobody_waiting(gallery, sources):
    *many, last = ANIMALS[:200]
    for item in many:
        gallery.fetch_ahead("busy", [item])

    await look_up(gallery, last)
    await gallery.arrival(many[-limits.LOOKUPS_PER_SERVER :])

    assert last.article in sources.wikipedia.asked[0]
    assert len(sources.wikipedia.all_asked) == limits.LOOKUPS_PER_SERVER + 1
    assert (len(sources.wikipedia.asked), sources.wikipedia.most_at_once) == (2, 1)


@pytest.mark.parametrize(
    ("fault", "rest"),
    [
        (lambda: web.Response(status=429, headers={"Retry-After": "90"}), 90),
        (lambda: web.Response(status=429, headers={"Retry-After": "soon"}), 15),
        (lambda: web.Response(status=403), 3_600),
        (lambda: web.Response(status=500), 15),
        (lambda: web.Response(status=302, headers={"Location": "/w/api.php"}), 15),
        (lambda: web.Response(text="<html>"), 15),
        (lambda: web.json_response({"data": None, "errors": [{"status": 500}]}), 15),
        (lambda: web.json_response({"data": {}}), 15),
        (lambda: web.Response(body=b" " * 2 * limits.LOOKUP_REPLY_BYTES), 15),
    ],
)
async def test_a_failing_service_is_left_alone_and_then_tried_again(
    gallery, sources, clock, fault, rest
):
    yato, image = shipped("Yato"), sources.anilist.add("Yato", "Yato", "Noragami")
    sources.anilist.fault = fault
    assert await look_up(gallery, yato) is None
    sources.anilist.fault = None

    clock.advance(rest - 1)
    assert await look_up(gallery, yato) is None
    assert len(sources.anilist.asked) == 1
    clock.advance(1)
    assert (await look_up(gallery, yato)).url == image


async def test_each_failure_in_a_row_doubles_the_rest(gallery, sources, clock):
    sources.wikipedia.fault = lambda: web.Response(status=503)
    for _ in range(15 + 30 + 60 + 1):
        await look_up(gallery, shipped("Otter"))
        clock.advance(1)

    assert len(sources.wikipedia.asked) == 4


async def test_a_silent_service_is_given_up_on(services, sources, monkeypatch):
    monkeypatch.setattr(online, "TIMEOUT", aiohttp.ClientTimeout(total=0.05))
    sources.wikipedia.gate.clear()
    async with sources.serving(services), asyncio.timeout(5):
        assert await look_up(services.gallery, shipped("Otter")) is None
        assert not services.gallery.may_find(shipped("Gecko"))


async def test_wikipedia_stands_in_for_anilist(gallery, sources):
    goku = shipped("Goku")
    sources.anilist.fault = lambda: web.Response(status=403)
    image = sources.wikipedia.add(goku.article, "Dragon Ball character")

    assert (await look_up(gallery, goku)).url == image


async def test_services_look_nothing_up_unless_told_to(services):
    assert not services.gallery.may_find(shipped("Otter"))


@pytest.mark.parametrize(
    ("platform_api", "setting", "looks_up"),
    [
        ("https://discord.com/api/v10", True, True),
        ("https://slack.com/api/", True, True),
        ("https://discord.com/api/v10", False, False),
        ("http://127.0.0.1:8080", True, False),
    ],
)
def test_only_a_bot_on_a_real_platform_gets_endpoints(platform_api, setting, looks_up):
    config = Config(_env_file=None, hunch_picture_lookup=setting)

    assert bool(lookups.endpoints(config, platform_api)) is looks_up


@pytest.mark.parametrize(("contact", "sent"), [(CONTACT, CONTACT), (None, "its profile")])
async def test_a_running_bot_says_whom_to_contact(services, sources, monkeypatch, contact, sent):
    monkeypatch.setattr(lookups, "_LIVE", sources.endpoints)
    config = Config(_env_file=None, hunch_contact=contact)
    async with lookups.picture_lookups(services, config, "https://slack.com/api/", "its profile"):
        await look_up(services.gallery, shipped("Otter"))

    [agent] = sources.wikipedia.agents
    assert f"({sent})" in agent
