"""Hunch's mathematics: guessing, learning and similarity, with no I/O, clock or chat."""

from engine.answers import Answer as Answer
from engine.answers import Ask as Ask
from engine.answers import Guess as Guess
from engine.answers import Move as Move
from engine.checkup import Checkup as Checkup
from engine.checkup import check as check
from engine.deck import Deck as Deck
from engine.game import Game as Game
from engine.labelling import Description as Description
from engine.labelling import Prediction as Prediction
from engine.labelling import describe as describe
from engine.labelling import predict as predict
from engine.labelling import twin_question as twin_question
from engine.learning import learn as learn
from engine.model import AnswerModel as AnswerModel
from engine.similarity import Explanation as Explanation
from engine.similarity import Match as Match
from engine.similarity import Trait as Trait
from engine.similarity import explain as explain
from engine.similarity import similar as similar
from engine.sparse import SparseDeck as SparseDeck
