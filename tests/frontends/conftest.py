import pytest

from tests.frontends.drivers import SNACKS, DiscordTable, SlackTable, without_proxies


@pytest.fixture(params=[DiscordTable, SlackTable], ids=["discord", "slack"])
async def table(request, db_path, clock, monkeypatch):
    without_proxies(monkeypatch)
    async with request.param.open(db_path, clock) as table:
        await table.import_deck("snacks", SNACKS)
        yield table
