"""The titles that go with a table of ratings, in the form in which people say them."""

import re
from collections import Counter
from collections.abc import Iterable

from bot import limits
from bot.errors import Phrase, Refusal
from bot.files.ratings.columns import item_id, key, title_columns
from bot.files.tables.delimited import SAMPLE_ROWS, text_table
from bot.names import fold
from bot.text import aliases, clean, excerpt

SEPARATORS = ("::", "\t", ";", ",", "|")

_YEAR = re.compile(r" ?(\(\d{4}(?:[-–]\d{0,4})?\))$")
_LAST_BRACKET = re.compile(r"(.+) \((?:a\.?k\.?a\.? )?([^()]+)\)")
_TRAILING_ARTICLE = re.compile(
    r"(.+), (The|An?|L[aeo']|L[aeo]s|Il|El|Gli|De[nrt]?|Die|Das|Het|Eine?|Un[aeo]?|Os?)"
)
_NUMBER = re.compile(r" \[\d+\](?=$| \()")
_LONGEST_TITLE = 500


class TitlesFile:
    def __init__(self, content: bytes, notes: list[Phrase]) -> None:
        self._table = table = text_table(content, SEPARATORS, notes)
        self.columns = title_columns(
            [table.row(row) for row in range(min(len(table), SAMPLE_ROWS))]
        )

    def likeliest_ids(self) -> set[str]:
        return set(map(item_id, self._cells(self.columns.ids[0])))

    def id_column(self, heading: str, rated: set[str]) -> int:
        """The column that the ratings' items refer to: headed as they are, if it holds them."""
        headings = [key(each) for each in self.columns.headings]
        places = sorted(self.columns.ids, key=lambda p: headings[p : p + 1] != [key(heading)])
        for place in places:
            if 2 * len(rated.intersection(map(item_id, self._cells(place)))) >= len(rated):
                return place
        return places[0]

    def titles(self, ids: int) -> dict[str, str]:
        """Each id's title as the file spells it, in the file's order."""
        titles: dict[str, str] = {}
        rows = self._table.row_numbers[self.columns.start :].tolist()
        for row, cell, spelled in zip(
            rows, self._cells(ids), self._cells(self.columns.title), strict=True
        ):
            item, title = item_id(cell), excerpt(spelled, _LONGEST_TITLE)
            if item and title and titles.setdefault(item, title) != title:
                raise Refusal("file-repeated-id", row=str(row))
        if len(titles) > limits.RATINGS_TITLES:
            raise Refusal("file-too-many-titles", limit=limits.RATINGS_TITLES)
        return titles

    def _cells(self, place: int) -> list[str]:
        codes = self._table.codes[self.columns.start :, place]
        return [self._table.spellings[code] for code in codes.tolist()]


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
        folded = first = fold(title)
        while folded in shown:
            copies[first] += 1
            title = _fitted(name, f"[{copies[first] + 1}] {year}")
            folded = fold(title)
        if folded != first:
            numbered.append(title)
        shown[folded] = title
        all_aliases.append(others)
    if numbered:
        notes.append(Phrase("file-note-same-titles", count=len(numbered), example=numbered[0]))
    return tuple(shown.values()), tuple(all_aliases)


def unnumbered(title: str) -> str:
    """The same for a title and its twins, which `display_titles` has numbered."""
    return fold(_NUMBER.sub("", title))


def _fitted(name: str, ending: str) -> str:
    room = limits.NAME_LENGTH - len(ending) - bool(ending)
    return clean(f"{excerpt(name, room)} {ending}")


def _article_first(name: str) -> str:
    match = _TRAILING_ARTICLE.fullmatch(name)
    if not match or name.startswith(f"{match[2]},"):  # "Die, Mommie, Die" has no article
        return name
    return match[2] + ("" if match[2].endswith("'") else " ") + match[1]
