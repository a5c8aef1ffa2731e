"""Every number that was chosen for how well it plays. `tests.bench.fit` fits and checks them."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Tuning:
    """The settings of guessing and learning. docs/method.md has the formulas that they enter."""

    shrinkage: float = 0.7
    bias: float = -0.4
    bias_per_agreement: float = 1.3
    trend: float = 0.8
    trend_per_agreement: float = 0.9
    exception: float = 0.8
    exception_per_rarity: float = 0.75

    careful_share: float = 0.4
    careful_slips: float = 0.1
    casual_slip: float = 0.07
    independent_share: float = 0.5
    independent_share_if_checked: float = 0.03
    hedging: float = 0.1

    sure: float = 0.88
    sure_if_independent: float = 0.5
    variety: float = 0.1
    reluctance: float = 0.15

    benefit_of_doubt: float = 5.0
    benefit_against_rival: float = 1.0
    overruled: float = 0.7
    usual_dissent: float = 0.15


TUNING = Tuning()
