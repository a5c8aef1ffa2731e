import re

import pytest

from tests.frontends.discord.harness import labels_of, pictures_of, text_of, title_of
from tests.frontends.discord.moves import current


async def similar(server, *names, **options):
    items = {f"item{number}": name for number, name in enumerate(names, start=1)}
    return current(await server.player.slash(server.channel, "similar", **items, **options))


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("mr mime", "Mr. Mime"),
        ("nidoran f", "Nidoran♀"),
        ("FLABEBE", "Flabébé"),
        ("charzard", "Charizard"),
        ("リザードン", "Charizard"),
        ("giraffe", "Giraffe"),
        ("hermione", "Hermione Granger"),
    ],
)
async def test_names_are_forgiven_and_choose_the_deck(server, typed, meant):
    assert title_of(await similar(server, typed)) == f"More like {meant}"


async def test_the_result_is_ranked_pictured_and_explained(server):
    result = await similar(server, "Vaporeon", "Jolteon", "Flareon")

    common, _, matches = text_of(result).partition("\n1. ")
    assert "What they have in common" in common
    assert "Eevee" in common
    reasons = re.findall(r"eon\n(.*)", matches)
    assert len(reasons) >= 2
    assert all("Eevee" in reason for reason in reasons)
    assert pictures_of(result)[0].endswith(".png")


async def test_it_says_when_they_share_little(server):
    result = await similar(server, "Wailord", "Klefki", "Litten")

    assert "little in common" in text_of(result)


async def test_pages_turn_after_a_restart_and_others_get_their_own(world, server):
    result = await similar(server, "Gengar")
    await world.restart()

    await server.player.click(result, label="Next")
    copy = await server.bystander.click(result, label="Next")

    assert "\n6. " in text_of(server.channel.history(viewer=server.player)[-1])
    assert copy.ephemeral
    assert "Page 3 of 5" in text_of(copy.response)


async def test_did_you_mean(server):
    ask = await similar(server, "Gengar", "nidoran")
    assert ask.ephemeral
    assert {"Nidoran♀", "Nidoran♂"} <= set(labels_of(ask))

    await server.player.click(ask, label="Nidoran♀")

    assert title_of(server.channel.last_message) == "More like Gengar, Nidoran♀"


async def test_an_unknown_name_is_refused_in_private(server):
    reply = await similar(server, "Gengar", "qqqqzzzz")

    assert reply.ephemeral
    assert "nothing called “qqqqzzzz”" in text_of(reply)


async def test_autocomplete_keeps_to_discords_limits_and_to_the_first_items_deck(server):
    async def complete(typed, **filled):
        choices = await server.player.autocomplete(
            server.channel, "similar", "item2", typed, **filled
        )
        assert len(choices) <= 25
        assert all(0 < len(choice[part]) <= 100 for choice in choices for part in ("name", "value"))
        return [choice["name"] for choice in choices]

    assert len(await complete("")) == 25
    assert {"Giraffe", "Girafarig"} <= set(await complete("gira"))
    assert "Giraffe" not in await complete("gira", item1="Gengar")
    assert await complete("x" * 5_000) == []
