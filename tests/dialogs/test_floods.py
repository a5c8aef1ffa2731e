"""A flood whose warnings cannot be sent as fast as it comes."""

import asyncio

from bot import limits
from bot.dialogs.standing.stats import stats
from bot.frontends.terminal.chat import TerminalChat
from bot.model.actor import Actor
from bot.ui.screen import Tone
from tests.fakes.discord import until


class SlowChat(TerminalChat):
    """Its replies are on their way until `delivered` is set."""

    def __init__(self, actor, sent, delivered):
        super().__init__("en", None, None)
        self.actor, self._sent, self._delivered = actor, sent, delivered

    async def tell(self, screen):
        self._sent.append((self.actor.space, screen.tone))
        await self._delivered.wait()


async def test_a_server_gets_only_so_many_warnings_at_once_and_costs_no_other_theirs(services):
    loud, quiet, sent, delivered = Actor("loud", "ann"), Actor("quiet", "bob"), [], asyncio.Event()
    for actor in loud, quiet:
        services.throttle.spend(actor, limits.MEMBER_BURST)

    def command(actor):
        return stats.serve(services, SlowChat(actor, sent, delivered))

    flood = asyncio.gather(*map(command, [loud] * 3 * limits.WARNINGS_PER_SERVER + [quiet]))
    await until(lambda: len(sent) > limits.WARNINGS_PER_SERVER)
    delivered.set()
    await flood
    assert sent.count(("loud", Tone.BAD)) == limits.WARNINGS_PER_SERVER
    assert sent.count(("quiet", Tone.BAD)) == 1

    await command(loud)
    assert sent.count(("loud", Tone.BAD)) == limits.WARNINGS_PER_SERVER + 1
