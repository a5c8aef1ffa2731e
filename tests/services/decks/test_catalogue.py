import numpy as np
import pytest

import data
from bot import limits
from bot.errors import Refusal
from bot.model.actor import OPERATOR, Actor
from bot.model.decks import Edit, Kind, Label
from bot.model.games.guessing import GuessNow
from bot.services import open_services
from bot.services.decks.overlay import overlaid
from bot.services.editing.items import Details
from bot.services.editing.ownership import ANY_VERSION
from bot.storage.decks import decks
from tests.services.players import denying, play, start, take

MODERATOR = Actor("here", "moderator")
PETS = b"name,Furry?\nCat,y\nEel,n\n"


async def test_servers_that_changed_nothing_share_one_deck(services):
    editions = [await services.catalogue.learned(space, "pokemon") for space in ("here", "there")]

    assert editions[0].deck is editions[1].deck is data.load("pokemon")


async def test_edits_to_things_that_an_upgrade_removed_are_passed_over(services):
    base = await services.catalogue.edited("here", "animals")
    entries = [
        Edit(Kind.ITEM, "no-longer-shipped", "Renamed"),
        Edit(Kind.QUESTION, "own", "Is it nice?", added=True, beliefs={"gone": 1, "dog": 0.5}),
    ]

    deck = overlaid(base, entries, [Label("gone", "dog", 1), Label("own", "cat", -1)]).deck

    assert deck.items == base.deck.items
    np.testing.assert_array_equal(deck.truth[:, :-1], base.deck.truth)
    assert deck.truth[[base.row("dog"), base.row("cat")], -1].tolist() == [0.5, -1]


async def test_a_servers_edit_of_a_shared_deck_stays_there_and_follows_its_updates(services):
    await services.transfers.import_sheet(
        OPERATOR, "pets", b"name,Furry?\nCat,y\nEel,n\n", "a.csv", print
    )
    await services.decks.share(OPERATOR, "pets", True)
    await services.items.add(MODERATOR, "pets", Details("Rat"))

    await services.transfers.import_sheet(
        OPERATOR, "pets", b"name,Furry?\nCat,y\nEel,n\nDog,y\n", "a.csv", print
    )

    for space, names in [("here", "Cat Eel Dog Rat"), ("there", "Cat Eel Dog")]:
        deck = (await services.catalogue.edited(space, "pets")).deck
        assert [item.name for item in deck.items] == names.split()


async def test_a_servers_own_item_and_question_stand_in_for_namesakes_that_come_later(services):
    await services.transfers.import_sheet(OPERATOR, "pets", PETS, "a.csv")
    await services.decks.share(OPERATOR, "pets", True)
    await services.items.add(MODERATOR, "pets", Details("Rat", aliases=("Ratty",)))
    grown = b"name,Furry?,Wet?\nCat,y,n\nEel,n,y\nRAT,y,n\n"
    await services.transfers.import_sheet(OPERATOR, "pets", grown, "a.csv")

    here, there = [await services.catalogue.edited(space, "pets") for space in ("here", "there")]

    assert [item.name for item in here.deck.items] == ["Cat", "Eel", "Rat"]
    assert here.item_named("rat").aliases == ("Ratty",)
    asked = overlaid(there, [Edit(Kind.QUESTION, "own", "wet", added=True)], [])
    assert [question.text for question in asked.deck.questions] == ["Furry?", "wet"]
    assert asked.item_named("rat").name == "RAT"


async def test_a_server_has_only_so_many_decks(services, monkeypatch):
    monkeypatch.setattr(limits, "DECKS_PER_SERVER", 1)
    await services.decks.create(MODERATOR, "one", ["a"])

    with pytest.raises(Refusal, match="deck-too-many"):
        await services.decks.create(MODERATOR, "two", ["a"])


async def test_a_change_by_another_process_shows_at_once(services, db_path):
    await services.catalogue.learned("here", "animals")
    async with open_services(db_path) as terminal:
        await terminal.items.add(MODERATOR, "animals", Details("Jackalope"))
    assert (await services.catalogue.learned("here", "animals")).item_named("jackalope")


async def test_an_edit_is_refused_if_another_process_changed_the_deck_under_it(services, db_path):
    async with open_services(db_path) as terminal:
        with pytest.raises(Refusal, match="deck-changed-meanwhile"):
            async with services.editor.revising(MODERATOR, "animals", "item-add") as revision:
                revision.put(revision.addition(Kind.ITEM, "Jackalope"))
                await terminal.items.add(MODERATOR, "animals", Details("Jackalope"))
    items = (await services.catalogue.edited("here", "animals")).deck.items
    assert [item.name for item in items].count("Jackalope") == 1


async def test_names_follow_additions_renamings_and_hiding(services):
    await services.items.add(MODERATOR, "animals", Details("Catfox", ["Kitsunekko"]))
    await services.items.edit(MODERATOR, "animals", "lion", Details("Mufasa", aliases=()))
    await services.editor.remove(MODERATOR, "animals", Kind.ITEM, "dog")
    edition = await services.catalogue.edited("here", "animals")

    def completed(text):
        return [edition.deck.items[row].name for row in edition.names.complete(text, 25)]

    found = [edition.item_named(name).name for name in ("kitsunekko", "mufasa", "cat", "tigre")]
    assert found == ["Catfox", "Mufasa", "Cat", "Tiger"]
    assert {"Cat", "Catfox"} <= set(completed("cat"))
    assert not {"Dog", "Lion", "Mufasa"} & {*completed("dog"), *completed("lion")}


async def test_a_deleted_deck_leaves_nothing_in_the_servers_that_played_it(services):
    await services.transfers.import_sheet(OPERATOR, "pets", PETS, "a.csv", print)
    await services.decks.share(OPERATOR, "pets", True)
    await services.items.add(MODERATOR, "pets", Details("Rat"))
    await play(services, MODERATOR, "pets", "Eel", denying)
    running = await start(services, MODERATOR, "pets")
    owner = Actor("there", "moderator")
    await services.decks.share(OPERATOR, "pets", False)
    await services.decks.create(owner, "pets", ["Ant"])

    await services.decks.delete(OPERATOR, "pets", ANY_VERSION)
    await services.transfers.import_sheet(OPERATOR, "pets", PETS, "a.csv", print)
    await services.decks.share(OPERATOR, "pets", True)

    deck = (await services.catalogue.learned("here", "pets")).deck
    assert [item.name for item in deck.items] == ["Cat", "Eel"]
    assert deck.popularity.tolist() == [1, 1]
    with pytest.raises(Refusal, match="game-over"):
        await take(services, MODERATOR, running, GuessNow())
    assert (await services.catalogue.edited("there", "pets")).item_named("Ant")


async def test_an_offered_deck_keeps_its_name_when_a_release_ships_one_like_it(services):
    await services.transfers.import_sheet(OPERATOR, "animals", PETS, "a.csv", print)
    await services.db.write(decks.share(OPERATOR.space, "animals", True))
    assert len((await services.catalogue.edited("here", "animals")).deck.items) == 2


async def test_the_cache_counts_aliases(services):
    async def size(name, aliases):
        rows = "".join(f"Item {n},{aliases(n)},{n % 2}\n" for n in range(50))
        sheet = f"name,aliases,Odd?\n{rows}".encode()
        await services.transfers.import_sheet(MODERATOR, name, sheet, "a.csv", print)
        return (await services.catalogue.edited("here", name)).size

    bare = await size("bare", lambda n: "")
    named = await size("named", lambda n: "|".join(f"Alias {n} {k}" for k in range(30)))
    assert named - bare > 50 * 30 * 300
