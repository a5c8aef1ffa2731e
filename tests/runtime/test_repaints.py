import asyncio

from bot.runtime import repaints
from bot.runtime.repaints import Repaints


async def ready():
    return True


async def test_a_press_lets_a_repaint_that_has_begun_finish_first():
    late, begun, painted = Repaints(), asyncio.Event(), []

    async def paint():
        begun.set()
        await asyncio.sleep(0.01)
        painted.append("picture")

    late.plan("message", await late.claim("message"), ready, paint)
    await begun.wait()
    await late.claim("message")

    assert painted == ["picture"]


async def test_a_press_calls_off_a_repaint_that_is_stuck(monkeypatch):
    monkeypatch.setattr(repaints, "PATIENCE_SECONDS", 0.01)
    late, begun, painted = Repaints(), asyncio.Event(), []

    async def paint():
        begun.set()
        await asyncio.sleep(5)
        painted.append("picture")

    late.plan("message", await late.claim("message"), ready, paint)
    await begun.wait()
    await late.claim("message")
    await late.drain()

    assert not painted
