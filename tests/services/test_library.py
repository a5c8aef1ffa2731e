import numpy as np
import pytest

import data
from bot import limits
from bot.actor import OPERATOR, Actor
from bot.errors import Refusal
from bot.services.amend import amend
from bot.services.items import Details
from bot.storage.edits import Entry, Kind, Label

MODERATOR = Actor("here", "moderator")


async def test_servers_that_changed_nothing_share_one_deck(services):
    editions = [await services.library.learned(space, "pokemon") for space in ("here", "there")]

    assert editions[0].deck is editions[1].deck is data.load("pokemon")


async def test_edits_to_things_that_an_upgrade_removed_are_passed_over(services):
    base = await services.library.content("here", "animals")
    entries = [
        Entry(Kind.ITEM, "no-longer-shipped", "Renamed"),
        Entry(Kind.QUESTION, "own", "Is it nice?", added=True, beliefs={"gone": 1, "dog": 0.5}),
    ]

    deck = amend(base, entries, [Label("gone", "dog", 1), Label("own", "cat", -1)]).table

    assert deck.items == base.deck.items
    np.testing.assert_array_equal(deck.truth[:, :-1], base.table.truth)
    assert deck.truth[[base.row("dog"), base.row("cat")], -1].tolist() == [0.5, -1]


async def test_a_servers_edit_of_a_shared_deck_stays_there_and_follows_its_updates(services):
    await services.decks.import_sheet(
        OPERATOR, "pets", b"name,Furry?\nCat,y\nEel,n\n", "a.csv", print
    )
    await services.decks.share(OPERATOR, "pets", True)
    await services.items.add(MODERATOR, "pets", Details("Rat"))

    await services.decks.import_sheet(
        OPERATOR, "pets", b"name,Furry?\nCat,y\nEel,n\nDog,y\n", "a.csv", print
    )

    for space, names in [("here", "Cat Eel Dog Rat"), ("there", "Cat Eel Dog")]:
        deck = (await services.library.content(space, "pets")).deck
        assert [item.name for item in deck.items] == names.split()


async def test_a_server_has_only_so_many_decks(services, monkeypatch):
    monkeypatch.setattr(limits, "DECKS_PER_SERVER", 1)
    await services.decks.create(MODERATOR, "one", ["a"])

    with pytest.raises(Refusal, match="deck-too-many"):
        await services.decks.create(MODERATOR, "two", ["a"])
