import discord
import pytest

from bot import limits
from tests.files.test_pictures import picture
from tests.frontends.discord.harness import labels_of, pictures_of, text_of, title_of
from tests.frontends.discord.moves import MENU, current, import_deck, play, thinking_of
from tests.storage.helpers import query

SOUP = thinking_of("Soup", "Is it hot?")


async def edit(server, item="Soup", **options):
    sent = await server.moderator.slash(
        server.channel, "item edit", deck="menu", item=item, **options
    )
    return current(sent)


def stored(db_path):
    return query(db_path, "SELECT count(*) FROM uploads")[0][0]


@pytest.fixture
async def soup(server):
    await import_deck(server)
    return await edit(server, picture=("soup.png", picture()))


async def test_an_upload_outlives_a_restart_and_an_import(world, server, soup):
    await world.restart()
    await import_deck(server, content=MENU + b"Rice,no,no,no\n")

    reveal = await play(server, server.player, "menu", SOUP)

    assert pictures_of(reveal)
    [attachment] = reveal.attachments
    assert attachment.filename.endswith(".webp")
    assert (await attachment.read()).startswith(b"RIFF")


async def test_a_game_uploads_it_once_and_a_question_drops_it(server, soup):
    await server.player.slash(server.channel, "akinator", deck="menu")
    while "Probably" in labels_of(message := server.channel.last_message):
        assert not message.attachments
        await server.player.click(message, label=SOUP(title_of(message)))
    await server.player.click(message, label="Back")
    assert not server.channel.last_message.attachments
    message = server.channel.last_message
    await server.player.click(message, label=SOUP(title_of(message)))
    [guessed] = server.channel.last_message.attachments

    await server.player.click(server.channel.last_message, label="Yes")

    assert [each.id for each in server.channel.last_message.attachments] == [guessed.id]


async def test_a_game_goes_on_where_files_may_not_be_attached(world, server, soup):
    closed = {server.guild.default_role: discord.PermissionOverwrite(attach_files=False)}
    server.channel = server.guild.create_text_channel("plain", overwrites=closed)
    await world.env.settle()

    reveal = await play(server, server.player, "menu", SOUP)

    assert "Soup" in title_of(reveal)
    assert not reveal.attachments


@pytest.mark.parametrize(("image", "shown"), [("-", []), ("https://example.org/s.png", None)])
async def test_a_dash_or_a_link_replaces_it(server, soup, db_path, image, shown):
    assert pictures_of(await edit(server, name="Broth"))

    card = await edit(server, "Broth", image=image)

    assert pictures_of(card) == ([image] if shown is None else shown)
    assert stored(db_path) == 0


async def test_a_bad_file_adds_nothing(server, soup):
    sent = await server.moderator.slash(
        server.channel, "item add", deck="menu", name="Rice", picture=("rice.png", b"rice")
    )

    assert "not a picture" in text_of(current(sent))
    assert "Rice" not in title_of(await edit(server, "Rice"))


async def test_a_full_server_can_still_replace_one(server, soup, monkeypatch):
    monkeypatch.setattr(limits, "PICTURES_PER_SERVER", 1)
    red = ("red.png", picture(colour="red"))

    assert "already has 1" in text_of(await edit(server, "Tea", picture=red))
    assert pictures_of(await edit(server, picture=red)) not in ([], pictures_of(soup))


async def test_a_pasted_discord_link_is_shown_without_its_expiry(server, soup):
    link = "https://cdn.discordapp.com/attachments/1/2/soup.png"

    assert pictures_of(await edit(server, image=f"{link}?ex=65d9&is=65c6&hm=24ab&")) == [link]


async def test_a_picture_for_an_item_of_another_deck_says_which(server, soup, db_path):
    told = await edit(server, "Pikachu", picture=("pikachu.png", picture()))
    assert "in the deck Pokémon" in text_of(told) and not labels_of(told)
    assert stored(db_path) == 1
