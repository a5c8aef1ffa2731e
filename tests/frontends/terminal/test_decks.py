import asyncio
import json

import pytest

SERVER = "123456789012345678"
PETS = "name;Does it purr?;Does it swim?\nCat;1;0\nFish;0;1\n\x1b[31mDog;0;1\n"


@pytest.fixture
def pets(tmp_path):
    path = tmp_path / "pets.csv"
    path.write_text(PETS, encoding="utf-16")
    return path


def test_an_import_states_its_scale_and_can_be_played_and_checked(hunch, pets):
    summary = hunch("deck", "import", "Pets", pets).output

    assert "3 items · 2 questions" in summary
    assert "0 (no) to 1 (yes)" in summary
    assert "Pets · Question 1" in hunch("play", "--deck", "pets").output
    assert "I won" in hunch("deck", "check", "pets").output
    assert "\x1b" not in hunch("similar", "cat", "--deck", "pets", "--json").output


@pytest.mark.parametrize("ending", ["csv", "tsv", "xlsx"])
def test_export_import_export_gives_the_same_file(hunch, tmp_path, ending):
    first, second = tmp_path / f"first.{ending}", tmp_path / f"second.{ending}"

    hunch("deck", "export", "animals", first)
    hunch("deck", "import", "zoo", first)
    hunch("deck", "export", "zoo", second)

    assert first.read_bytes() == second.read_bytes()


def test_an_ambiguous_scale_is_asked_about_and_never_guessed(hunch, tmp_path):
    path = tmp_path / "ticks.csv"
    path.write_text("name,Hot?\nIce,-1\n" + "".join(f"dish {n},{n % 2}\n" for n in range(100)))

    assert hunch("deck", "import", "ticks", path).exit_code == 1
    assert "ticks" not in hunch("deck", "list").output
    assert "Imported" in hunch("deck", "import", "ticks", path, typed="1\n").output
    assert "Updated" in hunch("deck", "import", "ticks", path, "--scale", "0-1").output


def test_an_import_that_would_lose_items_needs_a_yes(hunch, pets):
    hunch("deck", "create", "pets", "Hamster", "Cat")

    for typed in ("", "n\n"):
        hunch("deck", "import", "pets", pets, typed=typed)
        assert "pets 2 items" in hunch("deck", "list").output

    assert "Updated" in hunch("deck", "import", "pets", pets, "--yes").output


def test_the_operators_decks_are_private_until_shared(hunch, pets):
    hunch("deck", "import", "pets", pets)
    for verb, is_seen in [
        ((), False),
        (("share", "pets"), True),
        (("share", "pets", "--off"), False),
    ]:
        if verb:
            hunch("deck", *verb)
        assert ("pets" in hunch("deck", "list", "--server", SERVER).output) is is_seen


def test_an_own_deck_stands_in_for_a_shipped_one_until_deleted(hunch, pets):
    assert "takes the place of" in hunch("deck", "import", "animals", pets).output
    assert "animals 3 items" in hunch("deck", "list").output
    assert hunch("deck", "share", "animals").exit_code == 1

    assert hunch("deck", "delete", "animals").exit_code == 1
    assert hunch("deck", "delete", "animals", typed="y").exit_code == 0

    assert "Giraffe" in hunch("similar", "giraffe", "--deck", "animals").output


def test_ratings_make_a_deck_for_similar_only(hunch, tmp_path):
    titles, ratings = tmp_path / "movies.dat", tmp_path / "ratings.dat"
    titles.write_text(
        "1::Graduate, The (1967)::\n2::Amélie (2001)::\n9::Heat (1995)::\n", "latin-1"
    )
    likes = [(1, 1, 5), (1, 2, 3), (2, 1, 4), (2, 2, 4), (2, 9, 2), (3, 9, 5)]
    ratings.write_text("".join(f"{user}::{film}::{stars}::0\n" for user, film, stars in likes))

    hunch("deck", "import-ratings", "films", ratings, titles)

    found = json.loads(hunch("similar", "the graduate", "--json").stdout)
    assert [match["name"] for match in found] == ["Amélie (2001)", "Heat (1995)"]
    for verb in [("play", "--deck", "films"), ("deck", "export", "films", "films.csv")]:
        assert "/similar only" in hunch(*verb).stderr


async def test_a_running_bot_notices_an_import(hunch, pets, services):
    space = f"discord-server:{SERVER}"
    assert len((await services.catalogue.shelf(space)).listings) == 4

    await asyncio.to_thread(hunch, "deck", "import", "pets", pets, "--server", SERVER)

    assert len((await services.catalogue.edited(space, "pets")).deck.items) == 3
