"""Which columns of a ratings file and a titles file hold what: by heading, or else by position."""

import re
from collections.abc import Collection, Sequence
from typing import NamedTuple

from bot.errors import Refusal
from bot.files.sheets.headings import words

# In each list the best comes first.
_USER = (
    r"(user|person|member|customer|reviewer|player|rater|reader|profile) ?id|uid",
    r"(user|person|member|customer|reviewer|player|rater|reader|profile)( ?name)?|ユーザー(id)?",
)
_ITEM = (
    r"(item|movie|film|book|anime|game|product|song|track|show) ?id|isbn|asin",
    r"item|movie|film|book|anime|game|product|song|track|artist|show",
    r"(?!(user|author|review|rating|row|order|session|genre|category) )\w+ id",
    r"id",
)
_RATING = (
    r"ratings?|評価",
    r"(my|your|user|book|overall|review|star)[ -]?(rating|score)",
    r"score|stars|overall",
    r"(?!(av\w*|mean|num\w*|total|imdb|community|content|age)\b)\w+[ -]?(rating|score|stars)s?",
)
_TITLE = (
    r"title|タイトル",
    r"(item|movie|film|book|anime|game|product|song|track|show|primary)[ -]?(title|name)",
    r"name",
    r"\w+[ -]?title",
    r"(?!(author|director|publisher|user|file|genre|category))\w+[ -]?name",
    r"\w+[ -]?name",
)
_NO_RATING = re.compile(r".*(time|date).*|ts|when|\w+ at|(av\w*|mean) .*|(.* )?id")


class RatingColumns(NamedTuple):
    """`start` is the first row of ratings. `headings` is empty if there is no header."""

    start: int
    user: int
    item: int
    rating: int | None
    headings: Sequence[str] = ()


class TitleColumns(NamedTuple):
    """`ids` are the columns that might hold the items' ids, the likeliest first."""

    start: int
    ids: list[int]
    title: int
    headings: Sequence[str] = ()


def item_id(cell: str) -> str:
    """The id in the cell. Tools that hold ids as floating-point numbers write 7 as 7.0."""
    return cell.strip().removesuffix(".0")


def title_columns(sample: Sequence[list[str]]) -> TitleColumns:
    first = next((row for row, cells in enumerate(sample) if any(cells[1:])), None)
    if first is None:
        raise Refusal("file-no-titles")
    for row, cells in enumerate(sample[first : first + 3], first):
        if titles := _matching(cells, _TITLE):
            ids = [place for place in _matching(cells, _ITEM) if place != titles[0]]
            if ids or row == first:
                rest = [place for place in range(len(cells)) if place not in (*ids, titles[0])]
                return TitleColumns(row + 1, ids + rest + titles[:1], titles[0], cells)
    return TitleColumns(first, [0], 1)  # a header in other words becomes a title that nobody rated


def rating_columns(
    sample: Sequence[list[str]], title_headings: Sequence[str], ids: Collection[str]
) -> RatingColumns:
    """A heading that the titles file shares marks the items. `ids` are those that it might hold."""
    shared = set(map(key, title_headings)) - {"", "id"}
    for row, cells in enumerate(sample):
        users, ratings = _matching(cells, _USER), _matching(cells, _RATING)
        named = _matching(cells, _ITEM) + _matching(cells, _TITLE)
        items = sorted(named, key=lambda place: key(cells[place]) not in shared)
        others = [place for place in range(len(cells)) if place not in users + ratings]
        items = [place for place in items if place in others]
        if users and (items or (ratings and others)):
            user, item = users[0], (items or others)[0]
            third = _third_column(cells) if {user, item} == {0, 1} else None
            return RatingColumns(row + 1, user, item, ratings[0] if ratings else third, cells)
        if ratings and items:
            others = [p for p in others if p not in named and not _is_time(cells[p])]
            others = others or [place for place in items[1:] if words(cells[place]).endswith(" id")]
            if len(others) != 1 or len(cells) > 4:
                raise Refusal("file-one-person")
            return RatingColumns(row + 1, others[0], items[0], ratings[0], cells)
    for row, cells in enumerate(sample):
        cell = item_id(cells[1]) if len(cells) > 1 else ""
        if cell in ids or cell.isdecimal():
            if row and len(sample[row - 1]) == len(cells):  # a header in other words
                return RatingColumns(row, 0, 1, _third_column(sample[row - 1]), sample[row - 1])
            return RatingColumns(row, 0, 1, _third_column(max(sample[row:], key=_has_third)))
    is_table = any(len(cells) > 1 for cells in sample)
    raise Refusal("file-ids-differ" if is_table else "file-no-ratings")


def key(heading: str) -> str:
    """The same for movieId and Movie_ID."""
    return words(heading).replace(" ", "").replace("-", "")


def _matching(cells: Sequence[str], patterns: Sequence[str]) -> list[int]:
    texts = [words(cell).replace("-", " ") for cell in cells]
    found = (
        p for pattern in patterns for p, text in enumerate(texts) if re.fullmatch(pattern, text)
    )
    return list(dict.fromkeys(found))


def _is_time(heading: str) -> bool:
    return not words(heading).endswith("id") and _NO_RATING.fullmatch(words(heading)) is not None


def _has_third(cells: list[str]) -> bool:
    return any(cells[2:3])


def _third_column(cells: list[str]) -> int | None:
    """2, if this header or row shows a third column that could hold ratings."""
    return 2 if _has_third(cells) and not _NO_RATING.fullmatch(words(cells[2])) else None
