"""What every member can do: the commands' free text, the pickers and the menu."""

import re
from pathlib import Path

import pytest

from bot.frontends.slack.commands import COMMANDS
from bot.wording import LANGUAGES, Words
from tests.frontends.slack.harness import Person

MANIFEST = Path(__file__).parents[3] / "docs" / "slack-manifest.yml"


def test_the_manifest_declares_the_commands_that_are_served():
    assert re.findall(r"command: (\S+)", MANIFEST.read_text("utf-8")) == list(COMMANDS)


async def test_akinator_reads_a_deck_anyone_and_generations(world, workspace):
    await workspace.player.types("/akinator Pokemon gen 1-2, 4 anyone")
    setup = (await world.services.games.running_in(workspace.space, workspace.channel)).setup
    assert (setup.deck, setup.anyone, setup.tags) == ("pokemon", True, ("1", "2", "4"))


@pytest.mark.parametrize(
    ("line", "reply"),
    [
        ("/akinator nonsense", "There is no deck called “nonsense”"),
        ("/akinator gen 1-x", "Give the generations as numbers"),
        ("/akinator help", "/hunch forget-me"),
        ("/similar qqqqzz deck: snacks", "I found nothing called “qqqqzz”"),
        ("/similar a, b, c, d, e, f", "at most 5"),
        ("/similar <!channel> & co deck: snacks", "“<!channel> & co”"),
        ("/similar deck: nonsense", "There is no deck called “nonsense”"),
        ("/hunch stop", "No game is running"),
        ("/hunch review", "Only moderators"),
        ("/hunch what now", "Three games"),
    ],
)
async def test_what_cannot_be_done_is_explained_in_private(workspace, line, reply):
    await workspace.player.types(line)
    assert reply in workspace.player.sees.text
    assert not workspace.public


async def test_a_deck_with_an_ampersand_in_its_name_can_be_played(workspace):
    await workspace.import_deck("r&d", "name,Is it big?\nAnt,no\nElk,yes\n")
    await workspace.player.types("/akinator r&d")
    await workspace.player.presses("Quit", "Play again")
    assert "r&d · " in workspace.player.sees.text


async def test_similar_posts_matches_whose_pages_turn_in_place(workspace):
    await workspace.player.types("/similar cocoa, lemonade")
    assert "More like Cocoa, Lemonade" in workspace.player.sees.text
    assert list(workspace.player.sees.buttons)[5:] == ["Next"]
    await workspace.player.presses("Next")
    [matches] = workspace.public
    assert "Page 2 of 2" in matches.text and list(matches.buttons)[1:] == ["Previous"]


@pytest.mark.parametrize(
    "line",
    [
        "goku other series tags: games deck: characters",
        "goku deck: characters tags: games other series",
    ],
)
async def test_similar_takes_its_options_in_any_order(workspace, line):
    await workspace.player.types(f"/similar {line}")
    assert "Characters · Games · Other series\nMore like Goku\n" in workspace.player.sees.text


async def test_similar_is_narrowed_and_followed_in_place(workspace):
    await workspace.player.types("/similar vaporeon, jolteon, :fire: flareon, qqqqzz")
    assert "I left out “qqqqzz”" in workspace.player.sees.text
    await workspace.player.presses("Other families only")
    first = next(iter(workspace.player.sees.buttons))
    await workspace.player.presses(first)
    [matches] = workspace.public
    assert f"Other families\nMore like {first.removeprefix('🔎 ')}" in matches.text


async def test_similar_asks_what_an_unclear_name_means(workspace):
    await workspace.player.types("/similar tomato, cocoa deck: snacks")
    assert not workspace.public
    await workspace.player.presses("Tomato soup")
    assert "More like Tomato soup, Cocoa" in workspace.public[0].text


async def test_similar_without_names_opens_a_searchable_picker(workspace):
    await workspace.player.types("/similar deck: snacks")
    assert set(await workspace.player.searches("names", "toma")) == {"Tomato soup", "Tomato juice"}
    await workspace.player.picks("names", "Salad", "Cocoa")
    assert "More like Salad, Cocoa" in workspace.public[0].text


async def test_a_picker_offers_nothing_from_another_workspace(world, workspace):
    await workspace.import_deck("office", "name,Is it loud?\nZorblax the printer,yes\nFern,no\n")
    for member, sees in ((workspace.player, True), (world.new_workspace().player, False)):
        await member.types("/similar")
        assert ("Zorblax the printer" in await member.searches("names", "Zorblax")) == sees


async def test_the_menu_leads_a_member_to_each_of_its_screens_and_back(workspace):
    player = workspace.player
    await player.types("/hunch")
    assert "Edit a deck" not in player.sees.buttons
    for label, text in (("Decks", "8 items"), ("Statistics", "No finished"), ("Help", "/similar")):
        await player.presses(label)
        assert text in player.sees.text
        await player.presses("Menu")
    await player.presses("Look up an item")
    await player.picks("item", "Cheesecake")
    assert "Is it sweet?" in player.sees.text
    await player.presses("Menu", "Play")
    assert len(player.private) == 1 and "snacks" in workspace.public[0].buttons


async def test_a_member_can_erase_their_data(workspace):
    player = workspace.player
    await player.types("/akinator snacks")
    await player.presses("Guess now", "Yes")
    await player.types("/hunch forget me")
    await player.presses("Erase my data", "Menu", "Statistics")
    assert "I won" not in player.sees.text


@pytest.mark.parametrize("language", LANGUAGES)
async def test_members_are_answered_in_their_own_language(workspace, language):
    person, words = Person(workspace, "*visitor*", locale=f"{language}-XX"), Words(language)
    await person.types("/akinator snacks")
    assert words("answer-probably") in person.sees.buttons and "*visitor*" in person.sees.text
    await person.types("/similar")
    assert person.modal["title"]["text"] == words("form-similar")
    assert person.modal["submit"]["text"] == words("button-submit")
