"""Hunch's mathematics: guessing, learning and similarity, with no I/O, clock or chat."""

from engine.answers import Answer as Answer
from engine.answers import Ask as Ask
from engine.answers import Guess as Guess
from engine.answers import Move as Move
from engine.deck import Deck as Deck
from engine.game import Game as Game
from engine.learning import learn as learn
from engine.model import AnswerModel as AnswerModel
