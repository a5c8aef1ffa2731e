"""Every number that was tuned for how well games go. docs/method.md has their formulas.

`python -m tests.bench.fit` fits the leaning and the confidence, and tries alternatives to others.
"""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Tuning:
    """The settings of guessing and learning, each with the reason that it exists."""

    # A cell's leaning.
    shrinkage: float = 0.7  # weak principal components are mostly one rater's noise
    bias: float = -0.405  # people deny what others affirm more often than the reverse
    bias_per_agreement: float = 0.967  # but less so on questions that raters agree on
    trend: float = 0.508  # the rest of the deck predicts a cell
    trend_per_agreement: float = 0.898  # better on questions that raters agree on
    trend_per_doubt: float = 0.567  # and graded cells are means, so surer than one author's
    exception_per_rarity: float = 1.051  # an exception on a rare question is usually real

    # The kinds of player.
    independent_share: float = 0.3  # a deck from one source is only somebody's view
    independent_share_if_checked: float = 0.03  # one with more support is close to common ground
    careful_share: float = 0.35  # of the rest, some never slip, and can be found sooner
    casual_slip: float = 0.08  # the others slip even on easy questions
    hedged_slip: float = 0.05  # a "probably" is wrong more often than a "yes"

    # Choosing a question.
    breadth: float = 0.85  # flattening the belief gives a hearing to items that a slip put behind
    variety: float = 0.1  # games that differ are more fun, and teach more cells
    settling_surprise: float = 8  # nats: among many questions, some go together by accident
    settling_exceptions: float = 0.15  # "not male" all but settles "female", robots aside
    suspicion: float = 0.05  # an answer this likely to be wrong may be checked
    recheck: float = 0.6  # though it looks silly, so it must be clearly the best question

    # Guessing and giving up.
    sure: float = 0.68  # a guess can end the game, so it pays well short of certainty
    sure_if_independent: float = 0.38  # and sooner where questions tell less
    patience: float = 0.015  # for each turn to spare, as guesses are scarcer than turns
    confidence_if_careful: float = 0.017  # a player who has not slipped is surer than assumed
    confidence_per_doubt: float = -0.477  # where raters differ, errors go together and mislead
    confidence_if_one_author: float = -0.556  # as they do if one view hides all such doubt
    shortlist_turns: float = 9  # giving up waits for a likely shortlist, but less as a game drags

    # Learning.
    benefit_of_doubt: float = 3  # log-odds that a game is honest, before its answers are read
    benefit_against_rival: float = 1  # a game that describes another item exactly is suspect
    overruled: float = 0.7  # a clear cell stands until voices move it this far: a few are slips
    usual_dissent: float = 0.15  # how often an independent player contradicts a clear cell


TUNING = Tuning()
