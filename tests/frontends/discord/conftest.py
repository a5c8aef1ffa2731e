import pytest

from tests.frontends.discord.harness import simulated_discord


@pytest.fixture
async def world(db_path, clock):
    async with simulated_discord(db_path, clock) as world:
        yield world


@pytest.fixture
async def server(world):
    return await world.new_server()
