"""Things that several tests do in a simulated server."""

from simcord.interactions import base_payload

from tests.frontends.discord.harness import controls_of, labels_of, title_of

MENU = (
    b"name,Is it hot?,Is it sweet?,Is it a drink?\n"
    b"Soup,yes,no,no\nTea,yes,no,yes\nCake,no,yes,no\nLemonade,no,yes,yes\n"
    b"Salad,no,no,no\nCocoa,yes,yes,yes\n"
)


async def import_deck(server, name="menu", content=MENU, filename="menu.csv"):
    file = (filename, content)
    return await server.moderator.slash(server.channel, "deck import", name=name, file=file)


def current(result):
    """The reply as it now stands, after any edits."""
    return (result.followups or [result.response])[-1]


async def submit(member, shown, **values):
    return current(await member.submit_modal(shown, values))


async def tick(member, message, *names):
    [menu] = [control for control in controls_of(message) if hasattr(control, "options")]
    values = [option.value for option in menu.options if option.label in names]
    return current(await member.select(message, values))


def options_of(message):
    return [o.label for control in controls_of(message) for o in getattr(control, "options", ())]


async def play(server, member, deck, answer):
    """Play until the bot wins or is stumped. `answer` maps a title to a button's label."""
    await member.slash(server.channel, "akinator", deck=deck)
    while "Yes" in labels_of(message := server.channel.last_message):
        await member.click(message, label=answer(title_of(message)))
    return message


def thinking_of(name, *true_questions):
    def answer(title):
        return "Yes" if title in (f"Is it {name}?", *true_questions) else "No"

    return answer


def dispatch(world, channel, member, kind, data, **overrides):
    """Send a raw interaction without waiting, for races and for what simcord cannot say."""
    backend = world.env.backend
    guild_id = backend.get_channel(channel.id).guild_id
    record, payload = base_payload(
        backend, type=kind, channel_id=channel.id, guild_id=guild_id, user_id=member.id, data=data
    )
    backend.emit("INTERACTION_CREATE", payload | overrides)
    return record
