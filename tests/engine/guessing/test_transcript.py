import numpy as np
import pytest

from engine import Answer
from engine.guessing.transcript import Transcript
from tests.engine.tables import deck_of


@pytest.mark.parametrize("seed", range(5))
def test_only_a_firm_answer_against_a_clear_cell_is_a_contradiction(seed):
    rng = np.random.default_rng(seed)
    truth = rng.choice([-1, -0.5, 0, 0.5, 1, np.nan], (rng.integers(9, 70), 20))
    answers = [Answer(value) for value in [1, -1, *rng.choice([-1, -0.5, 0, 0.5, 1], 18)]]
    transcript, items = Transcript(deck_of(truth)), np.arange(len(truth))
    for question, answer in enumerate(answers):
        transcript.add(question, answer)

    opposite = truth * [answer.value for answer in answers] == -1
    assert list(map(transcript.contradictions, items.tolist())) == opposite.sum(axis=1).tolist()
    assert (transcript.contradicting(items, [0, 1]) == opposite[:, :2].any(axis=1)).all()
