"""The rules of each mode."""

from typing import Any

from bot.model.games.base import GameRecord
from bot.model.games.guessing import GuessingGame
from bot.model.games.riddle import ChannelRiddle, DailyRiddle
from bot.model.games.voting import VotingGame
from bot.services.games.guessing import GuessingRules
from bot.services.games.rules import Rules
from bot.services.games.voting import VotingRules
from bot.services.riddles.rules import RiddleRules

RULES: dict[type[GameRecord], type[Rules[Any]]] = {
    GuessingGame: GuessingRules,
    VotingGame: VotingRules,
    ChannelRiddle: RiddleRules,
    DailyRiddle: RiddleRules,
}
