"""Whole games, played through the services."""

import secrets
from dataclasses import replace

import numpy as np

from bot.model.games.base import Phase, Setup
from bot.model.games.guessing import GuessingGame, Name, Pick, Prompt, Reply
from bot.model.games.riddle import GiveUp, Put
from bot.model.games.voting import VotingGame
from engine import Answer


async def start(services, actor, deck, channel=None, **choices):
    channel, setup = channel or secrets.token_hex(), Setup(deck, **choices)
    return await services.games.start(GuessingGame, actor, channel, setup, "en")


async def start_vote(services, actor, deck):
    setup = Setup(deck, vote=True)
    return await services.games.start(VotingGame, actor, secrets.token_hex(), setup, "en")


async def vote(services, actor, view, answer):
    return await services.polls.vote(actor, view.game.id, view.game.version, answer)


async def take(services, actor, view, *actions):
    for action in actions:
        view = await services.games.play(actor, view.game.id, view.game.version, action)
    return view


async def finish(services, actor, view, name, answer, admits=True):
    """`answer` maps a question to its answer. The item is named if Hunch misses it."""
    while (game := view.game).phase.running:
        if game.phase is Phase.STUMPED:
            action = Name(name)
        elif game.phase is Phase.NAMING:
            action = Pick(None)
        elif game.prompt.is_guess:
            is_right = admits and view.edition.item(game.prompt.id).name == name
            action = Reply(Answer.YES if is_right else Answer.NO)
        else:
            action = Reply(answer(view.edition.question(game.prompt.id)))
        view = await take(services, actor, view, action)
    return game


async def play(services, actor, deck, name, answer, admits=True):
    return await finish(services, actor, await start(services, actor, deck), name, answer, admits)


def truthful(deck, name):
    [row] = np.nan_to_num(deck.rows([[item.name for item in deck.items].index(name)]))
    answers = {q.id: Answer(round(2 * v) / 2) for q, v in zip(deck.questions, row, strict=True)}
    return lambda question: answers[question.id]


def denying(question):
    return Answer.NO


async def dispute_the_daily(services, actor, deck, question):
    await services.spaces.configure(actor, "settings-daily", lambda s: replace(s, daily_deck=deck))
    view = await services.daily.open(actor, "en")
    view = await take(services, actor, view, Put(Prompt(False, question)), GiveUp())
    await services.disputes.report(actor, view.game, [0])
