"""Items that stand for a server's members."""

import pytest

from bot.frontends.discord.ids import space_of
from tests.files.test_pictures import picture
from tests.frontends.discord.harness import labels_of, pictures_of, text_of, title_of
from tests.frontends.discord.moves import current, import_deck, play, submit, thinking_of
from tests.storage.helpers import raw_bytes


@pytest.fixture
async def zelda(world, server):
    member = server.guild.add_member(world.env.create_user("zelda"), nick="Zeldarina")
    await world.env.settle()
    return member


def mention(member):
    return f"<@{member.id}>"


async def command(server, path, **options):
    return current(await server.moderator.slash(server.channel, path, **options))


async def pick(server, *members, **options):
    form = await server.moderator.slash(server.channel, "deck members", **options)
    return await submit(server.moderator, form, deck="crew", users=list(members))


async def names(world, server):
    edition = await world.services.catalogue.edited(space_of(server.guild.id), "crew")
    return [item.name for item in edition.deck.items]


async def forget(server, member):
    asked = current(await member.slash(server.channel, "forget-me"))
    await member.click(asked, label="Erase my data")


async def test_picked_members_come_with_names_and_avatars(world, server, zelda):
    await pick(server, zelda, server.player)
    shown = await pick(server, zelda, server.bystander)

    assert "Zeldarina, player, bystander" in text_of(shown)
    card = await command(server, "item show", item=mention(zelda), deck="crew")
    assert title_of(card) == "Zeldarina"
    assert pictures_of(card)[0].startswith("https://cdn.discordapp.com/")


async def test_mentions_in_a_list_become_names(world, server, zelda):
    twin = server.guild.add_member(world.env.create_user("twin"), nick="zeldarina")
    smith = server.guild.add_member(world.env.create_user("smith"), nick="Smith, J")
    items = f"{mention(zelda)} {mention(twin)}{mention(smith)}, Cat, <@1>"

    await command(server, "deck create", name="crew", items=items)

    assert await names(world, server) == ["Zeldarina", "zeldarina (2)", "Smith J", "Cat", "<@1>"]
    card = await command(server, "item show", item=mention(twin), deck="crew")
    assert title_of(card) == "zeldarina (2)"


@pytest.mark.parametrize("way", ["picked", "listed", "added", "imported", "removed", "deleted"])
async def test_forget_me_takes_the_item_and_every_name_that_it_had(
    world, server, zelda, db_path, way
):
    listed = f"Cat, Dog, {mention(zelda)}" if way == "listed" else "Cat, Dog"
    await command(server, "deck create", name="crew", items=listed)
    if way == "added":
        await command(server, "item add", deck="crew", name=mention(zelda))
    elif way != "listed":
        await pick(server, zelda)
    question = {"deck": "crew", "text": "Is it human?", "yes": mention(zelda), "no": "Cat, Dog"}
    await command(server, "question add", **question)
    await play(server, server.player, "crew", thinking_of("Zeldarina", "Is it human?"))
    for old, new in (("Zeldarina", "Zeldita"), ("Zeldita", "Zeldissima")):
        upload = ("me.png", picture())
        await command(server, "item edit", deck="crew", item=old, name=new, picture=upload)
    if way == "imported":
        await import_deck(server, "crew", b"name,Is it human?\nCat,no\nDog,no\nZeldissima,yes\n")
    if way in ("removed", "deleted"):
        path, target = ("deck delete", {}) if way == "deleted" else ("item remove", {"item": new})
        asked = await command(server, path, deck="crew", **target)
        await server.moderator.click(asked, label="Delete")
    assert way == "deleted" or b"Zeld" in raw_bytes(db_path)

    await forget(server, zelda)

    for trace in (b"Zeld", b"WEBP", str(zelda.id).encode()):
        assert trace not in raw_bytes(db_path)
    if way != "deleted":
        assert await names(world, server) == ["Cat", "Dog"]
        for table in ("lessons", "uploads"):
            assert not await world.services.db.rows(f"SELECT * FROM {table}")
        assert len(await world.services.db.rows("SELECT * FROM labels")) <= 2


async def test_a_game_in_play_stops_naming_someone_who_has_left(world, server, zelda):
    await pick(server, zelda, server.bystander, server.moderator)
    question = {"deck": "crew", "text": "Is it her?", "yes": "Zeldarina", "no": "bystander"}
    await command(server, "question add", **question)
    await server.player.slash(server.channel, "akinator", deck="crew")

    await forget(server, zelda)

    board = next(m for m in server.channel.history(viewer=server.player) if "her?" in text_of(m))
    assert "Zeld" not in text_of(current(await server.player.click(board, label="Yes")))


async def test_no_button_would_add_a_member_under_a_bare_name(server, zelda, db_path):
    await command(server, "deck create", name="crew", items="Cat, Dog")
    told = await command(server, "item add", deck="crew", name=mention(zelda), like="Pikachu")
    assert "in the deck Pokémon" in text_of(told) and not labels_of(told)
    assert b"Zeld" not in raw_bytes(db_path)
