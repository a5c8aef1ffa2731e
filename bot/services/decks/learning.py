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
from bot.model.decks import cell_count
from bot.model.outcomes import Lesson
from bot.runtime.workers import Workers
from bot.services.decks.edition import PlayableEdition
from bot.storage.database import Database, Statement
from bot.storage.decks import lessons, summaries
from bot.storage.decks.summaries import SummaryRow
from engine import SUMMARY_FORMAT, Answer, Lessons, summarise
from engine.arrays import Floats, Indices
from engine.deck.lessons import SUMS

_KEY = np.dtype("<u8")
_SUM = np.dtype("<f4")
_FEW, _FEW_CELLS = 8, 5_000  # games or items, and learned cells: about a millisecond


async def keep(db: Database, space: str, deck: str, lesson: Lesson) -> list[Statement]:
    """Keeps nothing once the member has had their share of influence."""
    in_deck, on_item = await lessons.count(db, space, deck, lesson.member, lesson.item)
    if in_deck >= limits.LESSONS_PER_MEMBER or on_item >= limits.LESSONS_PER_MEMBER_AND_ITEM:
        return []
    return [lessons.add(space, deck, lesson)]


async def taught(
    db: Database, workers: Workers, space: str, edition: PlayableEdition, since: int
) -> PlayableEdition:
    """The edition, which knows the summaries up to the id `since`, with the later ones too."""
    stored = await summaries.newer(db, space, edition.name, since)
    rows = {row.item: row for row in stored if row.item in edition.rows}
    blank = [item for item, row in rows.items() if row.format != SUMMARY_FORMAT]
    games = await lessons.about(db, space, edition.name, blank) if blank else []

    def learn() -> PlayableEdition:
        by_item = {item: list(group) for item, group in groupby(games, itemgetter(0))}
        for item in blank:
            rows[item] = _summarised(edition, rows[item], by_item.get(item, []))
        return _with_summaries(edition, list(rows.values()))

    is_quick = (
        max(len(rows), len(games)) <= _FEW
        and len(edition.deck.lessons.items) <= _FEW_CELLS
        and cell_count(edition.deck) <= limits.QUICK_CELLS
    )
    learned = await workers.run_unless(is_quick, space, learn)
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
    """These take the place of what it had learned of their items."""
    deck, known = edition.deck, edition.deck.lessons
    if not (rows and deck.questions):
        return edition
    rows.sort(key=lambda row: edition.rows[row.item])
    positions = np.array([edition.rows[row.item] for row in rows])
    items, columns, sums = _cells(edition, rows, positions)
    plays = known.plays.copy()
    plays[positions] = [row.plays for row in rows]
    if known.items.size:
        kept = ~np.isin(known.items, positions)
        places = known.items[kept].searchsorted(items)
        items = np.insert(known.items[kept], places, items)
        columns = np.insert(known.questions[kept], places, columns)
        sums = np.insert(known.sums[kept], places, sums, axis=0)
    learned = deck.taught(Lessons(items, columns, sums, plays))
    unlearned_size = edition.size - (0 if deck is deck.base else deck.nbytes)
    return replace(edition, deck=learned, size=unlearned_size + learned.nbytes)


def _cells(
    edition: PlayableEdition, rows: Sequence[SummaryRow], positions: Indices
) -> tuple[Indices, Indices, Floats]:
    """The summaries' items, columns and sums, less those of questions that have gone."""
    asked = np.frombuffer(b"".join(row.questions for row in rows), _KEY)
    sums = np.frombuffer(b"".join(row.sums for row in rows), _SUM).reshape(len(asked), SUMS)
    items = positions.repeat([len(row.questions) // _KEY.itemsize for row in rows])
    keys = _keys(edition.questions.columns)
    order = keys.argsort()
    columns = order[keys[order].searchsorted(asked).clip(max=len(keys) - 1)]
    present = keys[columns] == asked
    if present.all():
        return items, columns, sums
    return items[present], columns[present], sums[present]


def _keys(question_ids: Iterable[str]) -> NDArray[np.uint64]:
    return np.frombuffer(b"".join(map(_key, question_ids)), _KEY)


@lru_cache(maxsize=20_000)
def _key(question_id: str) -> bytes:
    return hashlib.blake2s(question_id.encode(), digest_size=_KEY.itemsize).digest()
