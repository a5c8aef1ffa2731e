"""Learning cells, question rates and popularity from finished games."""

from collections.abc import Iterable

import numpy as np

from engine.answers import Answer
from engine.deck import Deck, Item, Question


def learn(
    deck: Deck[Item, Question], games: Iterable[tuple[int, Iterable[tuple[int, Answer]]]]
) -> Deck[Item, Question]:
    """A new deck that has also learned from `games`, each an item and the answers given for it."""
    width = len(deck.questions)
    plays, replies = np.zeros(len(deck.items)), np.zeros((4, width))
    cells, values = [], []
    for item, answers in games:
        plays[item] += 1
        for question, answer in answers:
            replies[0, question] += 1
            if answer is Answer.DONT_KNOW:
                replies[1, question] += 1
            else:
                cells.append(item * width + question)
                values.append(answer.value)
    votes = np.array([np.ones(len(values)), values])
    return deck.taught(deck.lessons.plus(np.array(cells, np.int64), votes, plays, replies))
