"""The rules of each mode."""

from typing import Any

from bot.model.games.base import GameRecord
from bot.model.games.guessing import GuessingGame
from bot.services.games.guessing import GuessingRules
from bot.services.games.rules import Rules

RULES: dict[type[GameRecord], type[Rules[Any]]] = {GuessingGame: GuessingRules}
