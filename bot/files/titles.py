"""The titles that go with a table of ratings, in the form in which people say them."""

import re
from collections import Counter
from collections.abc import Iterable
from itertools import chain, islice

from bot import limits
from bot.errors import Phrase, Refusal
from bot.files.cells import plain
from bot.files.delimited import SAMPLE_ROWS, filled, text_table
from bot.files.faults import Faults
from bot.names import fold
from bot.text import aliases, clean, excerpt

SEPARATORS = ("::", "\t", ";", ",", "|")
ITEM_HEADING = re.compile(
    r"(item|movie|film|book|anime|game|product|song|track|artist|show) ?(id)?|isbn|asin"
)

_TITLE_HEADING = re.compile(r"(\w+[ -]?)?(title|name)")
_YEAR = re.compile(r" ?(\(\d{4}(?:[-–]\d{0,4})?\))$")
_LAST_BRACKET = re.compile(r"(.+) \((?:a\.?k\.?a\.? )?([^()]+)\)")
_TRAILING_ARTICLE = re.compile(
    r"(.+), (The|An?|L[aeo']|L[aeo]s|Il|El|Gli|De[nrt]?|Die|Das|Het|Eine?|Un[aeo]?|Os?)"
)
_LONGEST_TITLE = 500


def item_id(cell: str) -> str:
    """The id in the cell. Tools that hold ids as floating-point numbers write 7 as 7.0."""
    return cell.strip().removesuffix(".0")


def read_titles(content: bytes, notes: list[Phrase]) -> dict[str, str]:
    """Each id's title as the file spells it, in the file's order."""
    rows = filled(text_table(content, SEPARATORS, notes).rows)
    sample = list(islice(rows, SAMPLE_ROWS))
    start, id_column, title_column = _find_columns([cells for _, cells in sample])
    faults = Faults([])
    titles: dict[str, str] = {}
    for row, cells in chain(sample[start:], rows):
        cells += [""] * (max(id_column, title_column) + 1 - len(cells))
        item, title = item_id(cells[id_column]), excerpt(cells[title_column], _LONGEST_TITLE)
        if not item or not title:
            faults.add(row, title_column if item else id_column, Phrase("file-missing-cell"))
        elif titles.setdefault(item, title) != title:
            raise Refusal("file-repeated-id", row=str(row))
        if len(titles) > limits.RATINGS_TITLES:
            raise Refusal("file-too-many-titles", limit=limits.RATINGS_TITLES)
    faults.refuse_if_any()
    return titles


def _find_columns(sample: list[list[str]]) -> tuple[int, int, int]:
    """The first row of titles, the column of ids and the column of titles."""
    first = next((index for index, cells in enumerate(sample) if any(cells[1:])), None)
    if first is None:
        raise Refusal("file-no-titles")
    for index, cells in enumerate(sample[first : first + 3], first):
        headings = [plain(cell) for cell in cells]
        titles = [c for c, heading in enumerate(headings) if _TITLE_HEADING.fullmatch(heading)]
        ids = [c for c, text in enumerate(headings) if text == "id" or ITEM_HEADING.fullmatch(text)]
        if titles and ids:
            return index + 1, ids[0], titles[0]
    return first, 0, 1  # a header in other words becomes a title that nobody rated


def display_title(title: str) -> tuple[str, str, tuple[str, ...]]:
    """The name, the year and the aliases in "Postman, The (Postino, Il) (1994)".

    Without a year, brackets are part of the name, as in "Mercury (planet)".
    """
    name, year, *_ = [*_YEAR.split(title), ""]
    if not name:
        return title, "", ()
    others: list[str] = []
    while year and (bracket := _LAST_BRACKET.fullmatch(name)):
        name = bracket[1]
        others.insert(0, excerpt(_article_first(bracket[2]), limits.NAME_LENGTH))
    return _article_first(name), year, aliases(others[: limits.ALIASES_PER_ITEM])


def display_titles(
    titles: Iterable[str], notes: list[Phrase]
) -> tuple[tuple[str, ...], tuple[tuple[str, ...], ...]]:
    """Distinct titles within the length of a name, and the aliases of each."""
    shown: dict[str, str] = {}
    all_aliases = []
    copies: Counter[str] = Counter()
    numbered = []
    for name, year, others in map(display_title, titles):
        title = _fitted(name, year)
        key = first_key = fold(title)
        while key in shown:
            copies[first_key] += 1
            title = _fitted(name, f"[{copies[first_key] + 1}] {year}")
            key = fold(title)
        if key != first_key:
            numbered.append(title)
        shown[key] = title
        all_aliases.append(others)
    if numbered:
        notes.append(Phrase("file-note-same-titles", count=len(numbered), example=numbered[0]))
    return tuple(shown.values()), tuple(all_aliases)


def _fitted(name: str, ending: str) -> str:
    room = limits.NAME_LENGTH - len(ending) - bool(ending)
    return clean(f"{excerpt(name, room)} {ending}")


def _article_first(name: str) -> str:
    match = _TRAILING_ARTICLE.fullmatch(name)
    if not match or name.startswith(f"{match[2]},"):  # "Die, Mommie, Die" has no article
        return name
    return match[2] + ("" if match[2].endswith("'") else " ") + match[1]
