from collections import Counter

import numpy as np
from scipy.sparse import csr_array

import data
from bot.model.decks import Listing
from bot.services.decks.edition import indexed
from bot.services.search.ranking import Query, rank
from data import SERIES, SPECIES, Item
from engine import SparseDeck


def listed(deck, query, kind):
    found = rank(indexed(Listing(None, deck), data.load(deck)), query, 25, slice(0, 25)).found
    assert len(found) == 25
    return Counter(tag.name for match in found for tag in match.item.tags if tag.kind == kind)


def test_forms_do_not_crowd_the_matches():
    species = listed("pokemon", Query(["charizard-mega-x"]), SPECIES)
    assert "Charizard" not in species
    assert max(species.values()) == 1


def test_no_cast_fills_a_list_of_other_series():
    series = listed("characters", Query(["goku"], other_series=True), SERIES)
    assert "Dragon Ball" not in series
    assert max(series.values()) <= 2


def test_a_rated_title_is_explained_by_the_fans_that_it_shares():
    titles = [Item(name, name) for name in "abcd"]
    likes = np.array([[1, 1, 1, 1, 0], [1, 1, 1, 0, 0], [1, 0, 0, 0, 0], [0, 0, 0, 0, 1]])
    edition = indexed(Listing("x", "films", playable=False), SparseDeck(titles, csr_array(likes)))
    found = rank(edition, Query(["a"]), 5, slice(0, 5)).found
    assert [match.reason.fans for match in found] == [(0.75, titles[0]), (0.25, titles[0]), None]
