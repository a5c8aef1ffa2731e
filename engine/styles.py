"""The ways in which people answer. A game works out its player's along with the item."""

from dataclasses import dataclass, replace

import numpy as np
from scipy.special import expit, softmax

from engine.answers import Answer
from engine.codes import LEANING_OF, TRUTH_OF
from engine.lessons import Floats

VALUES = np.array([answer.value for answer in Answer])  # the order of every axis of answers
PLACE = {answer: place for place, answer in enumerate(Answer)}

LITERAL_BETA = 10.0
DECISIVENESS = 2.0  # a person who will not hedge says yes to a cell of 0.5 nine times in ten
UNKNOWN_SHRUGS = 0.2  # what the deck does not know, a literal player often does not either
STRAY = 0.001  # any answer may be a stray click, so none rules an item out


@dataclass(frozen=True, slots=True)
class Style:
    """One kind of player.

    Each answer is `literal` (the plain model's softmax about the cell), or from the player's
    `own_view` (the cell's leaning), or else the cell rounded to a yes or a no.
    """

    share: float  # how common it is, relative to the other styles
    literal: float = 0
    beta: float = LITERAL_BETA
    own_view: float = 0
    dissents: bool = False  # whether such players are likelier where a deck is itself in doubt
    hedges: float = 0.005  # how often a yes or no is softened to "probably"
    slips: float = 0.055  # how often the answer to an ordinary question comes out reversed
    frailty: float = 0.5  # how much of a question's own slip rate, beyond the ordinary, is added
    shrugs: float = 1.3  # as a multiple of each question's rate
    breadth: float = 0.8  # below 1, questions heed the items that a slip would have put behind
    sure: float = 0.88  # the confidence at which a guess is worth more than another question

    def chances(self) -> Floats:
        """(answers, codes) the chance of each answer to each kind of cell, before any slip."""
        own = self._yes_or_no(expit(LEANING_OF))
        yes, no = (1 + TRUTH_OF) ** DECISIVENESS, (1 - TRUTH_OF) ** DECISIVENESS
        stated = (
            self.literal * plain_chances(TRUTH_OF, self.beta)
            + self.own_view * own
            + (1 - self.literal - self.own_view) * self._yes_or_no(yes / (yes + no))
        )
        shrugs = UNKNOWN_SHRUGS * (1 - self.own_view)
        unknown = (1 - shrugs) * own + shrugs * (VALUES == 0)[:, None]
        chances: Floats = np.where(np.isnan(stated), unknown, stated)
        return (1 - STRAY) * chances + STRAY / len(VALUES)

    def _yes_or_no(self, yes: Floats) -> Floats:
        firmly = np.array([1 - self.hedges, self.hedges, 0, 0, 0])
        return np.outer(firmly, yes) + np.outer(firmly[::-1], 1 - yes)


_EXACT = Style(0.12, slips=0.002, frailty=0, shrugs=0.1, sure=0.96)
_OWN_VIEW = Style(
    0.07, own_view=1, dissents=True, slips=0.02, frailty=1, shrugs=0.3, breadth=1, sure=0.5
)
STYLES = (
    _EXACT,
    replace(_EXACT, share=0.2, literal=1, shrugs=0.02),
    Style(0.22),  # casual
    Style(0.5, literal=1),
    Style(0.15, literal=0.2, beta=0.75, hedges=0.2, slips=0.12, shrugs=2, sure=0.7),  # careless
    Style(0.04, literal=1, beta=2, dissents=True, slips=0.01, breadth=1, sure=0.75),  # vague
    _OWN_VIEW,
    replace(_OWN_VIEW, share=0.02, hedges=0.2, shrugs=2),
)


def plain_chances(truth: Floats, beta: float) -> Floats:
    """(answers, *truth.shape) the plain model: a softmax of the squared distance from the truth."""
    chances: Floats = softmax(-beta * np.subtract.outer(VALUES, truth) ** 2, axis=0)
    return chances
