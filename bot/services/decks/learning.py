"""From a space's lessons to a deck that has learned them.

Each item's lessons are summed once and stored, by question id, so the cost of a restart or an edit
does not grow with the number of games.
"""

import hashlib
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import groupby
from operator import itemgetter

import numpy as np
from numpy.typing import NDArray
from pydantic_core import from_json

from bot import limits
from bot.model.outcomes import Lesson
from bot.runtime.workers import Workers
from bot.services.decks.edition import PlayableEdition
from bot.storage.database import Database, Statement
from bot.storage.decks import lessons, summaries
from bot.storage.decks.summaries import SummaryRow
from engine import SUMMARY_FORMAT, Answer, Lessons, summarise

_KEY = np.dtype("<u8")
_SUM = np.dtype("<f4")


async def keep(db: Database, space: str, deck: str, lesson: Lesson) -> list[Statement]:
    """Keeps nothing once the member has had their share of influence."""
    in_deck, on_item = await lessons.count(db, space, deck, lesson.member, lesson.item)
    if in_deck >= limits.LESSONS_PER_MEMBER or on_item >= limits.LESSONS_PER_MEMBER_AND_ITEM:
        return []
    return [lessons.add(space, deck, lesson)]


async def taught(
    db: Database, workers: Workers, space: str, edition: PlayableEdition
) -> PlayableEdition:
    stored = await summaries.of_deck(db, space, edition.name)
    rows = {row.item: row for row in stored if row.item in edition.rows}
    blank = [item for item, row in rows.items() if row.format != SUMMARY_FORMAT]
    games = await lessons.about(db, space, edition.name, blank) if blank else []

    def learn() -> PlayableEdition:
        by_item = {item: list(group) for item, group in groupby(games, itemgetter(0))}
        for item in blank:
            rows[item] = _summarised(edition, rows[item], by_item.get(item, []))
        return _with_summaries(edition, [row for row in rows.values() if row.plays])

    learned = await workers.run(space, learn)
    if blank:
        db.write_later(*(summaries.fill(rows[item]) for item in blank))
    return learned


def _summarised(
    edition: PlayableEdition, row: SummaryRow, games: Sequence[tuple[str, str, str]]
) -> SummaryRow:
    played = [
        (member, [(q, Answer(a)) for q, a in edition.by_column(from_json(answers)).items()])
        for _, member, answers in games[-limits.LESSONS_PER_ITEM :]
    ]
    summary = summarise(edition.deck, edition.rows[row.item], played)
    asked = _keys(edition.deck.questions[column].id for column in summary.questions.tolist())
    sums = summary.sums.astype(_SUM)
    return row._replace(
        format=SUMMARY_FORMAT, plays=summary.plays, questions=asked.tobytes(), sums=sums.tobytes()
    )


def _with_summaries(edition: PlayableEdition, rows: list[SummaryRow]) -> PlayableEdition:
    deck = edition.deck
    rows.sort(key=lambda row: edition.rows[row.item])
    asked = np.frombuffer(b"".join(row.questions for row in rows), _KEY)
    if not asked.size or not deck.questions:
        return edition
    sums = np.frombuffer(b"".join(row.sums for row in rows), _SUM).reshape(len(asked), -1)
    positions = np.array([edition.rows[row.item] for row in rows])
    items = positions.repeat([len(row.questions) // _KEY.itemsize for row in rows])
    plays = np.zeros(len(deck.items))
    plays[positions] = [row.plays for row in rows]

    keys = _keys(question.id for question in deck.questions)
    order = keys.argsort()
    columns = order[keys[order].searchsorted(asked).clip(max=len(keys) - 1)]
    present = keys[columns] == asked
    if not present.all():
        items, columns, sums = items[present], columns[present], sums[present]
    learned = deck.taught(Lessons(items, columns, sums, plays))
    return replace(edition, deck=learned, size=edition.size + learned.nbytes)


def _keys(question_ids: Iterable[str]) -> NDArray[np.uint64]:
    return np.frombuffer(b"".join(map(_key, question_ids)), _KEY)


@lru_cache(maxsize=20_000)
def _key(question_id: str) -> bytes:
    return hashlib.blake2s(question_id.encode(), digest_size=_KEY.itemsize).digest()
