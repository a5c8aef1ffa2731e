import pytest

from tests.frontends.drivers import SNACKS, without_proxies
from tests.frontends.slack.harness import simulated_slack


@pytest.fixture(autouse=True)
def loopback_only(monkeypatch):
    without_proxies(monkeypatch)


@pytest.fixture
async def world(db_path, clock):
    async with simulated_slack(db_path, clock) as world:
        yield world


@pytest.fixture
async def workspace(world):
    workspace = world.new_workspace()
    await workspace.import_deck("snacks", SNACKS)
    return workspace
