import pytest

from bot import limits
from tests.frontends.discord.harness import labels_of, text_of, title_of
from tests.frontends.discord.moves import (
    MENU,
    current,
    import_deck,
    play,
    submit,
    thinking_of,
    tick,
)


async def deck(server, verb, **options):
    return current(await server.moderator.slash(server.channel, f"deck {verb}", **options))


async def exported(server, name="menu"):
    reply = await deck(server, "export", deck=name, format="csv")
    return await reply.attachments[0].read()


async def test_from_nothing_to_a_playable_deck_by_following_the_buttons(server):
    mod = server.moderator
    form = await mod.slash(server.channel, "deck create", name="Menu")
    screen = await submit(mod, form, names="Soup\nTea\nCake\ncake\nLemonade")
    assert "“Menu” with 4 items" in text_of(screen)

    screen = await submit(mod, await mod.click(screen, label="Add a question"), text="Is it hot?")
    screen = await tick(mod, screen, "Soup", "Tea")
    screen = current(await mod.click(screen, label="Check the deck"))
    assert "No question tells these apart" in text_of(screen)
    assert "Soup, Tea" in text_of(screen)

    form = await mod.click(screen, label="Add a question to tell apart")
    screen = await submit(mod, form, text="Is it a drink?", yes="", no="")
    screen = await tick(mod, screen, "Tea", "Lemonade")
    screen = current(await mod.click(screen, label="Check the deck"))
    assert "Every item can be told apart" in text_of(screen)

    await mod.click(screen, label="Play")
    assert "Menu · Question 1" in text_of(server.channel.last_message)


async def test_an_unfinished_deck_says_what_it_needs(server):
    await deck(server, "create", name="menu", items="Soup, Tea")

    reply = await server.player.slash(server.channel, "akinator", deck="menu")

    assert "needs at least two items and a question" in text_of(reply.response)


async def test_a_deck_is_invisible_to_other_servers(world, server):
    other = await world.new_server()
    await import_deck(server, content=MENU + b"Limeade,no,no,no\n")  # in no shipped deck

    assert "**menu** 7 items · 3 questions" in text_of(await deck(server, "list"))
    assert "menu" not in text_of(await deck(other, "list"))
    assert "no deck called" in text_of(await deck(other, "export", deck="menu"))
    assert await other.player.autocomplete(other.channel, "akinator", "deck", "men") == []
    assert "Limeade" not in str(
        await other.player.autocomplete(other.channel, "similar", "item1", "limea")
    )


async def test_export_import_export_gives_the_same_file(server):
    await import_deck(server, content=MENU + b"=1+1,probably,,no\n")
    await server.moderator.slash(
        server.channel, "question add", text="Cold?", yes="Salad", no="Tea"
    )
    await server.moderator.slash(
        server.channel, "item add", name="Pie", aliases="Tart", like="Cake"
    )
    first = await exported(server)

    await import_deck(server, "copy", first)

    assert await exported(server, "copy") == first
    assert b"\n=1+1" not in first


async def test_a_faulty_file_changes_nothing_and_names_the_row(server):
    await import_deck(server)
    before = await exported(server)

    reply = await import_deck(server, content=MENU.replace(b"Tea", b'"Tea'))

    assert "Row 3 opens a quotation mark" in text_of(current(reply))
    assert await exported(server) == before


async def test_an_ambiguous_scale_is_asked_about_even_across_a_restart(world, server):
    rows = "".join(f"dish {number},{number % 2}\n" for number in range(100))
    ask = current(await import_deck(server, content=f"name,Hot?\nIce,-1\n{rows}".encode()))
    assert "menu" not in text_of(await deck(server, "list"))
    await world.restart()

    reply = await server.moderator.click(ask, label=labels_of(ask)[0])

    assert "Imported the deck “menu”" in text_of(current(reply))


