"""The real bot connected to the fake Slack, and members who do what Slack's client allows."""

import asyncio
import html
from contextlib import AsyncExitStack, asynccontextmanager

from slack_bolt.listener.asyncio_runner import _running_listener_tasks

from bot.frontends.slack.ids import space_of
from bot.frontends.slack.process import connected
from bot.model.actor import Actor
from bot.services import open_services
from tests.frontends.slack import blockkit
from tests.frontends.slack.fake import APP_TOKEN, BOT_TOKEN, FakeSlack


class World:
    def __init__(self, slack, db_path, clock):
        self.slack = slack
        self.clock = clock
        self._db_path = db_path
        self._bot = AsyncExitStack()
        self._teams = 0

    async def restart(self):
        """A bot that knows nothing but what the database holds."""
        await self.stop()
        enter = self._bot.enter_async_context
        self.services = await enter(open_services(self._db_path, self.clock))
        self.workspace = await enter(
            connected(self.services, BOT_TOKEN, APP_TOKEN, self.slack.api_url)
        )

    async def stop(self):
        await self._bot.aclose()

    def new_workspace(self):
        self._teams += 1
        return Workspace(self, f"T{self._teams}")

    async def send(self, kind, payload):
        """Deliver it, wait until the bot has nothing left to do, and return the ack."""
        self.last_sent = kind, payload
        ack = await self.slack.deliver(kind, payload)
        await self.settle()
        return ack

    async def settle(self):
        await asyncio.gather(*_running_listener_tasks)


@asynccontextmanager
async def simulated_slack(db_path, clock):
    async with FakeSlack(clock) as slack:
        world = World(slack, db_path, clock)
        try:
            await world.restart()
            yield world
        finally:
            await world.stop()
        assert not slack.faults, "\n".join(slack.faults)


class Workspace:
    """One channel, an admin and two members."""

    def __init__(self, world, team):
        self.world = world
        self.team = team
        self.space = space_of(team)
        self.channel = world.slack.new_id("C")
        self.admin = Person(self, "admin", is_admin=True)
        self.player = Person(self, "player")
        self.bystander = Person(self, "bystander")

    @property
    def public(self):
        messages = self.world.slack.messages
        return [m for m in messages if m.channel == self.channel and not m.only_for]

    async def import_deck(self, name, sheet):
        """As `hunch deck import --server` does."""
        actor, transfers = Actor(self.space, "operator"), self.world.services.transfers
        await transfers.import_sheet(actor, name, sheet.encode(), "deck.csv", lambda *_: None)

    async def announce(self, **event):
        body = {"type": "event_callback", "team_id": self.team, "event": event}
        await self.world.send("events_api", body)


class Person:
    def __init__(self, workspace, name, channel=None, **details):
        self._world, self._slack = workspace.world, workspace.world.slack
        self._team = workspace.team
        self.channel = channel or workspace.channel
        self.id = self._slack.new_id("U")
        self.details = {"team_id": self._team, "locale": "en-US", "real_name": name, **details}
        self._slack.users[self.id] = self.details

    @property
    def private(self):
        return [message for message in self._slack.messages if message.only_for == self.id]

    @property
    def sees(self):
        """The newest message in the channel that is not hidden from them."""
        here = [message for message in self._slack.messages if message.channel == self.channel]
        return next(m for m in reversed(here) if m.only_for in (None, self.id))

    @property
    def modal(self):
        return self._slack.modals.get(self.id)

    @property
    def fields(self):
        return {block["block_id"]: block["element"] for block in self.modal["blocks"]}

    async def types(self, line, marked_up=False):
        """With `marked_up`, the line has mentions and links as Slack sends them."""
        command, _, text = line.partition(" ")
        payload = {
            "command": command,
            "text": text if marked_up else html.escape(text, quote=False),
            "team_id": self._team,
            "channel_id": self.channel,
            "user_id": self.id,
            "trigger_id": self._slack.trigger(self.id),
            "response_url": self._slack.response_url(self.channel, self.id),
        }
        await self._world.send("slash_commands", payload)

    async def presses(self, *labels, on=None):
        for label in labels:
            message = on or self.sees
            await self.acts(message, message.buttons[label])

    async def ticks(self, *labels):
        """Tick these boxes one by one, and press Save."""
        message, state = self.sees, {}
        for block in message.blocks:
            for boxes in blockkit.parts(block, "checkboxes"):
                ticked = []
                value = {"type": "checkboxes", "selected_options": ticked}
                state[block["block_id"]] = {boxes["action_id"]: value}
                for option in boxes["options"]:
                    if option["text"]["text"] in labels:
                        ticked.append(option)
                        await self.acts(message, {"action_id": boxes["action_id"], **value}, state)
        await self.acts(message, message.buttons["Save"], state)

    async def acts(self, message, element, state=None):
        payload = self._interaction(
            "block_actions",
            container={
                "type": "message",
                "channel_id": message.channel,
                "message_ts": message.ts,
                "is_ephemeral": bool(message.only_for),
            },
            actions=[element],
            state={"values": state or {}},
            response_url=self._slack.response_url(message.channel, self.id, message),
        )
        await self._world.send("interactive", payload)

    async def searches(self, field, typed):
        """The options offered, by their labels."""
        where = {"block_id": field, "action_id": self.fields[field]["action_id"]}
        payload = self._interaction("block_suggestion", view=self.modal, value=typed, **where)
        options = (await self._world.send("interactive", payload))["options"]
        blockkit.check_options(options)
        return {option["text"]["text"]: option for option in options}

    async def picks(self, field, *labels):
        """Search for each, and submit."""
        return await self.submits(**{field: [(await self.searches(field, x))[x] for x in labels]})

    async def submits(self, **values):
        """Returns the errors by field. The modal stays open if there are any."""
        assert set(values) <= set(self.fields)
        state = {
            name: {element["action_id"]: _entered(element, values.get(name))}
            for name, element in self.fields.items()
        }
        view = self.modal | {"state": {"values": state}}
        ack = await self._world.send("interactive", self._interaction("view_submission", view=view))
        if not ack:
            del self._slack.modals[self.id]
            return {}
        assert ack["response_action"] == "errors" and set(ack["errors"]) <= set(state)
        return ack["errors"]

    def _interaction(self, kind, **rest):
        who = {"team": {"id": self._team}, "user": {"id": self.id}}
        return {"type": kind, "trigger_id": self._slack.trigger(self.id), **who, **rest}


def _entered(element, value):
    match element["type"]:
        case "plain_text_input":
            assert len(value or "") <= element["max_length"]
            return {"value": element.get("initial_value") if value is None else value}
        case "external_select":
            return {"selected_option": value[0]}
        case "multi_external_select":
            return {"selected_options": value}
        case "multi_users_select":
            return {"selected_users": value}
    return {"selected_user": value}
