"""Which column names the items, and what becomes of a name that comes twice."""

import re
from collections.abc import Callable, Iterable, Sequence

import numpy as np

from bot import limits
from bot.errors import Refusal
from bot.files.sheets import headings
from bot.files.sheets.columns.answers import is_answer, is_readable
from bot.files.sheets.columns.kinds import is_link, is_prose
from bot.files.sheets.records import ColumnKind, Truth
from bot.files.tables.cells import plain
from bot.files.tables.numbers import date_in, is_quantity
from bot.files.tables.table import Column
from bot.text import excerpt

Key = Callable[[str], str]

_NAMING = re.compile(
    r"\b(name|title|character|hero|champion|agent|pok[eé]mon|country|item|person|animal|dish)s?$"
    r"|^which .*(describ|rating|about)|名"
)
_NOT_NAMING = re.compile(
    r"\b(author|artist|director|creator|owner|publisher|code|abbreviation|symbol|iso\w*|file)"
)
_OF_THINGS = re.compile(r"\b(it|its|they|this|describing)\b")
_OF_ONESELF = re.compile(r"\b(your?|favou?rite)\b")
_LISTED = re.compile(r"[;|]|, [a-z]")
_CODE = re.compile(r"#?[A-Z]{2,3}|#?[A-Za-z]{0,3}[-_]?\d+|[0-9a-f-]{16,}")


def names_column(columns: Sequence[Column], chosen: dict[str, ColumnKind]) -> int:
    """The likeliest column. `chosen` has a moderator's choices, by plain heading."""
    kinds = [chosen.get(plain(headings.title(c.heading, p))) for p, c in enumerate(columns)]
    if ColumnKind.NAME in kinds:
        return kinds.index(ColumnKind.NAME)
    used = [place for place, column in enumerate(columns) if any(column.values)]
    free = [place for place in used if kinds[place] is None] or used or [0]
    for place in free:
        heading = columns[place].heading
        if headings.declared_scale(heading) or (
            plain(heading) == "name" and any(columns[place].values)
        ):
            return place
    if (own := _respondents_as_items(columns)) in free:
        return own
    scores = {place: _score(columns[place]) for place in free}
    for place in free:
        if scores[place] > 0.5:
            scores[place] += 0.25  # tables lead with their names, after any ids
            break
    if max(scores.values()) == -np.inf and len(free) > 1:
        raise Refusal("file-no-names")
    return max(scores, key=scores.__getitem__)


def _respondents_as_items(columns: Sequence[Column]) -> int:
    """The column "Your name", if the form asks people about themselves; otherwise -1."""
    texts = [headings.words(column.heading) for column in columns]
    own = [place for place, text in enumerate(texts) if headings.RESPONDENT.fullmatch(text)]
    others = [text for place, text in enumerate(texts) if place not in own]
    of_things = sum(bool(_OF_THINGS.search(text) or _NAMING.search(text)) for text in others)
    if of_things > sum(bool(_OF_ONESELF.search(text)) for text in others):
        return -1
    return next((p for p in own if "name" in texts[p] and columns[p].variety > 0.8), -1)


def _score(column: Column) -> float:
    """Near 1 for a column of distinct short texts, and more if its heading agrees."""
    if not column.stated or (column.share(is_answer) > 0.8 and column.is_stated.sum() < 30):
        return -np.inf
    heading = headings.words(column.heading)
    distinct = int(column.is_stated.sum())
    score = 0.5 * distinct / len(column) + 0.3 * column.stated / len(column) + 0.2 * (distinct > 2)
    score -= 0.9 * column.share(lambda cell: is_readable(cell) or is_quantity(cell))
    score -= 0.4 * column.share(_LISTED.search) + 0.2 * headings.is_question(column.heading)
    if column.share(is_readable) < 1:
        score -= column.share(lambda cell: is_link(cell) or date_in(cell))
        score -= 0.5 * column.share(is_prose) + 0.5 * column.share(_CODE.fullmatch)
    kind = headings.reserved_kind(column.heading)
    if kind not in (None, ColumnKind.NAME) or any(
        pattern.fullmatch(heading) for pattern in (headings.TIMESTAMP, headings.RESPONDENT)
    ):
        return score - 1
    if heading == "名前" and score > 0:
        return score + 1
    if _NOT_NAMING.search(heading) or headings.ID.fullmatch(heading):
        return score - 0.5
    if _NAMING.search(heading) and not headings.OTHER_NAME.fullmatch(heading):
        # A champion's title is not its name, though a book's is.
        return score + (0.2 if heading == "title" else 0.4)
    return score + 0.2 * bool(kind)


def group_rows(keys: Sequence[str], truth: Truth, is_poll: bool) -> list[list[int]]:
    """The rows of each item. Rows of one name are one item if they agree, or are a poll's."""
    groups: dict[tuple[str, bytes], list[int]] = {}
    is_plain = is_poll or len(set(keys)) == len(keys)
    for row, key in enumerate(keys):
        answers = b"" if is_plain else np.nan_to_num(truth[row], nan=2).tobytes()
        groups.setdefault((key, answers), []).append(row)
    return list(groups.values())


def averaged(truth: Truth, groups: Sequence[Sequence[int]]) -> Truth:
    """Each group's mean of the answers that were given."""
    if len(groups) == len(truth):
        return truth
    rows = truth[np.concatenate(groups)]
    starts = np.cumsum([0, *map(len, groups[:-1])])
    given = np.add.reduceat(~np.isnan(rows), starts, dtype=np.float32)
    totals = np.add.reduceat(np.nan_to_num(rows), starts)
    means: Truth = np.divide(totals, given, out=np.full_like(totals, np.nan), where=given > 0)
    return means


def numbered(texts: Iterable[str], key: Key, longest: int = limits.NAME_LENGTH) -> list[str]:
    """The texts, with a number after each that repeats an earlier one: toad, toad (2)."""
    texts = list(texts)
    keys = list(map(key, texts))
    taken, copies = set(keys), dict.fromkeys(keys, 0)
    for place, own in enumerate(keys):
        copies[own] += 1
        stem = texts[place]
        while copies[own] > 1:
            texts[place] = f"{excerpt(stem, longest - 8)} ({copies[own]})"
            if (new := key(texts[place])) not in taken:
                taken.add(new)
                break
            copies[own] += 1
    return texts
