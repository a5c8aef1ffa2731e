"""The rules of each mode."""

from typing import Any

from bot.model.games.base import GameRecord
from bot.model.games.guessing import GuessingGame
from bot.model.games.riddle import ChannelRiddle, DailyRiddle
from bot.services.games.guessing import GuessingRules
from bot.services.games.rules import Rules
from bot.services.riddles.rules import RiddleRules

RULES: dict[type[GameRecord], type[Rules[Any]]] = {
    GuessingGame: GuessingRules,
    ChannelRiddle: RiddleRules,
    DailyRiddle: RiddleRules,
}
