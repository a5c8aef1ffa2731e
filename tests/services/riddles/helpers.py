"""Riddles on a deck of numbers, whose questions ask about their binary digits."""

import secrets
from dataclasses import replace

from bot.model.actor import Actor
from bot.model.games.base import Setup
from bot.model.games.guessing import Prompt
from bot.model.games.riddle import Put
from tests.services.players import take

ALICE = Actor("test-server:north", "test-user:alice")
BOB = ALICE._replace(member="test-user:bob")


async def add_numbers(services, bits=6, actor=ALICE, name="numbers"):
    rows = [["name", *(f"Is bit {bit} set?" for bit in range(bits))]]
    for number in range(2**bits):
        rows.append(
            [f"Number {number}", *("yes" if number >> b & 1 else "no" for b in range(bits))]
        )
    sheet = "\n".join(map(",".join, rows)).encode()
    await services.transfers.import_sheet(actor, name, sheet, "deck.csv", lambda done: None)


async def configure(services, actor=ALICE, **changes):
    await services.spaces.configure(actor, "settings-daily", lambda old: replace(old, **changes))


async def pose(services, deck="numbers", **choices):
    setup = Setup(deck, **choices)
    edition = await services.games.edition_for(ALICE.space, setup)
    return await services.riddles.start(ALICE, secrets.token_hex(), setup, "en", edition)


def questions(view):
    return [Put(Prompt(False, question.id)) for question in view.edition.deck.questions]


def right(view):
    return Put(Prompt(True, view.game.puzzle.item))


def wrong(view):
    others = (item for item in view.edition.deck.items if item.id != view.game.puzzle.item)
    return [Put(Prompt(True, item.id)) for item in others]


async def solve_daily(services, actor=ALICE, asking=3):
    view = await services.daily.open(actor, "en")
    return await take(services, actor, view, *questions(view)[:asking], right(view))
