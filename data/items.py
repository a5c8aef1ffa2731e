"""Reads a deck's `items.csv`."""

import math

from data.records import GENERATION, Item, Tag
from data.source import Source

_NAME_IN = "name:"


def read_items(source: Source) -> tuple[list[Item], list[float]]:
    """The items and their popularity, in the file's order."""
    items, popularity = [], []
    names = set()
    for line, row in source.rows("name", "aliases", "popularity"):
        if not row["name"]:
            source.fault("the name is empty", line)
        elif row["name"].casefold() in names:
            source.fault(f"the name {row['name']!r} is used twice", line)
        names.add(row["name"].casefold())

        popularity.append(_number(row["popularity"]))
        if not 0 < popularity[-1] < math.inf:
            source.fault(f"popularity {row['popularity']!r} is not a positive number", line)

        generation = row.get("generation", "")
        if generation and not generation.isdecimal():
            source.fault(f"generation {generation!r} is not a whole number", line)
        items.append(_item(row, int(generation) if generation.isdecimal() else None))
    return items, popularity


def _item(row: dict[str, str], generation: int | None) -> Item:
    translations = {
        column.removeprefix(_NAME_IN): name
        for column, name in row.items()
        if name and column.startswith(_NAME_IN)
    }
    spellings = dict.fromkeys([*row["aliases"].split("|"), *translations.values()])
    return Item(
        id=row["id"],
        name=row["name"],
        aliases=tuple(alias for alias in spellings if alias),
        image=row.get("image") or None,
        tags=(Tag(GENERATION, str(generation)),) if generation else (),
        translations=translations,
    )


def _number(text: str) -> float:
    try:
        return float(text)
    except ValueError:
        return math.nan
