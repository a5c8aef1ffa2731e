"""One channel on each platform behind the same few verbs, for the shared scenarios."""

import re
from contextlib import asynccontextmanager
from functools import partial
from typing import NamedTuple

import discord
from simcord.backend.serializers import message_payload
from simcord.results import InteractionResult

from bot.frontends.discord.ids import space_of
from bot.ui.jobs import perform
from tests.frontends.discord.harness import controls_of, simulated_discord, text_of, title_of
from tests.frontends.discord.moves import dispatch, import_deck, options_of, tick
from tests.frontends.slack import blockkit
from tests.frontends.slack.harness import simulated_slack

SNACKS = """name,Is it hot?,Is it sweet?,Is it a drink?
Tomato soup,yes,no,no
Green tea,yes,no,yes
Cheesecake,no,yes,no
Lemonade,no,yes,yes
Salad,no,no,no
Cocoa,yes,yes,yes
Apple pie,yes,yes,no
Tomato juice,no,no,yes
"""


class View(NamedTuple):
    """A message as it was when looked at. It can still be pressed after it has changed."""

    title: str
    text: str
    buttons: dict  # by label, only those that can be pressed
    message: object


def without_proxies(monkeypatch):
    """Slack's SDK would send even loopback traffic through them."""
    for name in ("HTTP_PROXY", "HTTPS_PROXY", "http_proxy", "https_proxy"):
        monkeypatch.delenv(name, raising=False)


class DiscordTable:
    def __init__(self, world, server):
        self.world, self._server, self._channel = world, server, server.channel
        self.player, self.bystander = server.player, server.bystander
        self.moderator, self.space = server.moderator, space_of(server.guild.id)

    @classmethod
    @asynccontextmanager
    async def open(cls, db_path, clock):
        async with simulated_discord(db_path, clock) as world:
            yield cls(world, await world.new_server())

    async def elsewhere(self):
        return DiscordTable(self.world, await self.world.new_server())

    async def import_deck(self, name, sheet):
        await import_deck(self._server, name, sheet.encode())

    def public(self):
        return [self._view(m) for m in self._channel.history() if not m.flags.ephemeral]

    def private(self, who):
        return [self._view(m) for m in self._channel.history(viewer=who) if m.flags.ephemeral]

    async def start(self, who, deck, anyone):
        options = {"who_answers": "anyone" if anyone else "me"} | ({"deck": deck} if deck else {})
        await who.slash(self._channel, "akinator", **options)

    async def command(self, who, name):
        await who.slash(self._channel, {"review": "item review"}.get(name, name))

    async def slash(self, who, name, **options):
        await who.slash(self._channel, name, **options)

    async def tick(self, who, view, *labels):
        await tick(who, view.message, *labels)

    async def run_jobs(self):
        courier, services = self.world.env.bot.courier, self.world.services
        await services.scheduler.run_due("discord", partial(perform, services, courier))

    def refuse_next_post(self):
        self.world.env.inject_error("POST", "/channels/*/messages", status=403, code=50013)

    async def press(self, who, view, label):
        """Sent raw, because simcord will not press a button that has since been replaced."""
        message = self.world.env.backend.get_message(self._channel.id, view.message.id)
        shown = message_payload(self.world.env.backend, message)
        data = {"custom_id": view.buttons[label].custom_id, "component_type": 2}
        record = dispatch(self.world, self._channel, who, 3, data, message=dict(shown))
        record.source_message_id = message.id
        await self.world.env.settle()
        assert InteractionResult(self.world.env, record).acknowledged

    async def fill_in(self, who, view, label, **values):
        await who.submit_modal(await who.click(view.message, label=label), values)

    def options(self, view):
        return options_of(view.message)

    async def pick(self, who, view, value):
        await who.select(view.message, [value])

    def shown_as(self, who):
        return f"<@{who.id}>"

    async def delete(self, view):
        self.world.env.backend.delete_message(self._channel.id, view.message.id)

    def could_ping_or_format(self, view):
        raw = re.sub(r"\\.", "", text_of(view.message))
        return bool(re.search(r"@everyone|<!|\*bold\*|<@U", raw))

    def _view(self, message):
        buttons = [c for c in controls_of(message) if isinstance(c, discord.Button)]
        title, text = title_of(message), text_of(message)
        title, text = (re.sub(r"\\(.)|\u200b", r"\1", each) for each in (title, text))
        return View(title, text, {b.label: b for b in buttons if not b.disabled}, message)


class SlackTable:
    def __init__(self, world):
        self.world, self._workspace = world, world.new_workspace()
        self.player, self.bystander = self._workspace.player, self._workspace.bystander
        self.moderator, self.space = self._workspace.admin, self._workspace.space
        self.import_deck = self._workspace.import_deck

    @classmethod
    @asynccontextmanager
    async def open(cls, db_path, clock):
        async with simulated_slack(db_path, clock) as world:
            yield cls(world)

    async def elsewhere(self):
        return SlackTable(self.world)

    def public(self):
        return list(map(self._view, self._workspace.public))

    def private(self, who):
        return list(map(self._view, who.private))

    async def start(self, who, deck, anyone):
        await who.types(f"/akinator {deck or ''} {'anyone' * anyone}")

    async def command(self, who, name):
        await who.types(f"/hunch {name}")

    async def slash(self, who, name, **options):
        await who.types(" ".join((f"/{name}", *options.values())))

    async def tick(self, who, view, *labels):
        await who.ticks(*labels)

    async def run_jobs(self):
        courier, services = self.world.workspace.courier, self.world.services
        await services.scheduler.run_due("slack", partial(perform, services, courier))

    def refuse_next_post(self):
        self.world.slack.failing["chat.postMessage"] = ["not_in_channel"]

    async def press(self, who, view, label):
        await who.acts(view.message, view.buttons[label])

    async def fill_in(self, who, view, label, **values):
        await self.press(who, view, label)
        assert not await who.submits(**values)

    def options(self, view):
        [menu] = blockkit.parts(view.message.blocks, "static_select")
        return [option["text"]["text"] for option in menu["options"]]

    async def pick(self, who, view, value):
        [block] = [b for b in view.message.blocks if any(blockkit.parts(b, "static_select"))]
        chosen = {"block_id": block["block_id"], "selected_option": {"value": value}}
        await who.acts(view.message, block["elements"][0] | chosen)

    def shown_as(self, who):
        return who.details["real_name"]

    async def delete(self, view):
        self.world.slack.messages.remove(view.message)

    def could_ping_or_format(self, view):
        return any(blockkit.parts(view.message.blocks, "mrkdwn", "user", "broadcast", "link"))

    def _view(self, message):
        titles = [header["text"]["text"] for header in blockkit.parts(message.blocks, "header")]
        return View("".join(titles), message.text, message.buttons, message)
