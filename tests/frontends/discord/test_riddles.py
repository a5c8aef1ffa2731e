"""What only Discord has for riddles: autocomplete, and a channel given as an option."""

from tests.frontends.discord.harness import text_of, title_of
from tests.frontends.discord.moves import current, import_deck


async def offered(server, command, option, typed):
    choices = await server.player.autocomplete(server.channel, command, option, typed)
    return {choice["name"]: choice["value"] for choice in choices}


async def test_autocomplete_offers_questions_and_names_that_have_not_been_put(server):
    assert await offered(server, "ask", "question", "fly") == {}
    await server.player.slash(server.channel, "riddle", deck="animals")
    suggested = await offered(server, "ask", "question", "")
    assert len(suggested) == 3
    assert all(question in text_of(server.channel.last_message) for question in suggested)
    choices = await offered(server, "ask", "question", "fly")
    assert "Is it Flying fish?" in choices
    await server.player.slash(server.channel, "ask", question=choices["Can it fly?"])
    assert title_of(server.channel.last_message) == "Can it fly?"
    assert "Can it fly?" not in await offered(server, "ask", "question", "fly")


async def test_the_daily_is_set_up_in_one_command_by_a_moderator_and_speaks_japanese(server):
    await import_deck(server)
    assert "Asia/Tokyo" in await offered(server, "settings daily", "time_zone", "tok")
    options = {"deck": "menu", "time_zone": "tokyo", "channel": server.channel}
    refused = await server.player.slash(server.channel, "settings daily", **options)
    assert "Only moderators" in text_of(current(refused))
    shown = await server.moderator.slash(server.channel, "settings daily", **options)
    for part in ("menu", "Asia/Tokyo", f"<#{server.channel.id}>"):
        assert part in text_of(current(shown))
    await server.moderator.slash(server.channel, "settings language", language="ja")
    assert "残り20ターン" in text_of(current(await server.player.slash(server.channel, "daily")))
    assert "Is it hot?" in await offered(server, "daily", "question", "ho")
