import discord
import pytest

from tests.frontends.discord.harness import labels_of, text_of, title_of
from tests.frontends.discord.moves import (
    current,
    import_deck,
    options_of,
    play,
    submit,
    thinking_of,
    tick,
)

PET = "Would it make a good pet?"


async def add(server, text=PET, **options):
    return current(
        await server.moderator.slash(server.channel, "question add", text=text, **options)
    )


async def listed(server, **options):
    return text_of(
        current(await server.moderator.slash(server.channel, "question list", **options))
    )


async def test_a_question_survives_a_restart_and_stays_in_its_server(world, server):
    other = await world.new_server()
    reply = await add(server, yes="eevee, Pikachu", no="gyarados")
    await world.restart()

    assert reply.ephemeral
    assert PET in await listed(server)
    assert PET not in await listed(other)
    typed = ("question edit", "question", "would it make")
    assert (await server.moderator.autocomplete(server.channel, *typed))[0]["name"] == PET
    assert PET not in str(await other.moderator.autocomplete(other.channel, *typed))


@pytest.mark.parametrize(
    ("options", "reason"),
    [
        ({"text": " \u200b "}, "empty"),
        ({"text": "x" * 201}, "200 characters"),
        ({"text": "is it a FIRE type"}, "already asks"),
        ({"text": PET, "yes": "qqqqzzzz"}, "nothing called “qqqqzzzz”"),
        ({"text": PET, "yes": "nidoran"}, "Did you mean: Nidoran"),
        ({"text": PET, "yes": "mew", "no": "Mew"}, "both yes and no"),
        ({"text": PET, "deck": "nope"}, "no deck called"),
    ],
)
async def test_a_bad_question_is_refused_with_the_reason(server, options, reason):
    assert reason in text_of(await add(server, **options))
    assert "0 added here" in await listed(server)


async def test_only_moderators_may_change_questions(server):
    reply = await server.player.slash(server.channel, "question add", text=PET)

    assert "Only moderators" in text_of(reply.response)
    assert await server.player.autocomplete(server.channel, "question edit", "question", "") == []


async def test_managing_messages_in_one_channel_is_not_enough(world, server):
    rights = {server.player: discord.PermissionOverwrite(manage_messages=True)}
    channel = server.guild.create_text_channel("own", overwrites=rights)
    await world.env.settle()

    reply = await server.player.slash(channel, "question add", text=PET)

    assert "Only moderators" in text_of(reply.response)


async def test_labelling_pages_teach_the_rest_of_the_deck(world, server):
    fire = await world.services.catalogue.edited("elsewhere", "pokemon")
    column = fire.deck.column(fire.column(fire.question_named("Is it a Fire type?").id))
    hot = {item.name for item, truth in zip(fire.deck.items, column, strict=True) if truth > 0}
    page = await add(server, "Could it toast bread?", yes="vulpix, magmar, torchic", no="mew, onix")
    seen = []
    for _ in range(4):
        seen += options_of(page)
        if yes := hot.intersection(options_of(page)):
            page = await tick(server.moderator, page, *yes)
        else:
            page = current(await server.moderator.click(page, label="None of these"))

    edition = await world.services.catalogue.edited(f"discord-server:{server.guild.id}", "pokemon")
    predicted = edition.deck.column(len(edition.deck.questions) - 1)
    history = await server.moderator.slash(server.channel, "settings history")
    assert text_of(history.response).count("Labelled a question") == 1
    assert len(seen) == len(set(seen)) == 40
    assert predicted[column > 0.9].mean() > predicted[column < -0.9].mean() + 0.5
    assert "much like it:** Is it a Fire type?" in text_of(page)


async def test_a_question_in_other_small_words_is_warned_about(server):
    assert "much like it:** Does it have wings?" in text_of(await add(server, "Has it got wings?"))


async def test_a_wrong_tick_can_be_redone(server):
    await import_deck(server)
    summary = await tick(server.moderator, await add(server, "Is it green?"), "Soup")
    assert "Yes\nSoup" in text_of(summary)

    page = current(await server.moderator.click(summary, label="Redo the last page"))

    assert "Yes\nSalad" in text_of(await tick(server.moderator, page, "Salad"))


