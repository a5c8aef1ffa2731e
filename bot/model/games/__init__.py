"""A game as it is stored, by stable ids, so that it can be rebuilt on a deck that has changed."""

from bot.model.games.guessing import GuessingGame
from bot.model.games.riddle import ChannelRiddle, DailyRiddle
from bot.model.games.voting import VotingGame

AnyGame = GuessingGame | VotingGame | ChannelRiddle | DailyRiddle
"""The record of every mode. They are told apart by their `mode` field."""
