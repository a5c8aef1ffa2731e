"""Pictures that are looked up, as a member sees them."""

import pytest

import data
from tests.frontends.discord.harness import labels_of, pictures_of, text_of, title_of
from tests.frontends.discord.moves import current

ANIMALS = data.load("animals")


@pytest.fixture
async def wikipedia(world, sources, monkeypatch):
    """It has every animal, and holds its answers back until `answer` is awaited."""
    for item in ANIMALS.items:
        sources.wikipedia.add(item.article, item.description, item.tags[0].name)
    sources.wikipedia.gate.clear()
    arrival = world.services.gallery.arrival

    def unawaited(items):  # or the simulator would hold each move until the look-up ends
        return world.env.external_wait(arrival(items), reason="a look-up")

    monkeypatch.setattr(world.services.gallery, "arrival", unawaited)
    async with sources.serving(world.services):
        yield sources.wikipedia


async def answer(world, wikipedia):
    wikipedia.gate.set()
    await world.services.repaints.drain()
    await world.env.settle()


async def hurried_guess(server):
    await server.player.slash(server.channel, "akinator", deck="animals")
    await server.player.click(server.channel.last_message, label="Guess now")
    return server.channel.last_message


async def test_a_guess_does_not_wait_and_is_repainted_once(world, server, wikipedia):
    guess = await hurried_guess(server)
    title, sent = title_of(guess), len(world.env.http_requests)
    assert not pictures_of(guess)

    await answer(world, wikipedia)

    guess = server.channel.last_message
    assert title_of(guess) == title
    assert pictures_of(guess)[0].startswith("https://upload.wikimedia.org/")
    assert "Wikipedia" in text_of(guess)
    assert len(world.env.http_requests) == sent + 1
    await server.player.click(guess, label="Yes")
    assert pictures_of(server.channel.last_message) == pictures_of(guess)


@pytest.mark.parametrize("move", ["No", "Quit", "/stop"])
async def test_a_late_picture_never_covers_a_newer_screen(world, server, wikipedia, move):
    guess = await hurried_guess(server)
    if move == "/stop":
        await server.player.slash(server.channel, "stop")
    else:
        await server.player.click(guess, label=move)
    sent = len(world.env.http_requests)

    await answer(world, wikipedia)

    assert len(world.env.http_requests) == sent


async def test_leading_items_are_fetched_before_the_guess(world, server, wikipedia):
    otter = [item.name for item in ANIMALS.items].index("Otter")
    truths = dict(zip((q.text for q in ANIMALS.questions), ANIMALS.rows([otter])[0], strict=True))
    await server.player.slash(server.channel, "akinator", deck="animals")
    while "Probably" in labels_of(message := server.channel.last_message):
        asked_before = wikipedia.all_asked
        await answer(world, wikipedia)
        await server.player.click(message, label="Yes" if truths[title_of(message)] > 0 else "No")

    assert "Otter" in title_of(message)
    assert "Otter" in asked_before
    assert len(wikipedia.all_asked) < 15


async def test_a_card_gains_its_picture(world, server, wikipedia):
    shown = await server.player.slash(server.channel, "item show", item="Otter", deck="animals")
    await answer(world, wikipedia)

    assert pictures_of(current(shown)) == [wikipedia.pages["Otter"]["thumbnail"]["source"]]


async def test_a_renamed_item_is_not_looked_up(world, server, wikipedia):
    await server.moderator.slash(
        server.channel, "item edit", deck="animals", item="Otter", name="Our boss"
    )
    await answer(world, wikipedia)

    assert not wikipedia.asked


async def test_a_riddles_secret_is_looked_up_only_once_it_is_revealed(world, server, wikipedia):
    await server.player.slash(server.channel, "riddle", deck="animals")
    await server.player.slash(server.channel, "ask", question="Is it a mammal?")
    assert not wikipedia.asked

    await server.player.click(server.channel.last_message, label="Give up")
    await answer(world, wikipedia)

    assert pictures_of(server.channel.last_message)


@pytest.mark.parametrize("presses", [(), ("Next",)])
async def test_the_page_of_matches_on_screen_gains_its_pictures(world, server, wikipedia, presses):
    await server.player.slash(server.channel, "similar", item1="Otter", deck="animals")
    for label in presses:
        await server.player.click(server.channel.last_message, label=label)

    await answer(world, wikipedia)

    page = server.channel.last_message
    assert f"Page {len(presses) + 1} " in text_of(page)
    assert len(pictures_of(page)) == 5