async def test_an_import_that_would_drop_items_asks_first(server):
    await import_deck(server)
    ask = current(await import_deck(server, content=MENU.replace(b"Salad,no,no,no\n", b"")))
    assert "Items (1), such as Salad" in text_of(ask)
    assert b"Salad" in await exported(server)

    await server.moderator.click(ask, label="Replace the deck")

    assert b"Salad" not in await exported(server)


async def test_an_import_that_would_undo_edits_asks_and_asks_again_after_more(server):
    mod = server.moderator
    await import_deck(server)
    await mod.slash(server.channel, "item edit", item="Tea", question="Is it hot?", answer="n")
    ask = current(await import_deck(server))
    assert "Edits made in chat (1), such as Tea (Is it hot?)" in text_of(ask)
    await mod.slash(server.channel, "item add", name="Pie")

    again = current(await mod.click(ask, label="Replace the deck"))

    assert "Items (1), such as Pie" in text_of(again)
    assert b"Pie" in await exported(server)


async def test_predictions_are_still_predictions_after_a_round_trip(server):
    await import_deck(server)
    await server.moderator.slash(
        server.channel, "question add", text="Cold?", yes="Salad", no="Tea"
    )

    reply = await import_deck(server, content=await exported(server))

    assert "Updated" in text_of(current(reply))
    assert "Thinly labelled questions\nCold?" in text_of(await deck(server, "check"))


async def test_a_file_cannot_replace_a_shipped_deck(server):
    assert "under another name" in text_of(current(await import_deck(server, "Pokémon")))


async def test_an_oversized_upload_is_refused_unread(server, monkeypatch):
    monkeypatch.setattr(limits, "FILE_BYTES", 10)

    assert "larger than the limit" in text_of(current(await import_deck(server)))


async def test_deleting_asks_first_and_ends_its_games(server):
    await import_deck(server)
    await server.player.slash(server.channel, "akinator", deck="menu")
    game = server.channel.last_message
    ask = await deck(server, "delete", deck="menu")
    assert "menu" in text_of(await deck(server, "list"))

    await server.moderator.click(ask, label="Delete")

    assert "menu" not in text_of(await deck(server, "list"))
    assert "game is over" in text_of((await server.player.click(game, label="Yes")).response)


@pytest.mark.parametrize(
    ("verb", "options", "reason"),
    [
        ("delete", {"deck": "pokemon"}, "not made here"),
        ("create", {"name": "Pokémon", "items": "a, b"}, "already a deck"),
        ("create", {"name": "a:b"}, "no colons"),
    ],
)
async def test_refusals(server, verb, options, reason):
    assert reason in text_of(await deck(server, verb, **options))


async def test_members_text_stays_text(world, server):
    name = "@everyone <@1> **x** [a](https://e.com) <t:1>"
    await import_deck(server, content=f"name,# Is it?\n{name},y\nPlain,n\n".encode())

    recap = await play(server, server.player, "menu", lambda title: "Yes")

    assert title_of(recap) == (
        "Got it: @\u200beveryone \\<@\u200b1\\> \\*\\*x\\*\\* \\[a\\](https\\://e.com) \\<t:1\\>!"
    )
    bodies = [
        r.json.get("data", r.json) for r in world.env.http_requests if isinstance(r.json, dict)
    ]
    assert all(body["allowed_mentions"] == {"parse": []} for body in bodies if "components" in body)


async def test_stats_count_this_servers_games(world, server):
    other = await world.new_server()
    await import_deck(server)
    await play(server, server.player, "menu", thinking_of("Soup", "Is it hot?"))
    stumped = await play(server, server.bystander, "menu", thinking_of("Nothing"))
    await server.bystander.click(stumped, label="Quit")

    stats = text_of((await server.player.slash(server.channel, "stats")).response)

    assert "Everyone here\nI won 1 of 2 games (50%)" in stats
    assert "Your games\nI won 1 of 1 game (100%)" in stats
    assert "Stumped me most" not in stats  # they never said what it was
    assert "**Soup** 1 game" in stats
    assert "Soup" not in text_of((await other.player.slash(other.channel, "stats")).response)
