"""The questions that a column gives, and their wording."""

from dataclasses import dataclass, field
from typing import Literal

import numpy as np

from bot import limits
from bot.files.sheets.headings import is_japanese
from bot.files.sheets.records import Truth
from bot.names import fold
from bot.text import excerpt
from bot.wording import DEFAULT_LANGUAGE, LANGUAGES, Words
from data import Question, Tag

PLACE = "{}"  # in a moderator's wording, where the value goes

Relation = Literal["is", "above", "after"]

_LONGEST_LABEL = 100


@dataclass(slots=True)
class Block:
    """Questions from one column or its siblings. `truth` is rows × questions.

    `tags` has each row's. `dont_know` is NaN where the default serves.
    """

    questions: list[Question]
    truth: Truth
    tags: list[tuple[Tag, ...]] = field(default_factory=list)
    dont_know: float = np.nan
    support: Truth | None = None


def question_about(label: str, relation: Relation, value: str, wording: str | None) -> Question:
    """Its id does not depend on the wording, so that rewording keeps what games have taught."""
    label = excerpt(label, _LONGEST_LABEL)
    traits = {
        language: Words(language)(f"file-trait-{relation}", label=label, value=value)
        for language in LANGUAGES
    }
    key = fold(traits[DEFAULT_LANGUAGE])
    if wording:
        text = wording.replace(PLACE, value) if PLACE in wording else f"{wording} ({value})"
        return Question(key, excerpt(text, limits.QUESTION_LENGTH), traits=traits)
    texts = {
        language: Words(language)(f"file-question-{relation}", label=label, value=value)
        for language in LANGUAGES
    }
    text = texts["ja" if is_japanese(label) else DEFAULT_LANGUAGE]
    # The label and the value are the file's own, so only a threshold has words to translate.
    others = {} if relation == "is" else {k: other for k, other in texts.items() if other != text}
    return Question(key, text, others, traits)
