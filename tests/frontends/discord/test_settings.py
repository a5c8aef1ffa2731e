from tests.frontends.discord.harness import labels_of, text_of
from tests.frontends.discord.moves import import_deck


async def test_without_a_default_deck_one_click_chooses(server):
    await import_deck(server)
    await server.player.slash(server.channel, "akinator")
    choice = server.channel.last_message
    assert labels_of(choice)[:5] == ["menu", "Pokémon", "Animals", "Characters", "Things"]

    await server.player.click(choice, label="Animals")

    [game] = server.channel.history()
    assert "Think of an animal" in text_of(game)


async def test_the_default_deck_starts_at_once(server):
    await server.moderator.slash(server.channel, "settings deck", deck="Animals")

    await server.player.slash(server.channel, "akinator")

    assert "Animals · Question 1" in text_of(server.channel.last_message)


async def test_allowed_channels(world, server):
    elsewhere = server.guild.create_text_channel("general")
    await world.env.settle()
    shown = await server.moderator.slash(elsewhere, "settings channels", channel=server.channel)
    assert server.channel.mention in text_of(shown.response)

    for name, options in [("akinator", {}), ("similar", {"item1": "Mew"})]:
        refused = await server.player.slash(elsewhere, name, **options)
        assert "other channels" in text_of(refused.response)
        assert not (await server.player.slash(server.channel, name, **options)).ephemeral

    shown = await server.moderator.slash(elsewhere, "settings channels")
    assert server.channel.mention in text_of(shown.response)
    await server.moderator.click(shown.response, label="Clear: Channels")
    assert not (await server.player.slash(elsewhere, "akinator")).ephemeral


async def test_the_moderator_role_edits_content_but_not_itself(world, server):
    role = server.guild.create_role("curators")
    curator = server.guild.add_member(world.env.create_user("curator"), roles=[role])
    await world.env.settle()
    await server.moderator.slash(server.channel, "settings role", role=role)

    added = await curator.slash(server.channel, "question add", text="Is it nice?")
    shown = await curator.slash(server.channel, "settings role")
    refused = await curator.click(shown.response, label="Clear: Moderator role")
    history = await server.moderator.slash(server.channel, "settings history")

    assert "It is saved" in text_of(added.response)
    assert "manage the server" in text_of(refused.response)
    assert f"Added a question** Is it nice? · pokemon {curator.mention} <t:" in text_of(
        history.response
    )


async def test_learning_can_be_switched_off_and_reset_after_asking(server):
    off = await server.moderator.slash(server.channel, "learning off")
    assert "**Learning** Off" in text_of(off.response)

    for name, options in [("reset", {}), ("drop", {"member": server.player})]:
        ask = await server.moderator.slash(server.channel, f"learning {name}", **options)
        done = await server.moderator.click(ask.response, label="Forget it")
        assert "Forgotten" in text_of(done.response)


async def test_help_names_every_command(world, server):
    shown = text_of((await server.player.slash(server.channel, "help")).response)

    names = {command.name for command in world.env.bot.tree.get_commands()} - {"help"}
    assert [name for name in names if f"/{name}" not in shown] == []
