"""The bot as a process of its own, connected to the fake."""

import asyncio
import os
import sys
import tempfile
from contextlib import asynccontextmanager, suppress
from pathlib import Path

from tests.fakes.discord import until
from tests.fakes.discord_api import TOKEN

HUNCH = "tests.fakes.discord_launcher"
_PROJECT = Path(__file__).parents[2]


class Bot:
    def __init__(self, discord, process, log):
        self.process = process
        self._discord = discord
        self._log = log

    @property
    def output(self):
        """All that it has printed and logged."""
        return self._log.read_text("utf-8")

    async def connected(self):
        connected = self._discord.gateway.connected
        await until(lambda: connected.is_set() or self.process.returncode is not None, 60)
        assert connected.is_set(), self.output

    async def exit_code(self):
        return await asyncio.wait_for(self.process.wait(), 60)

    async def kill(self):
        with suppress(ProcessLookupError):
            self.process.kill()
        await self.process.wait()


@asynccontextmanager
async def launched(discord, database, module=HUNCH, **settings):
    """Start the bot in an empty folder, so that it reads no .env, and kill it afterwards."""
    environment = {
        **{key: value for key, value in os.environ.items() if not key.startswith("HUNCH_")},
        "PYTHONPATH": str(_PROJECT),
        "DISCORD_TOKEN": TOKEN,
        "HUNCH_DB": str(database),
        **settings,
    }
    with tempfile.TemporaryDirectory() as folder, (log := Path(folder, "log")).open("wb") as output:
        process = await asyncio.create_subprocess_exec(
            *(sys.executable, "-m", module, str(discord.port)),
            cwd=folder,
            env=environment,
            stdout=output,
            stderr=output,
        )
        bot = Bot(discord, process, log)
        try:
            yield bot
        finally:
            await bot.kill()
