"""How Hunch takes each turn of a game, and what it says about it."""

import random
from dataclasses import replace
from typing import NamedTuple

from bot.model.games.base import Phase
from bot.model.games.guessing import GuessingGame
from bot.ui.screen import Mood, Screen
from bot.wording import Words
from engine import Answer

WARM, SURE = 0.15, 0.6  # of confidence in the leading item
LONG_GAME = 15  # turns


class Feeling(NamedTuple):
    mood: Mood
    remarks: str  # the catalogue's entry that has one on each line

    def remark(self, words: Words, seed: int, turn: int = 0) -> str:
        """The same for the same turn, and none comes twice until all have had their turn."""
        remarks = words(self.remarks).splitlines()
        random.Random(seed).shuffle(remarks)
        return remarks[turn % len(remarks)]


CURIOUS = Feeling(Mood.CURIOUS, "remarks-curious")
WARMER = Feeling(Mood.WARM, "remarks-warmer")
CLOSING_IN = Feeling(Mood.SMUG, "remarks-closing-in")
LOST_TRACK = Feeling(Mood.PUZZLED, "remarks-lost-track")
UNHELPED = Feeling(Mood.CURIOUS, "remarks-unhelped")
MISSED = Feeling(Mood.PUZZLED, "remarks-missed")
RECHECKING = Feeling(Mood.PUZZLED, "game-rechecking")
SURE_GUESS = Feeling(Mood.SMUG, "remarks-sure-guess")
HOPEFUL_GUESS = Feeling(Mood.WARM, "remarks-hopeful-guess")
WILD_GUESS = Feeling(Mood.PUZZLED, "remarks-wild-guess")
TRIUMPHANT = Feeling(Mood.SMUG, "remarks-triumphant")
RELIEVED = Feeling(Mood.WARM, "remarks-relieved")
STUMPED = Feeling(Mood.BEATEN, "remarks-stumped")
BEATEN = Feeling(Mood.BEATEN, "remarks-beaten")


def with_mood(screen: Screen, game: GuessingGame, words: Words) -> Screen:
    felt = feeling(game)
    return replace(screen, mood=felt.mood, remark=felt.remark(words, game.seed, len(game.steps)))


def feeling(game: GuessingGame) -> Feeling:
    if game.phase is Phase.WON:
        return RELIEVED if len(game.guesses) > 1 or game.nearest else TRIUMPHANT
    if game.phase is not Phase.PLAYING:
        return STUMPED if game.phase.running else BEATEN
    if game.prompt and game.prompt.is_guess:
        return _by_confidence(game, WILD_GUESS, HOPEFUL_GUESS, SURE_GUESS)
    if game.rechecking:
        return RECHECKING
    if game.steps and game.steps[-1].prompt.is_guess:
        return MISSED
    if game.steps and game.steps[-1].answer == Answer.DONT_KNOW.value:
        return UNHELPED
    cold = LOST_TRACK if len(game.steps) >= LONG_GAME else CURIOUS
    return _by_confidence(game, cold, WARMER, CLOSING_IN)


def _by_confidence(game: GuessingGame, cold: Feeling, warm: Feeling, sure: Feeling) -> Feeling:
    return sure if game.confidence >= SURE else warm if game.confidence >= WARM else cold