async def test_a_decks_own_cells_count_as_labels(server):
    await import_deck(server)

    reply = await server.moderator.slash(
        server.channel, "question edit", question="Is it hot?", text="Is it served hot?"
    )

    assert "labelled for 6 of 6 items" in text_of(current(reply))


async def test_edits_go_to_the_deck_being_worked_on_and_later_to_the_default(world, server):
    await server.moderator.slash(server.channel, "settings deck", deck="animals")
    await import_deck(server)
    assert "in “menu”" in text_of(await add(server))

    world.clock.advance(2 * 60 * 60)

    assert "in “animals”" in text_of(await add(server, "Is it a film star?"))


async def test_an_example_may_hold_a_comma(server):
    await import_deck(server, content=b'name,Old?\n"Monsters, Inc.",y\nUp,n\nSteins;Gate,n\n')

    reply = await add(server, yes="Up, Monsters, Inc.", no="Steins;Gate")

    assert "Yes\nMonsters, Inc., Up" in text_of(reply)


async def test_skipped_items_are_neither_labelled_nor_asked_again(server):
    first = await add(server, yes="eevee", no="muk")
    skipped = options_of(first)

    second = current(await server.moderator.click(first, label="Skip these"))

    assert not set(skipped) & set(options_of(second))
    assert "2 of about 40" in text_of(second)


async def test_a_new_question_is_used_in_the_next_game_and_in_similar(server):
    await import_deck(server, content=b"name,Is it hot?\nSoup,y\nTea,y\nCocoa,y\nStew,y\nIce,n\n")
    await tick(server.moderator, await add(server, "Is it a drink?"), "Tea", "Cocoa")

    recap = await play(server, server.player, "menu", thinking_of("Tea", "Is it a drink?"))
    answers = await server.player.click(recap, label="See the answers")
    matches = await server.player.slash(server.channel, "similar", item1="tea")

    assert "Is it a drink?" in text_of(answers.response)
    assert "1. Cocoa\nAlike: a drink" in text_of(matches.response)


@pytest.mark.parametrize("restart", [False, True])
async def test_a_running_game_outlives_the_removal_of_its_question(world, server, restart):
    await server.player.slash(server.channel, "akinator", deck="pokemon")
    game = server.channel.last_message
    asked = title_of(game)
    ask = await server.moderator.slash(server.channel, "question remove", question=asked)
    await server.moderator.click(ask.response, label="Hide")
    if restart:
        await world.restart()

    await server.player.click(game, label="Yes")

    shown = server.channel.last_message
    assert title_of(shown) != asked
    assert ("Question 1" if restart else "Question 2") in text_of(shown)


async def test_rewording_keeps_the_labels(server):
    await add(server, yes="eevee", no="muk")

    reply = await server.moderator.slash(
        server.channel, "question edit", question=PET, text="Is it cuddly?"
    )

    assert "Is it cuddly?\n" in text_of(current(reply))
    assert "2 of about 40" in text_of(current(reply))
    assert PET not in await listed(server)


async def test_removal_asks_first(server):
    await add(server)
    for label, is_kept in [("Cancel", True), ("Delete", False)]:
        ask = await server.moderator.slash(server.channel, "question remove", question=PET)
        await server.moderator.click(ask.response, label=label)
        assert (PET in await listed(server)) is is_kept


async def test_a_shipped_question_can_be_hidden_and_restored(server):
    bug = "Is it a Bug type?"
    ask = await server.moderator.slash(server.channel, "question remove", question=bug)
    await server.moderator.click(ask.response, label="Hide")
    assert bug not in await listed(server)
    assert "hidden. Restore it" in text_of(await add(server, bug))

    menu = await server.moderator.slash(server.channel, "deck restore")
    await tick(server.moderator, menu.response, bug)

    assert bug in await listed(server)


async def test_the_list_is_paged_and_offers_a_form(server):
    page = (await server.moderator.slash(server.channel, "question list")).response
    page = current(await server.moderator.click(page, label="Next"))
    assert "Page 2 of" in text_of(page)

    form = await server.moderator.click(page, label="Add a question")
    labelling = await submit(server.moderator, form, text=PET, yes="Eevee\nSkitty")

    assert "Skip these" in labels_of(labelling)
    assert PET in await listed(server)
