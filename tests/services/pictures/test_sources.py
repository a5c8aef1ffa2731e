"""A wrong picture is worse than none."""

import pytest

from bot.services.pictures.articles import is_about
from tests.services.pictures.conftest import look_up, shipped

OTTER = ("Otter", "Subfamily of mammals", "Otters are carnivorous mammals.")


async def test_an_article_gives_its_picture_and_is_credited(gallery, sources):
    image = sources.wikipedia.add(*OTTER)

    picture = await look_up(gallery, shipped("Otter"))

    assert picture == (image, "Wikipedia", "https://en.wikipedia.org/wiki/Otter")


@pytest.mark.parametrize(
    ("name", "description", "opening", "is_right"),
    [
        ("Arya Stark", "Fictional character", "Adapted for Game of Thrones.", True),
        ("Arya Stark", "Character in Dallas", "A fictional character in a soap opera.", False),
        ("Steven Universe", "Animated television series (2013–2019)", "Steven Universe.", False),
        ("Steven Universe", "Character from the series Steven Universe", "", True),
        ("Kirby", "1992 video game", "Kirby is a game by Nintendo.", False),
        ("Kirby", "Video game series", "Kirby is a series by Nintendo.", False),
        ("Michael Scofield", "American actor (born 1979)", "He works in film and TV.", False),
        ("Dean Martin", "American singer and actor (1917–1995)", "", True),
        ("Dean Martin", "English footballer (born 1967)", "Dean Martin is a midfielder.", False),
        ("Dean Martin", "1965 album by Dean Martin", "Music of the Rat Pack.", False),
        ("Jordan Peele", "American film director and actor (born 1979)", "", True),
        ("Florian Wirtz", "German footballer (born 2003)", "", True),
        ("Florian Wirtz", "Fictional German footballer", "", False),
        ("Chess", "Strategy board game", "Chess is a board game for two players.", True),
        ("Otter", "Surname", "People called Otter have studied mammals.", False),
        ("Otter", "Canadian utility aircraft", "The Otter is a high-wing aeroplane.", False),
        ("Otter", "", "", False),
    ],
)
def test_an_article_must_be_about_the_item(name, description, opening, is_right):
    assert is_about(shipped(name), name, description, opening) is is_right


@pytest.mark.parametrize(
    ("target", "is_shown"),
    [
        ("Arya Stark (character)", True),
        ("Arya Stark (character)#Casting", False),
        ("List of A Song of Ice and Fire characters", False),
        ("Sansa Stark", False),
    ],
)
async def test_a_redirect_may_only_respell(gallery, sources, target, is_shown):
    sources.wikipedia.redirects["Arya Stark"] = target
    sources.wikipedia.add(target.partition("#")[0], "Character in Game of Thrones")

    assert bool(await look_up(gallery, shipped("Arya Stark"))) is is_shown


@pytest.mark.parametrize(
    "flaw",
    [
        {"pageprops": {"disambiguation": ""}},
        {"thumbnail": None},
        {"image": "http://upload.wikimedia.org/otter.png"},
        {"image": "https://upload.wikimedia.org.example.org/otter.png"},
        {"image": "https://upload.wikimedia.org/an otter.png"},
    ],
)
async def test_a_flawed_page_gives_nothing(gallery, sources, flaw):
    sources.wikipedia.add(*OTTER, **flaw)

    assert await look_up(gallery, shipped("Otter")) is None


async def test_articles_that_may_show_nudity_are_not_asked_for(gallery, sources):
    for name in ("Bottom", "Underwear", "Otter"):
        await look_up(gallery, shipped(name))

    assert sources.wikipedia.all_asked == ["Otter"]


@pytest.mark.parametrize(
    ("name", "full", "work"),
    [
        ("Satoru Gojo", "Satoru Gojou", "Jujutsu Kaisen 2nd Season"),
        ("Monkey D. Luffy", "Luffy Monkey", "ONE PIECE"),
        ("Goku", "Gokuu Son", "Dragon Ball Z"),
        ("Mina Ashido", "Mina Ashido", "Boku no Hero Academia"),
    ],
)
async def test_a_character_is_known_in_any_romanisation(gallery, sources, name, full, work):
    sources.anilist.add(name, full, "Something Else")
    image = sources.anilist.add(name, full, work)

    picture = await look_up(gallery, shipped(name))

    assert picture == (image, "AniList", "https://anilist.co/character/2")


@pytest.mark.parametrize(
    ("full", "work", "more"),
    [
        ("Yato", "Gintama", {}),
        ("Yukine", "Noragami", {}),
        ("Yato", "Noragami", {"adult": ["After Dark"]}),
        ("Yato", "Noragami", {"image": "https://s4.anilist.co/character/large/default.jpg"}),
        ("Yato", "Noragami", {"image": "https://example.org/yato.png"}),
    ],
)
async def test_a_doubtful_character_gives_nothing(gallery, sources, full, work, more):
    sources.anilist.add("Yato", full, work, **more)

    assert await look_up(gallery, shipped("Yato")) is None
    assert sources.anilist.all_asked == ["Yato"]


async def test_two_of_one_name_in_a_series_give_nothing(gallery, sources):
    for _ in range(2):
        sources.anilist.add("Yato", "Yato", "Noragami")

    assert await look_up(gallery, shipped("Yato")) is None


async def test_a_pokemon_brings_its_own_and_is_never_looked_up(gallery, sources):
    picture = await look_up(gallery, shipped("Taillow"))

    assert picture.credit == "PokéAPI"
    assert picture.link.startswith("https://github.com/PokeAPI")
    assert not sources.wikipedia.asked
    assert not sources.anilist.asked
