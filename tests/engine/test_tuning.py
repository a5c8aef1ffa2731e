from dataclasses import fields

from engine.tuning import TUNING
from tests.bench.fit import EVERYTHING, fitted


def test_the_tuning_is_small_and_is_what_the_fit_gave():
    assert len(fields(TUNING)) <= 30
    assert fitted(EVERYTHING) == TUNING
