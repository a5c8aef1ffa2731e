import re

import pytest

from tests.frontends.discord.harness import (
    controls_of,
    kicker_of,
    labels_of,
    pictures_of,
    text_of,
    title_of,
)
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
    reasons = re.findall("Alike: (.*)", matches)
    assert len(set(reasons)) == 5
    assert "?" not in matches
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


async def test_an_unclear_name_can_be_left_out(server):
    ask = await similar(server, "Goku, sakura")
    assert labels_of(ask)[0] == "Sakura Haruno"
    assert "Cardcaptor Sakura" in text_of(ask)

    await server.player.click(ask, label="None of these")

    assert title_of(server.channel.last_message) == "More like Goku"
    assert "I left out “sakura”" in text_of(server.channel.last_message)


async def test_an_unknown_name_is_refused_in_private_and_blames_no_deck(server):
    reply = await similar(server, "qqqqzzzz")

    assert reply.ephemeral
    assert "nothing called “qqqqzzzz” in any deck" in text_of(reply)


async def test_it_carries_on_without_a_name_and_says_why(server):
    result = await similar(server, "Gengar, qqqqzzzz, Haunter", "capybara")

    assert title_of(result) == "More like Gengar, Haunter"
    assert "“qqqqzzzz”, which I could not find" in text_of(result)
    assert "“capybara”, which is in another deck, Animals" in text_of(result)


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("otter, beaver", "Otter, Beaver"),
        ("otter and beaver", "Otter, Beaver"),
        ("Potter, Harry", "Harry Potter"),
        ("tiger, shark", "Tiger, Shark"),
        ("pigeon", "Pigeon"),  # and not Pidgeotto, which is called that in Japan
        ("jjk", "Jujutsu Kaisen"),
    ],
)
async def test_one_option_takes_a_list_or_a_series(server, typed, meant):
    assert title_of(await similar(server, typed)) == f"More like {meant}"


async def test_a_series_finds_those_outside_it(server):
    matches = text_of(await similar(server, "one piece")).partition("\n1. ")[2]

    assert len(re.findall("Alike", matches)) == 5
    assert "One Piece" not in matches


async def test_other_series_only_and_back(server):
    result = await similar(server, "naruto, luffy, goku")
    assert "Dragon Ball" in text_of(result)

    await server.player.click(result, label="Other series only")
    assert not re.search("(Dragon Ball|One Piece|Naruto) ·", text_of(server.channel.last_message))

    await server.player.click(server.channel.last_message, label="Any series")
    assert "Dragon Ball" in text_of(server.channel.last_message)


async def test_tags_narrow_the_matches(server):
    result = await similar(server, "Gengar", tags="Paldea")
    assert "Pecharunt" in text_of(result)
    assert "Haunter" not in text_of(result)

    await server.player.select(result, ["1"], custom_id=controls_of(result)[-1].custom_id)

    assert "1. Haunter" in text_of(server.channel.last_message)


async def test_more_like_a_match_and_back(server):
    result = await similar(server, "Gengar")

    await server.player.click(result, label="Haunter")
    assert title_of(server.channel.last_message) == "More like Haunter"

    await server.player.click(server.channel.last_message, label="← Back")
    assert title_of(server.channel.last_message) == "More like Gengar"


async def test_a_name_that_two_decks_have_offers_the_other(server):
    await server.player.click(await similar(server, "wolverine"), label="Look in Characters")

    assert kicker_of(server.channel.last_message) == "Characters"


async def test_the_wrong_deck_offers_the_right_one(server):
    offer = await similar(server, "goku", deck="animals")
    assert "in the deck Characters, not in Animals" in text_of(offer)

    await server.player.click(offer, label="Use Characters")

    assert title_of(server.channel.last_message) == "More like Goku"


@pytest.mark.parametrize(
    ("command", "options", "then"),
    [
        ("question add", {"text": "Is it a ninja?", "yes": "naruto, sasuke"}, "Is it a ninja?"),
        ("item edit", {"item": "goku", "aliases": "Carrot"}, "Carrot"),
        ("item add", {"name": "Gokette", "like": "goku"}, "Gokette"),
        ("item remove", {"item": "goku"}, "Hide"),
    ],
)
async def test_a_moderator_is_offered_the_deck_of_their_names(server, command, options, then):
    offer = current(await server.moderator.slash(server.channel, command, **options))
    assert "in the deck Characters. Go on there?" in text_of(offer)

    pressed = await server.moderator.click(offer, label="Use Characters")

    assert then in text_of(current(pressed))


async def test_a_moderators_unknown_name_blames_only_a_deck_that_they_chose(server):
    async def refusal(**options):
        reply = await server.moderator.slash(server.channel, "item edit", item="qqzzx", **options)
        return text_of(reply.response)

    assert "in any deck" in await refusal()
    assert "in the deck “animals”" in await refusal(deck="animals")


async def test_autocomplete_goes_on_with_a_list_and_offers_series(server):
    async def values(typed):
        choices = await server.player.autocomplete(server.channel, "similar", "item1", typed)
        return [choice["value"] for choice in choices]

    assert (await values("Gengar, gira"))[0].startswith("Gengar, Gira")
    assert "Gengar, Giraffe" not in await values("Gengar, gira")
    assert "Jujutsu Kaisen" in await values("jujutsu")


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
