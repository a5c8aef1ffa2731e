import logging

import pytest

from bot.services import open_services
from bot.services.pictures.source import PictureSource
from tests.fakes.pictures import picture_services


class Clock:
    """Stands still until a test moves it."""

    def __init__(self):
        self.now = 1_800_000_000.0

    def __call__(self):
        return self.now

    def advance(self, seconds):
        self.now += seconds


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
def db_path(tmp_path):
    return tmp_path / "hunch.db"


@pytest.fixture
async def services(db_path, clock):
    async with open_services(db_path, clock) as opened:
        yield opened


@pytest.fixture
async def sources(monkeypatch):
    """Fake picture services, which need not be spared."""
    for source in PictureSource.__subclasses__():
        monkeypatch.setattr(source, "spacing", 0)
    async with picture_services() as fakes:
        yield fakes


@pytest.fixture(autouse=True)
def no_logged_errors(caplog, request):
    """Dialogs and discord.py log what they catch, so a test would otherwise pass over it."""
    yield
    errors = [r for r in caplog.get_records("call") if r.levelno >= logging.ERROR]
    if not request.node.get_closest_marker("logs_errors"):
        assert not errors, "\n".join(map(logging.Formatter().format, errors))
