"""Renaming and browsing decks, and keeping everyone told about the review queue."""

from bot import limits
from tests.frontends.discord.harness import labels_of, text_of
from tests.frontends.discord.moves import (
    current,
    import_deck,
    options_of,
    play,
    submit,
    thinking_of,
    tick,
)


async def suggest(server, *names):
    for name in names:
        stumped = await play(server, server.player, "menu", thinking_of("Nothing"))
        await submit(
            server.player, await server.player.click(stumped, label="Say what it was"), name=name
        )


async def said_to(member, channel, command, **options):
    result = await member.slash(channel, command, **options)
    return "\n".join(map(text_of, (result.response, *result.followups)))


async def test_a_deck_keeps_its_capitals_and_is_found_without_them(server):
    await import_deck(server, "K-Pop Menu")
    assert "K-Pop Menu" in await said_to(
        server.player, server.channel, "akinator", deck="kpop menu"
    )
    taken = await said_to(server.moderator, server.channel, "deck create", name="K-POP MENU")
    assert "already a deck called “K-Pop Menu”" in taken


async def test_everything_follows_a_deck_to_its_new_name(world, server):
    moderator, channel = server.moderator, server.channel
    await import_deck(server)
    await moderator.slash(channel, "item add", name="Toast", deck="menu")
    await moderator.slash(channel, "settings deck", deck="menu")
    await play(server, server.player, "menu", thinking_of("Soup", "Is it hot?"))
    await server.player.slash(channel, "akinator")
    game = channel.last_message

    assert "now called “Lunch”" in await said_to(
        moderator, channel, "deck rename", deck="menu", name="Lunch"
    )

    await server.player.click(game, label="No")  # brings the screen up to date
    await server.player.click(channel.last_message, label="No")
    assert "Lunch · Question 2" in text_of(channel.last_message)
    assert "Lunch" in await said_to(moderator, channel, "settings show")
    assert "Toast" in await said_to(server.player, channel, "deck browse", deck="lunch")
    assert "Soup" in await said_to(server.player, channel, "stats")
    assert await world.services.db.rows("SELECT deck FROM lessons") == [("Lunch",)]
    assert "no deck called" in await said_to(server.player, channel, "deck browse", deck="menu")
    refusal = await said_to(moderator, channel, "deck rename", deck="lunch", name="Animals")
    assert "already a deck" in refusal


async def test_a_player_browses_from_the_list_to_an_item(server):
    player, channel = server.player, server.channel
    page = await tick(player, current(await player.slash(channel, "deck list")), "pokemon")
    first = options_of(page)
    page = current(await player.click(page, label="Next"))
    assert len(first) == 20
    assert not set(first) & set(options_of(page))
    name = options_of(page)[0]
    assert name in text_of(await tick(player, page, name))

    naruto = await said_to(player, channel, "deck browse", deck="characters", tags="naruto")
    assert "Kakashi" in naruto
    assert "Goku" not in naruto


async def test_a_moderator_is_reminded_daily_and_the_player_is_told_once(world, server):
    moderator, channel = server.moderator, server.channel
    await import_deck(server)
    await suggest(server, "Xylophone")
    assert "waiting" not in await said_to(server.bystander, channel, "stats")
    assert "suggestion is waiting" in await said_to(moderator, channel, "stats")
    assert "waiting" not in await said_to(moderator, channel, "stats")
    world.clock.advance(limits.DAY + 1)
    reminder = current(await moderator.slash(channel, "stats"))

    queue = current(await moderator.click(reminder, label=labels_of(reminder)[0]))
    await submit(moderator, await moderator.click(queue, label=labels_of(queue)[0]), name="Marimba")

    assert "Marimba" not in await said_to(server.bystander, channel, "help")
    assert "I now know Marimba" in await said_to(server.player, channel, "help")
    assert "Marimba" not in await said_to(server.player, channel, "help")


async def test_suggestions_are_rejected_several_at_once_but_never_unseen(server):
    moderator, channel = server.moderator, server.channel
    await import_deck(server)
    await suggest(server, "Xylophone", "Zeppelin", "Quokka", "Juggler")

    async def choices():
        queue = current(await moderator.slash(channel, "item review"))
        return current(await moderator.click(queue, label="Reject several"))

    await tick(moderator, await choices(), "Xylophone", "Quokka")
    rest = await choices()
    assert options_of(rest) == ["Zeppelin", "Juggler"]
    await suggest(server, "Obelisk")
    assert "Obelisk" in text_of(current(await moderator.click(rest, label="Reject all 2")))
