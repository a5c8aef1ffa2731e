import numpy as np

from engine import Deck, Match, contrast

EVERYONES, FIRSTS, SECONDS, QUIRK, LACKED = range(5)


def planted():
    """Item 0 is the query. Items 1 and 2 each share one trait with it."""
    holders = {EVERYONES: [0, 1, 2], FIRSTS: [0, 1, 5], SECONDS: [0, 2, 6], QUIRK: [2, 7, 8]}
    truth = -np.ones((40, 5))
    for question, items in holders.items():
        truth[items, question] = 1
    truth[3:, LACKED] = 1
    return Deck(range(40), range(5), truth), [Match(1, 0), Match(2, 0)]


def test_each_match_gets_what_its_neighbour_lacks_and_never_a_no():
    deck, matches = planted()
    first, second = contrast(deck, [0], matches, said=[EVERYONES])
    assert (first.shared, first.own) == ([FIRSTS], [])
    assert (second.shared, second.own) == ([SECONDS], [QUIRK])


def test_what_was_said_is_a_last_resort_and_what_is_omitted_is_none():
    deck, matches = planted()
    first, second = contrast(deck, [0], matches, omit=[FIRSTS, QUIRK], said=[EVERYONES])
    assert first.shared == [EVERYONES]
    assert second.own == []
