import pytest

from bot.dialogs.game import moods
from bot.model.games.base import Phase, Setup
from bot.model.games.guessing import GuessingGame, Prompt, Step
from bot.ui.screen import Mood
from bot.wording import LANGUAGES, Words

ASKED, GUESSED = Prompt(False, "q"), Prompt(True, "i")


def game(**fields):
    known = {"id": "g", "space": "s", "channel": "c", "player": "p", "language": "en"}
    return GuessingGame(**known, setup=Setup("animals"), seed=1, touched=0, **fields)


@pytest.mark.parametrize(
    ("fields", "mood"),
    [
        ({"prompt": ASKED, "confidence": 0.01}, Mood.CURIOUS),
        ({"prompt": ASKED, "confidence": 0.3}, Mood.WARM),
        ({"prompt": GUESSED, "confidence": 0.9}, Mood.SMUG),
        ({"prompt": ASKED, "confidence": 0.9, "steps": (Step(GUESSED, -1),)}, Mood.PUZZLED),
        ({"prompt": ASKED, "confidence": 0.01, "steps": (Step(ASKED, 1),) * 20}, Mood.PUZZLED),
        ({"phase": Phase.WON, "steps": (Step(GUESSED, 1),)}, Mood.SMUG),
        ({"phase": Phase.LOST}, Mood.BEATEN),
    ],
)
def test_the_mood_follows_the_game(fields, mood):
    assert moods.feeling(game(**fields)).mood is mood


@pytest.mark.parametrize("language", LANGUAGES)
def test_remarks_vary_by_turn_and_by_game(language):
    words = Words(language)

    assert len({moods.CURIOUS.remark(words, 7, turn) for turn in range(10)}) == 10
    assert len({moods.BEATEN.remark(words, seed) for seed in range(20)}) > 2
